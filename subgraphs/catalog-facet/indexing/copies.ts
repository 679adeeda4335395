import { and, eq, isNotNull, type SQL, sql } from 'drizzle-orm';
import { inChunks } from '#platform/chunks';
import { isAnyOf } from '#platform/database/bulk';
import type { Queryable } from '#platform/database/database';
import type { FilterState } from '#schema/events/filter-settings';
import type { Versioned } from '#schema/events/topic';
import type { BindingState } from '#schema/filters';
import { copies } from '../storage/index-tables.js';

/** Asked for many more, the planner scans every flag of a large shop. */
const IDS_AT_ONCE = 1000;

interface States {
  filter: FilterState;
  binding: BindingState;
  stock: { inStock: boolean };
  sale: { price: string };
}

/** Keeps the highest version of each entity, whatever order they come in. */
export async function storeCopies<Kind extends keyof States>(
  db: Queryable,
  kind: Kind,
  entities: readonly Versioned<States[Kind]>[],
): Promise<void> {
  if (entities.length === 0) return;
  // Sorted by id, so that two workers lock rows in one order.
  await db.execute(sql`
    insert into ${copies} (kind, id, version, state)
    select distinct on (id) ${kind}, id, version, state
    from json_to_recordset(${JSON.stringify(entities)}) as given(id text, version bigint, state json)
    order by id, version desc
    on conflict (kind, id) do update set version = excluded.version, state = excluded.state
    where excluded.version > ${copies.version}`);
}

/** By id, in its order, without the deleted. */
export async function readCopies<Kind extends keyof States>(
  db: Queryable,
  kind: Kind,
  where?: SQL,
): Promise<Map<string, States[Kind]>> {
  const rows = await db
    .select({ id: copies.id, state: copies.state })
    .from(copies)
    .where(and(eq(copies.kind, kind), isNotNull(copies.state), where))
    .orderBy(copies.id);
  return new Map(rows.map(({ id, state }) => [id, state as States[Kind]]));
}

/** Those of the variants that are sold out. */
export async function readSoldOut(db: Queryable, variantIds: string[]): Promise<Set<string>> {
  const soldOut = new Set<string>();
  for (const ids of inChunks(variantIds, IDS_AT_ONCE)) {
    const flags = await readCopies(db, 'stock', isAnyOf(copies.id, ids));
    for (const [id, { inStock }] of flags) if (!inStock) soldOut.add(id);
  }
  return soldOut;
}
