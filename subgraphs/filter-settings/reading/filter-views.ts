import { eq, inArray, type SQL, sql } from 'drizzle-orm';
import type { Database } from '#platform/database/database';
import { filterValueId, parseFilterValueId } from '#schema/filters';
import { fold, isSlug, valueOfSlug } from '#schema/text';
import { readValues } from '../copies/catalog-copy.js';
import type { FilterDefinition } from '../editing/definitions.js';
import { type FilterRow, filters, type GroupRow, groups } from '../storage/settings-tables.js';

export type Filter = Omit<FilterRow, 'definition'> &
  Omit<FilterDefinition, 'group'> & { id: string; group: GroupRow | null };

export interface FilterValue {
  id: string;
  slug: string;
  label: string;
  tooltip: string | null;
  swatch: string | null;
  rule: string | null;
}

export function toFilter({ definition, ...row }: FilterRow, group?: GroupRow | null): Filter {
  return { id: row.slug, ...row, ...definition, group: group ?? null };
}

/** A value that neither the filter nor our copy of the catalog knows is labelled from its slug. */
export function toFilterValue(filter: Filter, slug: string, spelling?: string): FilterValue {
  const ruled = filter.values.find((value) => value.slug === slug);
  const looks = ruled ?? filter.valueDetails.find((details) => details.slug === slug);
  return {
    id: filterValueId(filter.id, slug),
    slug,
    label: looks?.label ?? spelling ?? valueOfSlug(slug),
    tooltip: looks?.tooltip ?? null,
    swatch: looks?.swatch ?? null,
    rule: ruled?.rule ?? null,
  };
}

export async function selectFilters(db: Database, condition: SQL): Promise<Filter[]> {
  const rows = await db
    .select({ filter: filters, group: groups })
    .from(filters)
    .leftJoin(groups, eq(groups.slug, sql`${filters.definition} ->> 'group'`))
    .where(condition);
  return rows.map(({ filter, group }) => toFilter(filter, group));
}

/** Deleted ones too. */
export async function loadFilters(db: Database, ids: string[]): Promise<Map<string, Filter>> {
  const found = await selectFilters(db, inArray(filters.slug, ids.filter(isSlug)));
  return new Map(found.map((filter) => [filter.id, filter]));
}

export async function loadFilterValues(
  db: Database,
  ids: string[],
): Promise<Map<string, FilterValue>> {
  const keys = ids.flatMap((id) => parseFilterValueId(id) ?? []);
  const owners = await loadFilters(db, [...new Set(keys.map((key) => key.filterId))]);
  const wanted = keys.flatMap(({ filterId, slug }) => {
    const filter = owners.get(filterId);
    if (!filter) return [];
    return { filter, slug, attributeId: fold(filter.attribute ?? ''), id: valueOfSlug(slug) };
  });
  const keyOf = (value: { attributeId: string; id: string }) => `${value.attributeId}\0${value.id}`;
  const stored = await readValues(db, wanted);
  const spellings = new Map(stored.map((value) => [keyOf(value), value.label]));
  const values = wanted.map((one) =>
    toFilterValue(one.filter, one.slug, spellings.get(keyOf(one))),
  );
  return new Map(values.map((value) => [value.id, value]));
}
