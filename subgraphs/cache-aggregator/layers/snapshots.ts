import { setTimeout as sleep } from 'node:timers/promises';
import { TimeoutStrategy, timeout } from 'cockatiel';
import DataLoader from 'dataloader';
import { arrayContains, count, desc, sql } from 'drizzle-orm';
import type { Platform } from '#platform/platform';
import { purges, snapshots } from '../storage/snapshot-tables.js';
import { type Copy, fingerprint } from './origin.js';
import { inTurn, type PurgeScope, purgeSnapshots } from './snapshot-queries.js';
import { SnapshotWriter, WRITE_DELAY_MS } from './snapshot-writer.js';

const ROW_OVERHEAD_BYTES = 300;
const BYTES_PER_ITEM_ID = 60;
const MAX_KEYS_PER_READ = 200;
const READ_TIMEOUT_MS = 5000;
const readDeadline = timeout(READ_TIMEOUT_MS, TimeoutStrategy.Aggressive);

export interface Found {
  copy: Copy | null;
  /** The latest purge. A copy fetched from now on is stored unless a later one covers it. */
  lastPurge: number;
}

export interface Snapshot {
  key: string;
  copy: Copy;
  source: string;
  tags: string[];
  itemIds: string[];
  lastPurge: number;
}

type Row = { key: string | null; json: string; declaration: string; at: number; purge: number };

/** The database layer. Its outage fails no read. */
export class Snapshots {
  readonly maxBytes: number;
  readonly #platform: Pick<Platform, 'db' | 'log' | 'redis'>;
  readonly #writer: SnapshotWriter;
  readonly #reads = new DataLoader<string, Found>((keys) => this.#readMany(keys), {
    cache: false,
    maxBatchSize: MAX_KEYS_PER_READ,
  });
  #lastPurge = 0;

  constructor(platform: Pick<Platform, 'db' | 'log' | 'redis'>, maxBytes: number) {
    this.maxBytes = maxBytes;
    this.#platform = platform;
    this.#writer = new SnapshotWriter(platform, maxBytes);
  }

  async read(key: string): Promise<Found> {
    const unwritten = this.#writer.unwritten(key);
    const found = await this.#reads.load(key);
    if (!unwritten) return found;
    if (unwritten.lastPurge === found.lastPurge) {
      const { json, fetchedAt, declaration } = unwritten;
      return { ...found, copy: { data: JSON.parse(json), fetchedAt: +fetchedAt, declaration } };
    }
    // Only the database knows whether the purges since then cover it.
    await this.#writer.flush();
    return this.#reads.load(key);
  }

  save({ copy, ...about }: Snapshot): void {
    const json = JSON.stringify(copy.data);
    this.#writer.add({
      ...about,
      json,
      bytes:
        Buffer.byteLength(json) + about.itemIds.length * BYTES_PER_ITEM_ID + ROW_OVERHEAD_BYTES,
      fingerprint: fingerprint(copy.declaration + about.tags + json),
      declaration: copy.declaration,
      fetchedAt: new Date(copy.fetchedAt),
      accessedAt: new Date(),
    });
  }

  /** The tags of the newest snapshot that holds an item. */
  async tagsOfItem(itemId: string): Promise<string[]> {
    const find = async () => {
      const [row] = await this.#platform.db
        .select({ tags: snapshots.tags })
        .from(snapshots)
        .where(arrayContains(snapshots.itemIds, [itemId]))
        .orderBy(desc(snapshots.fetchedAt))
        .limit(1);
      return row?.tags;
    };
    const tags = await find();
    if (tags) return tags;
    // The list that showed the item may not be written yet, here or on another server.
    await Promise.all([this.flush(), this.#platform.redis && sleep(WRITE_DELAY_MS * 3)]);
    return (await find()) ?? [];
  }

  async purge(scope: PurgeScope): Promise<number> {
    await this.flush();
    return inTurn(this.#platform.db, (tx) => purgeSnapshots(tx, scope));
  }

  async usage(): Promise<{ entries: number; bytes: number }> {
    const bytes = sql`coalesce(sum(${snapshots.bytes}), 0)`.mapWith(Number);
    const [row] = await this.#platform.db.select({ entries: count(), bytes }).from(snapshots);
    return row ?? { entries: 0, bytes: 0 };
  }

  flush(): Promise<void> {
    return this.#writer.flush();
  }

  close(): Promise<void> {
    return this.#writer.close();
  }

  async #readMany(keys: readonly string[]): Promise<Found[]> {
    const rows = await this.#select(keys).catch((err) => {
      this.#platform.log.warn({ err: err.cause ?? err }, 'snapshots could not be read');
      return [];
    });
    const lastPurge = rows[0]?.purge ?? this.#lastPurge;
    this.#lastPurge = lastPurge;
    const byKey = new Map(rows.map((row) => [row.key, row]));
    return keys.map((key) => {
      const row = byKey.get(key);
      if (!row) return { copy: null, lastPurge };
      this.#writer.touch(key);
      const copy = { data: JSON.parse(row.json), fetchedAt: row.at, declaration: row.declaration };
      return { copy, lastPurge };
    });
  }

  /** One statement, so that the copies and the latest purge are seen at the same instant. */
  #select(keys: readonly string[]): Promise<Row[]> {
    const query = sql`
      select purge, key, json, declaration, (extract(epoch from fetched_at) * 1000)::float8 as at
      from (select coalesce(max(id), 0) as purge from ${purges}) latest
      left join ${snapshots} on key = any(${sql.param(keys)})`;
    return readDeadline.execute(async () => (await this.#platform.db.execute<Row>(query)).rows);
  }
}
