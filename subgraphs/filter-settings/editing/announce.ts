import type { Transaction } from '#platform/database/database';
import type { Events } from '#platform/events/events';
import { type FilterState, settingsChanged } from '#schema/events/filter-settings';
import { type BindingState, filterValueId } from '#schema/filters';
import { fold } from '#schema/text';
import type { BindingRow, FilterRow } from '../storage/settings-tables.js';

export async function announce(
  events: Events,
  tx: Transaction,
  { filters, bindings }: { filters: FilterRow[]; bindings: BindingRow[] },
): Promise<void> {
  if (filters.length + bindings.length === 0) return;
  await events.publish(tx, settingsChanged, {
    filters: filters.map((row) => ({
      id: row.slug,
      version: row.version,
      state: filterState(row),
    })),
    bindings: bindings.map((row) => ({
      id: row.sectionId,
      version: row.version,
      state: bindingState(row),
    })),
  });
}

function filterState({ deleted, definition }: FilterRow): FilterState | null {
  if (deleted) return null;
  const { slug, name, kind, attribute, values } = definition;
  return {
    slug,
    name,
    kind,
    attribute: attribute && fold(attribute),
    values: values.map((value) => ({
      id: filterValueId(slug, value.slug),
      slug: value.slug,
      label: value.label,
      rule: value.rule,
    })),
  };
}

function bindingState({ filterIds, proposed }: BindingRow): BindingState | null {
  return filterIds.length > 0 ? { filterIds, proposed } : null;
}
