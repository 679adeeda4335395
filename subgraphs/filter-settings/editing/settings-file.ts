import { z } from 'zod';
import type { UserError } from '#platform/errors';
import { WHOLE_CATALOG } from '#schema/events/filter-settings';
import { byPosition, pathOf } from '../reading/layout.js';
import { bind, findSectionId } from './binding-edits.js';
import { catalogErrors, syntaxErrors } from './check-filter.js';
import {
  bindingDefinition,
  distinct,
  filterDefinition,
  groupDefinition,
  MAX_FILTERS,
  validate,
} from './definitions.js';
import type { Draft } from './draft.js';
import { requireGroup } from './filter-edits.js';
import { MAX_ERRORS_SHOWN, Refusal, refusal } from './refusal.js';

const FORMAT = 1;
const MAX_BINDINGS = 50_000;

const fileFilter = filterDefinition.safeExtend({ proposed: z.boolean().default(false) });
const settingsFile = z.strictObject({
  format: z.literal(FORMAT, `This release reads settings files of format ${FORMAT}.`),
  groups: distinct(groupDefinition, (group) => group.slug, MAX_FILTERS),
  filters: distinct(fileFilter, (filter) => filter.slug, MAX_FILTERS),
  bindings: distinct(bindingDefinition, (binding) => binding.section ?? '', MAX_BINDINGS),
});

export type SettingsFile = z.output<typeof settingsFile>;

export interface ApplyReport {
  changes: string[];
  warnings: string[];
}

const isDefault = (value: unknown) =>
  value === null || value === false || (Array.isArray(value) && value.length === 0);

/** Holds no ids, versions or dates, so that equal settings give equal text in any shop. */
export function writeSettingsFile(draft: Draft): string {
  const bindings = [...draft.bindings.values()].flatMap((binding) => {
    const section = pathOf(draft.names.sections, binding.sectionId);
    const { filterIds: filters, tooltip, proposed } = binding;
    return section === undefined ? [] : [{ section, filters, tooltip, proposed }];
  });
  const file: SettingsFile = {
    format: FORMAT,
    groups: [...draft.groups.values()].sort(byPosition),
    // Parsing puts the keys in one order; jsonb returns them in another.
    filters: draft
      .liveFilters()
      .map(({ definition, proposed }) => fileFilter.parse({ ...definition, proposed }))
      .sort(byPosition),
    bindings: bindings.sort((a, b) => (a.section < b.section ? -1 : 1)),
  };
  return `${JSON.stringify(file, (_, value) => (isDefault(value) ? undefined : value), 2)}\n`;
}

export function readSettingsFile(text: string): SettingsFile {
  let json: unknown;
  try {
    json = JSON.parse(text.trim());
  } catch (error) {
    throw refusal('INVALID_INPUT', ['file'], `The file is not JSON: ${(error as Error).message}`);
  }
  const file = validate(settingsFile, json, ['file']);
  const errors = file.filters.flatMap((filter, at) =>
    syntaxErrors(filter, ['file', 'filters', at]),
  );
  if (errors.length > 0) throw new Refusal(errors);
  return file;
}

/** Names that this shop lacks only warn, since its catalog may be imported later. */
export function applySettingsFile(draft: Draft, file: SettingsFile, replace: boolean): ApplyReport {
  if (replace) removeWhatIsAbsent(draft, file);
  const warnings: string[] = [];
  for (const group of file.groups) draft.putGroup(group);
  for (const [index, { proposed, ...filter }] of file.filters.entries()) {
    requireGroup(draft, filter.group, ['file', 'filters', index, 'group']);
    const warning = ({ message }: UserError) => `Filter "${filter.slug}": ${message}`;
    if (warnings.length < MAX_ERRORS_SHOWN)
      warnings.push(...catalogErrors(filter, draft.names, []).map(warning));
    draft.putFilterIfChanged(filter, proposed);
  }
  for (const [index, binding] of file.bindings.entries()) {
    const sectionId = findSectionId(draft, binding.section);
    if (sectionId !== undefined) bind(draft, sectionId, binding, ['file', 'bindings', index]);
    else
      warnings.push(
        `There is no section "${binding.section}". Apply the file again once it exists.`,
      );
  }
  return { changes: describeChanges(draft), warnings };
}

function removeWhatIsAbsent(draft: Draft, file: SettingsFile): void {
  const slugsOf = (items: { slug: string }[]) => new Set(items.map((item) => item.slug));
  const [filters, groups] = [slugsOf(file.filters), slugsOf(file.groups)];
  const sections = new Set(file.bindings.map(({ section }) => findSectionId(draft, section)));
  for (const { sectionId, filterIds } of draft.bindings.values()) {
    if (sections.has(sectionId) || filterIds.length === 0) continue;
    draft.putBinding({ sectionId, filterIds: [], tooltip: null, proposed: false });
  }
  for (const filter of draft.liveFilters())
    if (!filters.has(filter.slug)) draft.deleteFilter(filter);
  for (const slug of draft.groups.keys()) if (!groups.has(slug)) draft.deleteGroup(slug);
}

function describeChanges(draft: Draft): string[] {
  const { groups, deletedGroups, filters, bindings } = draft.changes();
  const verb = (existed: boolean) => (existed ? 'Change' : 'Add');
  return [
    ...groups.map(({ slug }) => `${verb(draft.before.groups.has(slug))} group "${slug}"`),
    ...deletedGroups.map((slug) => `Delete group "${slug}"`),
    ...filters.map(({ slug, deleted }) => {
      const existed = draft.before.filters.get(slug)?.deleted === false;
      return `${deleted ? 'Delete' : verb(existed)} filter "${slug}"`;
    }),
    ...bindings.map(({ sectionId }) =>
      sectionId === WHOLE_CATALOG
        ? 'Set the filters of the whole catalog'
        : `Set the filters of section "${pathOf(draft.names.sections, sectionId) ?? sectionId}"`,
    ),
  ];
}
