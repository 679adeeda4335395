import { closest } from '#schema/rules/check';
import { fold } from '#schema/text';
import type { FilterRow, GroupRow } from '../storage/settings-tables.js';
import { catalogErrors } from './check-filter.js';
import {
  type FilterDefinition,
  filterDefinition,
  groupDefinition,
  validate,
} from './definitions.js';
import type { Draft } from './draft.js';
import { type Path, Refusal, refusal, requireVersion } from './refusal.js';

export interface FilterRef {
  slug: string;
  expectedVersion?: number | null;
}

export interface FilterInput extends FilterRef {
  attribute?: string | null;
  position?: number | null;
}

export function notFound(
  what: string,
  name: string,
  known: Iterable<string>,
  field: Path,
): Refusal {
  const meant = closest(name, known);
  const hint = meant === null ? '' : ` Did you mean "${meant}"?`;
  return refusal('NOT_FOUND', field, `There is no ${what} "${name}".${hint}`);
}

export function requireFilter(draft: Draft, slug: string, field: Path): FilterRow {
  const filter = draft.liveFilter(slug);
  if (filter) return filter;
  throw notFound(
    'filter',
    slug,
    draft.liveFilters().map((live) => live.slug),
    field,
  );
}

export function requireGroup(draft: Draft, slug: string | null, field: Path): void {
  if (slug !== null && !draft.groups.has(slug))
    throw notFound('group', slug, draft.groups.keys(), field);
}

export function saveFilter(draft: Draft, { expectedVersion, ...input }: FilterInput): FilterRow {
  const saved = draft.liveFilter(input.slug.trim());
  requireVersion(saved?.version ?? 0, expectedVersion, ['input']);
  const before = saved?.definition;
  const attributeId = fold(input.attribute ?? '');
  // A unit and the looks of values belong to the attribute, and do not follow to another one.
  const ofAttribute =
    before && fold(before.attribute ?? '') === attributeId
      ? { unit: before.unit, valueDetails: before.valueDetails }
      : { unit: draft.names.attributes.get(attributeId)?.unit };
  const position = input.position ?? before?.position ?? draft.nextFilterPosition();
  const merged = {
    group: before?.group,
    tooltip: before?.tooltip,
    ...ofAttribute,
    ...input,
    position,
  };
  const definition = validate(filterDefinition, merged, ['input']);
  requireGroup(draft, definition.group, ['input', 'group']);
  const errors = catalogErrors(definition, draft.names, ['input'], before);
  if (errors.length > 0) throw new Refusal(errors);
  return draft.putFilter(definition);
}

/** The version was valid once. Going back must work even if the catalog has changed since. */
export function restoreFilter(draft: Draft, ref: FilterRef, earlier: FilterDefinition): FilterRow {
  requireVersion(draft.filters.get(ref.slug)?.version ?? 0, ref.expectedVersion);
  const group = earlier.group !== null && draft.groups.has(earlier.group) ? earlier.group : null;
  return draft.putFilter({ ...earlier, group });
}

export function deleteFilter(draft: Draft, ref: FilterRef): void {
  const filter = requireFilter(draft, ref.slug, ['slug']);
  requireVersion(filter.version, ref.expectedVersion);
  draft.deleteFilter(filter);
}

export function saveGroup(
  draft: Draft,
  input: { slug: string; position?: number | null },
): GroupRow {
  const saved = draft.groups.get(input.slug.trim());
  const position = input.position ?? saved?.position ?? draft.nextGroupPosition();
  const group = validate(groupDefinition, { ...saved, ...input, position }, ['input']);
  draft.putGroup(group);
  return group;
}

export function deleteGroup(draft: Draft, slug: string): void {
  requireGroup(draft, slug, ['slug']);
  draft.deleteGroup(slug);
}
