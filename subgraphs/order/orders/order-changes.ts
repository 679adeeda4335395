import type { Transaction } from '#platform/database/database';
import type { Platform } from '#platform/platform';
import { providerJobs, providerWork } from '../payments/provider-work.js';
import type { QueueIntake } from '../placing/queue-intake.js';
import type { Settings } from '../settings.js';
import type { StockChanges } from '../stock/stock-book.js';
import type { StockLevels } from '../stock/stock-levels.js';
import { isDataError, transact } from '../storage/transaction.js';
import { Batcher } from '../support/batcher.js';
import { isUuid } from '../support/input.js';
import { notFound, Refusal, tryAgain } from '../support/refusal.js';
import { Books } from './books.js';
import { movesBetween } from './holdings.js';
import type { Order } from './order.js';
import type { OrderCopies } from './order-copies.js';
import { orderEvents, ordersChanged, stepsSince } from './order-events.js';
import { lockOrders, updateOrders } from './order-rows.js';

export interface Moment {
  nowMs: number;
  /** Whether a cancelled order could take its stock and claims again. */
  fits(order: Order): boolean;
}

/** Has no side effects, as it is called more than once. Returns the same order for no change. */
export type Decision = (order: Order, moment: Moment) => Order | Refusal;

interface Change {
  id: string;
  decide: Decision;
}

type Outcome = Order | Refusal | null;

export interface OrderChangesParts {
  platform: Platform;
  settings: Settings;
  copies: OrderCopies;
  stockLevels: StockLevels;
  /** Null outside a cluster. */
  queue: QueueIntake | null;
}

export const orderNotFound = (): Refusal => notFound('order', []);

function decideAll(
  orders: Map<string, Order>,
  changes: Change[],
  moment: Moment,
  move: (before: Order, after: Order) => void,
): Outcome[] {
  return changes.map(({ id, decide }) => {
    const before = orders.get(id);
    if (!before) return null;
    const after = decide(before, moment);
    if (after instanceof Refusal || after === before) return after;
    move(before, after);
    orders.set(id, after);
    return after;
  });
}

/** Rehearses the batch to lock only what it moves: a payment then never waits for a hot variant. */
function lockWhatMoves(
  tx: Transaction,
  orders: Map<string, Order>,
  changes: Change[],
  nowMs: number,
): Promise<Books> {
  const variantIds: string[] = [];
  const tallyKeys: string[] = [];
  decideAll(new Map(orders), changes, { nowMs, fits: () => true }, (before, after) => {
    const { stock, tallies } = movesBetween(before, after);
    variantIds.push(...stock.map(({ variantId }) => variantId));
    tallyKeys.push(...tallies.map(({ key }) => key));
  });
  return Books.lock(tx, variantIds, tallyKeys);
}

/** Commits changes to stored orders a batch at a time, in the order that they were asked for. */
export class OrderChanges {
  readonly #parts: OrderChangesParts;
  readonly #batcher: Batcher<Change, Promise<Outcome>>;

  constructor(parts: OrderChangesParts) {
    this.#parts = parts;
    this.#batcher = new Batcher({
      maxBatch: parts.settings.ORDER_BATCH_SIZE,
      isItemFault: isDataError,
      run: async (changes) => {
        const done = await transact(parts.platform.db, (tx) => this.#commit(tx, changes));
        // Callers wait for this, but the next batch need not.
        const announced = this.#announce(done.changed, done.stock);
        return done.outcomes.map((outcome) => announced.then(() => outcome));
      },
    });
  }

  async apply(id: string, decide: Decision): Promise<Order | Refusal> {
    if (!isUuid(id)) return orderNotFound();
    if (this.#batcher.waiting >= this.#parts.settings.ORDER_QUEUE_LIMIT) {
      return tryAgain('Too many orders are being changed.');
    }
    const outcome = await this.#batcher.add({ id, decide });
    if (outcome || !this.#parts.queue) return outcome ?? orderNotFound();
    await this.#parts.queue.storeIfQueued(id);
    return (await this.#batcher.add({ id, decide })) ?? orderNotFound();
  }

  drained(): Promise<void> {
    return this.#batcher.drained();
  }

  async #commit(tx: Transaction, changes: Change[]) {
    const { events } = this.#parts.platform;
    const stored = await lockOrders(
      tx,
      changes.map(({ id }) => id),
    );
    const nowMs = Date.now();
    const books = await lockWhatMoves(tx, stored, changes, nowMs);
    const latest = new Map(stored);
    const moment = { nowMs, fits: (order: Order) => books.obstacle(order) === null };
    const outcomes = decideAll(latest, changes, moment, (before, after) =>
      books.move(before, after),
    );
    const pairs = [...stored.values()]
      .map((before) => [before, latest.get(before.id) ?? before] as const)
      .filter(([before, after]) => before !== after);
    const changed = pairs.map(([, after]) => after);
    const steps = pairs.flatMap((pair) => stepsSince(...pair));
    if (changed.length > 0) await updateOrders(tx, changed);
    if (steps.length > 0) await events.publish(tx, orderEvents, { steps });
    // An event each, so that one that the provider keeps refusing is retried and kept alone.
    for (const job of pairs.flatMap((pair) => providerJobs(...pair))) {
      await events.publish(tx, providerWork, job);
    }
    return { outcomes, changed, stock: await books.save(tx, events) };
  }

  async #announce(changed: Order[], stock: StockChanges): Promise<void> {
    if (changed.length === 0) return;
    const { copies, stockLevels, platform } = this.#parts;
    await Promise.all([copies.changed(changed), stockLevels.announce(stock)]);
    platform.signals.send(
      ordersChanged,
      changed.map(({ id }) => id),
    );
  }
}
