import type { Redis } from 'ioredis';
import { defineScript, type RedisScript } from '#platform/redis-script';
import { outOfStock } from '../orders/books.js';
import type { Order, OrderLine } from '../orders/order.js';
import { Batcher } from '../support/batcher.js';
import { PLACING_DEADLINE_MS } from '../support/deadline.js';
import { Refusal } from '../support/refusal.js';
import { ADMIT, SETTLE } from './admission-scripts.js';
import type { Allocation } from './allocator.js';
import type { StockCounters } from './stock-counters.js';

const LEASE_MS = 10_000;
/** Also bounds the harm of a reset that never reached Redis. */
const CONFIRMATION_MS = 5000;
const REMEMBERED_ORDERS = 100_000;
const REMEMBERED_MS = 24 * 60 * 60_000;
const MAX_BATCH = 500;

type Reply = [
  kind: 'admitted' | 'known' | 'cold' | 'unsure' | 'out' | 'outUnlessKnown',
  ...lines: number[],
];

export type Verdict =
  /** `cold`: no counter could be loaded. `unsure`: the last units are on lease to other orders. */
  | { kind: 'admitted' | 'cold' | 'unsure' | 'unreachable' }
  /** The key has made an order before. */
  | { kind: 'known' }
  /** Confirmed by the database. Unless `final`, the key may be a winner's and must be looked up. */
  | { kind: 'out'; refusal: Refusal; final: boolean };

export interface AdmissionKeys {
  admitted: string;
  /** Exists for an order that the queue has accepted. */
  record(id: string): string;
}

/** Turns requests away before they reach the database. It never grants stock. */
export class Admission {
  readonly #counters: StockCounters;
  readonly #admissions: Batcher<Order, Reply>;
  readonly #settlements: Batcher<{ order: Order; giveBack: boolean }, unknown>;

  constructor(redis: Redis, counters: StockCounters, { admitted, record }: AdmissionKeys) {
    this.#counters = counters;
    const admit: RedisScript<Reply[]> = defineScript(redis, 'orderAdmit', ADMIT);
    const settle: RedisScript<null> = defineScript(redis, 'orderSettle', SETTLE);
    this.#admissions = new Batcher({
      maxBatch: MAX_BATCH,
      run: (orders) => {
        const { keys, linesOf } = this.#keyList([admitted]);
        const batch = orders.map((order) => [
          order.id,
          keys.push(record(order.id)),
          linesOf(order),
        ]);
        const limits = [LEASE_MS, CONFIRMATION_MS, REMEMBERED_ORDERS, REMEMBERED_MS];
        return admit(keys, [JSON.stringify(batch), ...limits]);
      },
    });
    this.#settlements = new Batcher({
      maxBatch: MAX_BATCH,
      run: async (settled) => {
        const { keys, linesOf } = this.#keyList();
        const batch = settled.map(({ order, giveBack }) => [order.id, +giveBack, linesOf(order)]);
        // A lease that is not ended runs out by itself.
        await settle(keys, [JSON.stringify(batch)]).catch(() => {});
        return [];
      },
    });
  }

  async admit(order: Order): Promise<Verdict> {
    const deadline = performance.now() + PLACING_DEADLINE_MS;
    for (;;) {
      const reply = await this.#admissions.add(order).catch(() => null);
      if (!reply) return { kind: 'unreachable' };
      const [kind, ...at] = reply;
      if (kind === 'admitted' || kind === 'known') return { kind };
      const lines = at.map((index) => order.lines[index] as OrderLine);
      if (kind === 'out' || kind === 'outUnlessKnown') {
        return { kind: 'out', refusal: outOfStock(lines[0] as OrderLine), final: kind === 'out' };
      }
      if (performance.now() > deadline || !(await this.#reload(lines))) return { kind };
    }
  }

  /** Ends the order's lease. Null stands for an order that never reached the allocator. */
  settle(order: Order, allocation: Allocation | null): void {
    const refused = allocation instanceof Refusal;
    const cause = refused ? allocation.code : allocation?.order.cancelReason;
    const took = !refused && allocation?.fresh && !cause;
    const ended = this.#settlements.add({ order, giveBack: !took });
    // The counter promised more than there was.
    if (cause === 'OUT_OF_STOCK') void ended.then(() => this.#reload(order.lines));
  }

  drained(): Promise<void> {
    return this.#settlements.drained();
  }

  async #reload(lines: OrderLine[]): Promise<boolean> {
    const reloads = lines.map(({ variantId }) => this.#counters.reload(variantId));
    return (await Promise.allSettled(reloads)).every(({ status }) => status === 'fulfilled');
  }

  /** Collects a script's KEYS, with each variant's listed once. */
  #keyList(keys: string[] = []): { keys: string[]; linesOf(order: Order): number[][] } {
    const firstKeys = new Map<string, number>();
    const firstKeyOf = (variantId: string): number => {
      const known = firstKeys.get(variantId);
      if (known) return known;
      const first = keys.length + 1;
      keys.push(...this.#counters.keys(variantId));
      firstKeys.set(variantId, first);
      return first;
    };
    const linesOf = ({ lines }: Order) =>
      lines.map((line) => [firstKeyOf(line.variantId), line.quantity]);
    return { keys, linesOf };
  }
}
