import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { eq, sql } from 'drizzle-orm';
import type { Redis } from 'ioredis';
import type { Platform } from '#platform/platform';
import { defineScript, type RedisScript } from '#platform/redis-script';
import { availableOf, MAX_STOCK, stockColumns } from '../stock/stock.js';
import { ledger, variants } from '../storage/stock-tables.js';
import { withinDeadline } from '../support/deadline.js';
import { BEGIN_RELOAD, END_RELOAD } from './admission-scripts.js';

const COUNTER_LIFETIME_MS = 60_000;
const LOCK_MS = 1500;
const RELOAD_PAUSE_MS = 40;
/** Winners matter only to refusals, so they are read once stock is this low. */
const LOW_STOCK = 100;
const MAX_WINNERS = 20_000;

/** Each variant's counter in Redis, loaded from the database by one server at a time. */
export class StockCounters {
  readonly #platform: Platform;
  readonly #redis: Redis;
  readonly #begin: RedisScript<number>;
  readonly #end: RedisScript<null>;
  readonly #reloading = new Map<string, Promise<void>>();

  constructor(platform: Platform, redis: Redis) {
    this.#platform = platform;
    this.#redis = redis;
    this.#begin = defineScript(redis, 'stockBeginReload', BEGIN_RELOAD);
    this.#end = defineScript(redis, 'stockEndReload', END_RELOAD);
  }

  keys(variantId: string): [counter: string, leases: string, winners: string, lock: string] {
    const key = (part: string): string => this.#platform.redisKey('stock', part, variantId);
    return [key('counter'), key('leases'), key('winners'), key('lock')];
  }

  /** Resolves when it is worth asking the counter again: another server may be the one loading. */
  reload(variantId: string): Promise<void> {
    let reloading = this.#reloading.get(variantId);
    if (!reloading) {
      reloading = this.#reload(variantId).finally(() => this.#reloading.delete(variantId));
      this.#reloading.set(variantId, reloading);
    }
    return reloading;
  }

  /** Loads the counters that are missing. Never rejects. */
  async warm(variantIds: string[]): Promise<void> {
    const load = async (id: string): Promise<void> => {
      if (!(await this.#redis.exists(this.keys(id)[0]))) await this.reload(id);
    };
    await Promise.allSettled(variantIds.map(load));
  }

  /** Never rejects: a counter that misses this refuses only while its confirmation holds. */
  async reset(variantIds: string[]): Promise<void> {
    const keys = variantIds.flatMap((id) => this.keys(id).toSpliced(1, 1));
    await this.#redis.unlink(keys).catch(() => {});
  }

  async #reload(variantId: string): Promise<void> {
    const keys = this.keys(variantId);
    const token = randomUUID();
    const leased = await this.#begin(keys, [token, LOCK_MS]);
    if (leased < 0) return sleep(RELOAD_PAUSE_MS);
    const { available, winners } = await withinDeadline(this.#read(variantId)).catch(
      async (error) => {
        // Or every order would wait for a reload that is not coming.
        await this.#redis.unlink(keys[3]);
        throw error;
      },
    );
    const complete = winners !== null && winners.length <= MAX_WINNERS;
    const figures = [available, leased, COUNTER_LIFETIME_MS, RELOAD_PAUSE_MS, Number(complete)];
    await this.#end(keys, [token, ...figures, ...(complete ? winners : [])]);
  }

  /** One statement, so that the winners are exactly those behind the figure. */
  async #read(variantId: string): Promise<{ available: number; winners: string[] | null }> {
    const winners = sql<string[] | null>`
      case when on_hand + backorder_limit - reserved < ${LOW_STOCK} then array(
        select unnest(order_ids)::text from ${ledger}
        where variant_id = ${variantId} and reason = 'RESERVED' limit ${MAX_WINNERS + 1}) end`;
    const [row] = await this.#platform.db
      .select({ ...stockColumns, winners })
      .from(variants)
      .where(eq(variants.id, variantId));
    return { available: (row && availableOf(row)) ?? MAX_STOCK, winners: row?.winners ?? null };
  }
}
