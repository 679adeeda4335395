import { and, eq, gt, or } from 'drizzle-orm';
import { inChunks } from '#platform/chunks';
import { isAnyOf } from '#platform/database/bulk';
import { incoming } from '#platform/database/statements';
import type { Platform } from '#platform/platform';
import { indexParts, indexState } from '../storage/index-tables.js';
import { type PartHead, partKey, type StoredPart } from './parts.js';
import { RedisParts } from './redis-parts.js';

export interface IndexState {
  version: number;
  fed: boolean;
}

const PARTS_AT_ONCE = 40;
const HEAD = {
  chunk: indexParts.chunk,
  name: indexParts.name,
  version: indexParts.version,
  digest: indexParts.digest,
};

/** Where the index is kept: PostgreSQL says what is current, and Redis spares it the bytes. */
export class PartStore {
  readonly #db: Platform['db'];
  readonly #redis: RedisParts | null;

  constructor(platform: Platform) {
    this.#db = platform.db;
    this.#redis = platform.redis && new RedisParts(platform, platform.redis);
  }

  async state(): Promise<IndexState> {
    const [state] = await this.#db.select().from(indexState);
    return state ?? { version: 0, fed: false };
  }

  /**
   * Hands over every part written after a version, with its bytes if they are wanted. A part may
   * come twice. Taking the last of each gives exactly one version of the index, which is returned.
   */
  async readSince(
    version: number,
    wanted: (head: PartHead) => boolean,
    take: (part: PartHead | StoredPart) => void,
  ): Promise<number> {
    const heads = await this.#db
      .select(HEAD)
      .from(indexParts)
      .where(gt(indexParts.version, version));
    let newest = heads.reduce((most, head) => Math.max(most, head.version), version);
    let overtaken = false;
    for (const head of heads) if (!wanted(head)) take(head);
    for (const group of inChunks(heads.filter(wanted), PARTS_AT_ONCE)) {
      for (const part of await this.#read(group)) {
        overtaken ||= part.version > newest;
        take(part);
      }
    }
    if (!overtaken) return newest;
    // One statement sees one version, however busy the workers are.
    for (const part of await this.#db
      .select()
      .from(indexParts)
      .where(gt(indexParts.version, newest))) {
      newest = Math.max(newest, part.version);
      take(part);
    }
    return newest;
  }

  /** Parts of one chunk, all of one version. */
  readChunk(chunk: number, names: string[]): Promise<StoredPart[]> {
    const where = and(eq(indexParts.chunk, chunk), isAnyOf(indexParts.name, names));
    return this.#db.select().from(indexParts).where(where);
  }

  /** Writes the next version, or throws if another writer has. */
  async write(state: IndexState, parts: readonly StoredPart[]): Promise<void> {
    await this.#db.transaction(async (tx) => {
      const next = eq(indexState.version, state.version - 1);
      const advanced = await tx
        .insert(indexState)
        .values({ id: 1, ...state })
        .onConflictDoUpdate({ target: indexState.id, set: state, setWhere: next })
        .returning();
      if (advanced.length === 0) throw new Error('Another worker changed the index meanwhile.');
      for (const group of inChunks(parts, PARTS_AT_ONCE * 2)) {
        await tx
          .insert(indexParts)
          .values(group)
          .onConflictDoUpdate({
            target: [indexParts.chunk, indexParts.name],
            set: {
              version: state.version,
              digest: incoming(indexParts.digest),
              data: incoming(indexParts.data),
            },
          });
      }
    });
    for (const group of inChunks(parts, PARTS_AT_ONCE)) await this.#redis?.write(group);
  }

  /** Copies the index to Redis, if Redis has been emptied or has missed a write. */
  async refillRedis(): Promise<void> {
    if (!(await this.#redis?.claimRefill())) return;
    const heads = await this.#db.select(HEAD).from(indexParts);
    for (const group of inChunks(heads, PARTS_AT_ONCE)) await this.#read(group);
  }

  async #read(heads: PartHead[]): Promise<StoredPart[]> {
    const held = (await this.#redis?.read(heads)) ?? [];
    const found = new Set(held.map(partKey));
    const missing = heads
      .filter((head) => !found.has(partKey(head)))
      .map(({ chunk, name }) => and(eq(indexParts.chunk, chunk), eq(indexParts.name, name)));
    if (missing.length === 0) return held;
    const stored = await this.#db
      .select()
      .from(indexParts)
      .where(or(...missing));
    await this.#redis?.write(stored);
    return [...held, ...stored];
  }
}
