import type { Redis } from 'ioredis';
import type { Platform } from '#platform/platform';
import { type PartHead, partKey, type StoredPart } from './parts.js';

/**
 * Each part's compressed bytes, after its version and digest. A copy with any others is a miss,
 * so a lost or late write can never show an old set. Nothing here rejects: Redis may be down.
 */
export class RedisParts {
  readonly #redis: Redis;
  readonly #platform: Platform;
  #missedWrite = false;

  constructor(platform: Platform, redis: Redis) {
    this.#platform = platform;
    this.#redis = redis;
  }

  /** Those of the parts that Redis holds. */
  async read(heads: readonly PartHead[]): Promise<StoredPart[]> {
    const keys = heads.map((head) => this.#key(head));
    const values = await this.#redis.mgetBuffer(keys).catch(() => []);
    return heads.flatMap((head, index) => {
      const value = values[index];
      const stamp = stampOf(head);
      if (!value?.subarray(0, stamp.length).equals(stamp)) return [];
      return { ...head, data: value.subarray(stamp.length) };
    });
  }

  async write(parts: readonly StoredPart[]): Promise<void> {
    const entries = parts.flatMap((part) => [
      this.#key(part),
      Buffer.concat([stampOf(part), part.data]),
    ]);
    await this.#redis.mset(entries).catch(() => {
      this.#missedWrite = true;
    });
  }

  /** True when the caller should now write every part: one worker is told, once for each loss. */
  async claimRefill(): Promise<boolean> {
    try {
      const emptied = await this.#redis.setnx(this.#platform.redisKey('index', 'filled'), 1);
      const due = emptied === 1 || this.#missedWrite;
      this.#missedWrite = false;
      return due;
    } catch {
      return false;
    }
  }

  #key(head: PartHead): string {
    return this.#platform.redisKey('index', partKey(head));
  }
}

function stampOf({ version, digest }: PartHead): Buffer {
  return Buffer.from(`${version} ${digest} `);
}
