import { WHOLE_CATALOG } from '#schema/events/filter-settings';
import { sectionPath } from '#schema/text';
import { type BindingDefinition, bindingDefinition, validate } from './definitions.js';
import type { Draft } from './draft.js';
import { notFound, requireFilter } from './filter-edits.js';
import { type Path, requireVersion } from './refusal.js';

export interface BindingInput {
  section?: string | null;
  filters?: readonly string[] | null;
  tooltip?: string | null;
  expectedVersion?: number | null;
}

export function findSectionId({ names }: Draft, path: string | null): string | undefined {
  if (path === null) return WHOLE_CATALOG;
  return names.sectionIdsByPath.get(path) ?? names.sectionIdsByPath.get(sectionPath(path));
}

export function bind(
  draft: Draft,
  sectionId: string,
  binding: BindingDefinition,
  parent: Path,
): void {
  const { filters, tooltip, proposed } = binding;
  for (const [index, slug] of filters.entries()) {
    requireFilter(draft, slug, [...parent, 'filters', index]);
  }
  draft.putBinding({ sectionId, filterIds: filters, tooltip, proposed });
}

export function setSectionFilters(draft: Draft, { expectedVersion, ...input }: BindingInput): void {
  const binding = validate(bindingDefinition, input, []);
  const sectionId = findSectionId(draft, binding.section);
  if (sectionId === undefined) {
    throw notFound('section', binding.section ?? '', draft.names.sectionPaths, ['section']);
  }
  const saved = draft.bindings.get(sectionId);
  requireVersion(saved?.version ?? 0, expectedVersion);
  const tooltip = input.tooltip === undefined ? (saved?.tooltip ?? null) : binding.tooltip;
  bind(draft, sectionId, { ...binding, tooltip }, []);
}
