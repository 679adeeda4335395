import { LRUCache } from 'lru-cache';
import type { Platform } from '#platform/platform';
import {
  evictUnused,
  inTurn,
  markAccessed,
  type SnapshotRow,
  writeSnapshots,
} from './snapshot-queries.js';

export const WRITE_DELAY_MS = 100;
const RETRY_DELAY_MS = 2000;
const MAX_WAITING_BYTES = 64_000_000;
const MAX_BATCH_BYTES = 2_000_000;
const EVICTION_CHECKS_PER_CAP = 50;

/** Writes behind the response, in batches. While the database is away, the newest writes wait. */
export class SnapshotWriter {
  readonly #platform: Pick<Platform, 'db' | 'log'>;
  readonly #maxBytes: number;
  readonly #waiting = new LRUCache<string, SnapshotRow>({
    maxSize: MAX_WAITING_BYTES,
    sizeCalculation: (row) => row.bytes,
  });
  readonly #accessed = new Set<string>();
  #bytesSinceEviction = Number.POSITIVE_INFINITY;
  #writing = Promise.resolve();
  #timer: NodeJS.Timeout | undefined;
  #closed = false;

  constructor(platform: Pick<Platform, 'db' | 'log'>, maxBytes: number) {
    this.#platform = platform;
    this.#maxBytes = maxBytes;
  }

  add(row: SnapshotRow): void {
    this.#waiting.set(row.key, row);
    this.#schedule(WRITE_DELAY_MS);
  }

  touch(key: string): void {
    this.#accessed.add(key);
    this.#schedule(WRITE_DELAY_MS);
  }

  unwritten(key: string): SnapshotRow | undefined {
    return this.#waiting.peek(key);
  }

  /** Never rejects. */
  flush(): Promise<void> {
    clearTimeout(this.#timer);
    this.#timer = undefined;
    this.#writing = this.#writing
      .then(() => this.#writeAll())
      .catch((err) => {
        this.#platform.log.warn({ err: err.cause ?? err }, 'snapshots were not written yet');
        this.#schedule(RETRY_DELAY_MS);
      });
    return this.#writing;
  }

  close(): Promise<void> {
    this.#closed = true;
    return this.flush();
  }

  #schedule(delayMs: number): void {
    if (!this.#closed) this.#timer ??= setTimeout(() => this.flush(), delayMs).unref();
  }

  async #writeAll(): Promise<void> {
    const rows = [...this.#waiting.values()].reverse();
    const accessed = [...this.#accessed];
    this.#accessed.clear();
    while (rows.length > 0 || accessed.length > 0) {
      let bytes = 0;
      const full = rows.findIndex((row) => {
        bytes += row.bytes;
        return bytes >= MAX_BATCH_BYTES;
      });
      const batch = rows.splice(0, full < 0 ? rows.length : full + 1);
      this.#bytesSinceEviction += bytes;
      const evict = this.#bytesSinceEviction > this.#maxBytes / EVICTION_CHECKS_PER_CAP;
      await inTurn(this.#platform.db, async (tx) => {
        await markAccessed(tx, accessed.splice(0));
        if (batch.length > 0) await writeSnapshots(tx, batch);
        if (evict) await evictUnused(tx, this.#maxBytes);
      });
      if (evict) this.#bytesSinceEviction = 0;
      for (const row of batch) if (this.unwritten(row.key) === row) this.#waiting.delete(row.key);
    }
  }
}
