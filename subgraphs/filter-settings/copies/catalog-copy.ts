import { and, desc, eq, gt, isNotNull, sql } from 'drizzle-orm';
import type { Queryable } from '#platform/database/database';
import type { AttributeState, SectionState } from '#schema/events/catalog';
import type { Versioned } from '#schema/events/topic';
import { attributes, attributeValues, sections } from '../storage/copy-tables.js';

/** What this subgraph knows of the catalog's names. It is also a rule's `Vocabulary`. */
export interface CatalogNames {
  attributes: Map<string, AttributeState>;
  sections: Map<string, SectionState>;
  sectionIdsByPath: Map<string, string>;
  sectionPaths: Set<string>;
}

export interface StoredValue {
  attributeId: string;
  /** The folded text. */
  id: string;
  label: string;
}

function living<State>(rows: { id: string; state: State | null }[]): Map<string, State> {
  return new Map(rows.flatMap(({ id, state }) => (state ? [[id, state]] : [])));
}

export async function readSections(db: Queryable): Promise<Map<string, SectionState>> {
  return living(await db.select().from(sections));
}

export async function readCatalogNames(db: Queryable): Promise<CatalogNames> {
  const tree = await readSections(db);
  const sectionIdsByPath = new Map(Array.from(tree, ([id, { path }]) => [path, id]));
  return {
    attributes: living(await db.select().from(attributes)),
    sections: tree,
    sectionIdsByPath,
    sectionPaths: new Set(sectionIdsByPath.keys()),
  };
}

const storedValue = {
  attributeId: attributeValues.attributeId,
  id: attributeValues.id,
  label: sql<string>`${attributeValues.state} ->> 'label'`,
};

// PostgreSQL refuses a NUL in text, and so no stored value holds one.
const storable = (text: string) => text.replaceAll('\0', '\ufffd');

export function readValues(
  db: Queryable,
  keys: { attributeId: string; id: string }[],
): Promise<StoredValue[]> {
  const wanted = sql`select * from unnest(
    ${sql.param(keys.map((key) => key.attributeId))}::text[],
    ${sql.param(keys.map((key) => storable(key.id)))}::text[])`;
  const isWanted = sql`(${attributeValues.attributeId}, ${attributeValues.id}) in (${wanted})`;
  return db
    .select(storedValue)
    .from(attributeValues)
    .where(and(isWanted, isNotNull(attributeValues.state)));
}

export interface ValueSearch {
  attributeId: string;
  /** Folded text that a value must hold. */
  holding: string;
  limit: number;
  /** Pages through the values in order. Without it, those that start with the text come first. */
  after?: string;
}

export function searchValues(db: Queryable, search: ValueSearch): Promise<StoredValue[]> {
  const place = sql`strpos(${attributeValues.id}, ${storable(search.holding)})`;
  const ranking = search.after === undefined ? [desc(sql`${place} = 1`)] : [];
  return db
    .select(storedValue)
    .from(attributeValues)
    .where(
      and(
        eq(attributeValues.attributeId, storable(search.attributeId)),
        gt(attributeValues.id, storable(search.after ?? '')),
        isNotNull(attributeValues.state),
        gt(place, 0),
      ),
    )
    .orderBy(...ranking, attributeValues.id)
    .limit(search.limit);
}

/** Rows are written in key order, so that two workers cannot deadlock. */
export async function keepNewest(
  db: Queryable,
  table: typeof sections | typeof attributes | typeof attributeValues,
  rows: Versioned<unknown>[],
): Promise<void> {
  if (rows.length === 0) return;
  const key = sql.raw(table === attributeValues ? 'attribute_id, id' : 'id');
  await db.execute(sql`
    insert into ${table} as kept (${key}, version, state)
    select distinct on (${key}) ${key}, version, state
    from rows from (
      json_to_recordset(${JSON.stringify(rows)}::json)
        as ("attributeId" text, id text, version bigint, state jsonb)
    ) as incoming (attribute_id, id, version, state)
    order by ${key}, version desc
    on conflict (${key}) do update set version = excluded.version, state = excluded.state
    where excluded.version > kept.version`);
}
