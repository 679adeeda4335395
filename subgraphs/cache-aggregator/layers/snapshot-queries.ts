import { and, eq, type SQL, sql } from 'drizzle-orm';
import type { Database, Transaction } from '#platform/database/database';
import { takeTurn } from '#platform/database/statements';
import { purges, snapshots } from '../storage/snapshot-tables.js';

const PURGES_KEPT = 1000;
const FILL_AFTER_EVICTION = 0.9;

export type SnapshotRow = Omit<typeof snapshots.$inferInsert, 'accessCount'> & {
  /** The latest purge when the fetch began. */
  lastPurge: number;
};

export interface PurgeScope {
  source?: string;
  key?: string;
  tag?: string;
}

/** Writers take turns: a purge then either sees a write or is seen by it, and none deadlock. */
export function inTurn<Answer>(
  db: Database,
  work: (tx: Transaction) => Promise<Answer>,
): Promise<Answer> {
  return db.transaction(async (tx) => {
    await takeTurn(tx, 'cache_aggregator.snapshots');
    return work(tx);
  });
}

const recordsOf = (rows: readonly Partial<SnapshotRow>[]): SQL => sql`
  jsonb_to_recordset(${JSON.stringify(rows)}::jsonb) as incoming(
    key text, source text, tags text[], "itemIds" text[], json text, bytes int, fingerprint text,
    declaration text, "fetchedAt" timestamptz, "accessedAt" timestamptz, "lastPurge" int)`;

export async function writeSnapshots(tx: Transaction, rows: readonly SnapshotRow[]): Promise<void> {
  // An unchanged copy is only confirmed, so its content is neither sent nor written again.
  const confirmed = await tx.execute<{ key: string }>(sql`
    update ${snapshots} stored set
      fetched_at = greatest(stored.fetched_at, incoming."fetchedAt"),
      accessed_at = incoming."accessedAt", access_count = stored.access_count + 1
    from ${recordsOf(rows.map(({ json, itemIds, ...rest }) => rest))}
    where stored.key = incoming.key and stored.fingerprint = incoming.fingerprint
    returning stored.key`);
  const unchanged = new Set(confirmed.rows.map((row) => row.key));
  const changed = rows.filter((row) => !unchanged.has(row.key));
  if (changed.length === 0) return;
  await tx.execute(sql`
    insert into ${snapshots} as stored
      (key, source, tags, item_ids, json, bytes, fingerprint, declaration, fetched_at, accessed_at)
    select key, source, tags, "itemIds", json, bytes, fingerprint, declaration, "fetchedAt",
      "accessedAt"
    from ${recordsOf(changed)}
    where not exists (
      select from ${purges} purge where purge.id > incoming."lastPurge" and (
        purge.source = incoming.source or purge.key = incoming.key or purge.tag = any(incoming.tags)))
    on conflict (key) do update set
      tags = excluded.tags, item_ids = excluded.item_ids, json = excluded.json,
      bytes = excluded.bytes, fingerprint = excluded.fingerprint, declaration = excluded.declaration,
      fetched_at = excluded.fetched_at, accessed_at = excluded.accessed_at,
      access_count = stored.access_count + 1
    where stored.fetched_at <= excluded.fetched_at`);
}

export async function markAccessed(tx: Transaction, keys: string[]): Promise<void> {
  if (keys.length === 0) return;
  await tx
    .update(snapshots)
    .set({ accessedAt: new Date(), accessCount: sql`${snapshots.accessCount} + 1` })
    .where(sql`${snapshots.key} = any(${sql.param(keys)})`);
}

/** Over the cap, keeps the most recently used. */
export async function evictUnused(tx: Transaction, maxBytes: number): Promise<void> {
  await tx.execute(sql`
    delete from ${snapshots}
    where (select sum(bytes) from ${snapshots}) > ${maxBytes} and key in (
      select key from (
        select key, sum(bytes) over (order by accessed_at desc, access_count desc, key) as kept
        from ${snapshots}) ranked
      where kept > ${Math.floor(maxBytes * FILL_AFTER_EVICTION)})`);
}

export async function purgeSnapshots(tx: Transaction, scope: PurgeScope): Promise<number> {
  await tx.insert(purges).values(scope);
  await tx.delete(purges).where(sql`id <= (select max(id) from ${purges}) - ${PURGES_KEPT}`);
  const deleted = await tx
    .delete(snapshots)
    .where(
      and(
        scope.source === undefined ? undefined : eq(snapshots.source, scope.source),
        scope.key === undefined ? undefined : eq(snapshots.key, scope.key),
        scope.tag === undefined ? undefined : sql`${scope.tag} = any(${snapshots.tags})`,
      ),
    );
  return deleted.rowCount ?? 0;
}
