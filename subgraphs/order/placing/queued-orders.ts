import type { Redis } from 'ioredis';
import type { Platform } from '#platform/platform';
import { defineScript, type RedisScript } from '#platform/redis-script';
import type { Order } from '../orders/order.js';

const WAITING_LIFETIME_MS = 24 * 60 * 60_000;
/** For this long after an order is stored, its key is still recognised without the database. */
const STORED_LIFETIME_MS = 15 * 60_000;

// A record is the order's JSON while it waits, and only its fingerprint once it is stored.
// Both scripts take two keys and two arguments for each order: its record and its owner's list, its id
// and the record's value. The last argument is the record's lifetime.
const RECORD = `
local earlier = {}
for at = 1, #KEYS, 2 do
  local record = redis.call('GET', KEYS[at])
  if not record then
    redis.call('SET', KEYS[at], ARGV[at + 1], 'PX', ARGV[#ARGV])
    redis.call('SADD', KEYS[at + 1], ARGV[at])
    redis.call('PEXPIRE', KEYS[at + 1], ARGV[#ARGV])
  end
  table.insert(earlier, record or '')
end
return earlier`;

const RETIRE = `
for at = 1, #KEYS, 2 do
  redis.call('SET', KEYS[at], ARGV[at + 1], 'PX', ARGV[#ARGV])
  redis.call('SREM', KEYS[at + 1], ARGV[at])
end`;

function waitingOrder(record: string | null | undefined): Order | null {
  return record?.startsWith('{') ? JSON.parse(record) : null;
}

/** Lets buyers read orders that are still in the queue. Losing these records loses no order. */
export class QueuedOrders {
  readonly #platform: Platform;
  readonly #redis: Redis;
  readonly #record: RedisScript<string[]>;
  readonly #retire: RedisScript<null>;

  constructor(platform: Platform, redis: Redis) {
    this.#platform = platform;
    this.#redis = redis;
    this.#record = defineScript(redis, 'orderRecord', RECORD);
    this.#retire = defineScript(redis, 'orderRetire', RETIRE);
  }

  recordKey(id: string): string {
    return this.#platform.redisKey('order-queued', id);
  }

  /** Says of each order whether it is the first with its id. */
  async record(orders: Order[]): Promise<boolean[]> {
    const rivals = await this.#claim(orders);
    return rivals.map((rival) => !rival);
  }

  /**
   * Swaps in the order that was recorded first under each id, since that is the one whose buyer was
   * answered, whichever reached the queue first. Never rejects.
   */
  async firstOfEach(orders: Order[]): Promise<Order[]> {
    const rivals = await this.#claim(orders).catch(() => []);
    return orders.map((order, at) => waitingOrder(rivals[at]) ?? order);
  }

  /** Call once the orders are stored. Never rejects: readers prefer a stored order to its record. */
  async retire(orders: Order[]): Promise<void> {
    const args = orders.flatMap(({ id, fingerprint }) => [id, fingerprint]);
    await this.#retire(this.#keys(orders), [...args, STORED_LIFETIME_MS]).catch(() => {});
  }

  /** Null for an order that is not waiting. Empty while Redis is down. */
  async read(ids: readonly string[]): Promise<(Order | null)[]> {
    if (ids.length === 0) return [];
    const records = await this.#redis.mget(ids.map((id) => this.recordKey(id))).catch(() => []);
    return records.map(waitingOrder);
  }

  async ofAccount(account: string): Promise<Order[]> {
    const ids = await this.#redis.smembers(this.#listKey(account)).catch(() => []);
    return (await this.read(ids)).filter((order) => order !== null);
  }

  /** Records each order, unless another holds its id. Gives that one's record, else nothing. */
  async #claim(orders: Order[]): Promise<(string | undefined)[]> {
    const texts = orders.map((order) => JSON.stringify(order));
    const args = orders.flatMap(({ id }, at) => [id, texts[at]!]);
    const earlier = await this.#record(this.#keys(orders), [...args, WAITING_LIFETIME_MS]);
    // A quick consumer may have recorded or stored this very order already.
    return earlier.map((record, at) =>
      record === texts[at] || record === orders[at]!.fingerprint ? undefined : record,
    );
  }

  #keys(orders: Order[]): string[] {
    return orders.flatMap(({ id, account }) => [this.recordKey(id), this.#listKey(account)]);
  }

  #listKey(account: string): string {
    return this.#platform.redisKey('order-queued-by', account);
  }
}
