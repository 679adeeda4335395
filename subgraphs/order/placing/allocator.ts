import type { Transaction } from '#platform/database/database';
import type { Platform } from '#platform/platform';
import { Books } from '../orders/books.js';
import type { Order, OrderLine } from '../orders/order.js';
import { type OrderStep, orderEvents, stepsSince } from '../orders/order-events.js';
import { insertOrders, readOrders } from '../orders/order-rows.js';
import { advance } from '../orders/transitions.js';
import type { Settings } from '../settings.js';
import { backorderedOf, type Stock } from '../stock/stock.js';
import type { StockLevels } from '../stock/stock-levels.js';
import { isDataError, transact } from '../storage/transaction.js';
import { Batcher } from '../support/batcher.js';
import { Refusal } from '../support/refusal.js';

interface Request {
  order: Order;
  /** The buyer has been answered already, so an order that cannot be filled is kept as cancelled. */
  acknowledged: boolean;
}

/** `fresh` is false when an earlier request had stored the order. */
export type Allocation = { order: Order; fresh: boolean } | Refusal;

export function withBackorder(line: OrderLine, stock: Stock | null | undefined): OrderLine {
  const backordered = stock ? backorderedOf(stock, line.quantity) : 0;
  return backordered > 0 ? { ...line, backordered, leadTimeDays: stock?.leadTimeDays } : line;
}

/** The only place where stock is granted. Whatever is waiting goes into one transaction. */
export class Allocator {
  readonly #platform: Platform;
  readonly #settings: Settings;
  readonly #batcher: Batcher<Request, Allocation>;

  constructor(platform: Platform, settings: Settings, stockLevels: StockLevels) {
    this.#platform = platform;
    this.#settings = settings;
    this.#batcher = new Batcher({
      maxBatch: settings.ORDER_BATCH_SIZE,
      isItemFault: isDataError,
      run: async (requests) => {
        const { allocations, stock } = await transact(platform.db, (tx) =>
          this.#commit(tx, requests),
        );
        await stockLevels.announce(stock);
        return allocations;
      },
    });
  }

  allocate(order: Order, acknowledged: boolean): Promise<Allocation> {
    return this.#batcher.add({ order, acknowledged });
  }

  drained(): Promise<void> {
    return this.#batcher.drained();
  }

  async #commit(tx: Transaction, requests: Request[]) {
    const { events } = this.#platform;
    const books = await Books.lock(
      tx,
      requests.flatMap(({ order }) => order.lines.map(({ variantId }) => variantId)),
      requests.flatMap(({ order }) => order.claims.map(({ key }) => key)),
    );
    // Read under the locks: a retry must see its own order, not the empty shelf that it left.
    const known = await readOrders(
      tx,
      requests.map(({ order }) => order.id),
    );
    const nowMs = Date.now();
    const placed: Order[] = [];
    const steps: OrderStep[] = [];
    const allocations = requests.map((request): Allocation => {
      const earlier = known.get(request.order.id);
      if (earlier) return { order: earlier, fresh: false };
      const order = this.#decide(request, books, nowMs);
      if (order instanceof Refusal) return order;
      books.move(request.order, order);
      known.set(order.id, order);
      placed.push(order);
      steps.push(...stepsSince(request.order, order));
      return { order, fresh: true };
    });
    if (placed.length > 0) {
      await insertOrders(tx, placed);
      await events.publish(tx, orderEvents, { steps });
    }
    return { allocations, stock: await books.save(tx, events) };
  }

  #decide({ order, acknowledged }: Request, books: Books, nowMs: number): Order | Refusal {
    const obstacle = books.obstacle(order);
    if (obstacle && !acknowledged) return obstacle;
    if (obstacle) {
      return advance({ ...order, cancelReason: obstacle.code }, 'cancel', nowMs, obstacle.message);
    }
    const lines = order.lines.map((line) => withBackorder(line, books.stock.get(line.variantId)));
    const expiresAtMs = nowMs + this.#settings.ORDER_HOLD_SECONDS * 1000;
    return advance({ ...order, lines, expiresAtMs }, 'allocate', nowMs);
  }
}
