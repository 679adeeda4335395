import { setTimeout as sleep } from 'node:timers/promises';
import type { Redis } from 'ioredis';
import { HotCache } from '#platform/cache/hot-cache';
import type { Platform } from '#platform/platform';
import { defineScript, type RedisScript } from '#platform/redis-script';
import type { Order } from './order.js';
import { readOrders } from './order-rows.js';

const COPY_LIFETIME_MS = 2000;
const MEMORY_BYTES = 16 * 1024 * 1024;

/** A cache of stored orders. Once `changed` resolves, no server reads an older version. */
export interface OrderCopies {
  read(ids: readonly string[]): Promise<(Order | undefined)[]>;
  changed(orders: Order[]): Promise<void>;
  close?(): void;
}

function inMemory(platform: Platform): OrderCopies {
  const options = { name: 'orders', maxBytes: MEMORY_BYTES, lifetimeMs: COPY_LIFETIME_MS };
  const cache = new HotCache<Order>(platform, options);
  return {
    read: (ids) => cache.getMany(ids, (missing) => readOrders(platform.db, missing)),
    changed: (orders) => cache.invalidate(orders.map(({ id }) => id)),
    close: () => cache.close(),
  };
}

// A copy is its version, a space, then its JSON. ARGV: the lifetime, then one copy for each key.
const STORE_NEWER = `
for at, key in ipairs(KEYS) do
  local copy, held = ARGV[at + 1], redis.call('GET', key)
  if not held or tonumber(held:match('^%d+')) < tonumber(copy:match('^%d+')) then
    redis.call('SET', key, copy, 'PX', ARGV[1])
  end
end`;

/** No server keeps copies in memory, where a signal would reach them only after the answer. */
class InRedis implements OrderCopies {
  readonly #platform: Platform;
  readonly #redis: Redis;
  readonly #storeNewer: RedisScript<null>;

  constructor(platform: Platform, redis: Redis) {
    this.#platform = platform;
    this.#redis = redis;
    this.#storeNewer = defineScript(redis, 'orderStoreNewer', STORE_NEWER);
  }

  async read(ids: readonly string[]): Promise<(Order | undefined)[]> {
    const startedAt = performance.now();
    const copies = await this.#redis.mget(ids.map((id) => this.#key(id))).catch(() => []);
    const stored = await readOrders(
      this.#platform.db,
      ids.filter((_, at) => !copies[at]),
    );
    // Counted from before the read, so that a slow fill cannot outlive a writer's wait below.
    const lifetimeMs = Math.floor(COPY_LIFETIME_MS - (performance.now() - startedAt));
    if (stored.size > 0 && lifetimeMs > 0) {
      this.#store([...stored.values()], lifetimeMs).catch(() => {});
    }
    return ids.map((id, at) => {
      const copy = copies[at];
      return copy ? JSON.parse(copy.slice(copy.indexOf(' '))) : stored.get(id);
    });
  }

  async changed(orders: Order[]): Promise<void> {
    // Other servers may still reach Redis, so an older copy has to run out before we answer.
    await this.#store(orders, COPY_LIFETIME_MS).catch(() => sleep(COPY_LIFETIME_MS));
  }

  #store(orders: Order[], lifetimeMs: number): Promise<null> {
    const copies = orders.map((order) => `${order.version} ${JSON.stringify(order)}`);
    return this.#storeNewer(
      orders.map(({ id }) => this.#key(id)),
      [lifetimeMs, ...copies],
    );
  }

  #key(id: string): string {
    return this.#platform.redisKey('order', id);
  }
}

export function createOrderCopies(platform: Platform): OrderCopies {
  return platform.redis ? new InRedis(platform, platform.redis) : inMemory(platform);
}
