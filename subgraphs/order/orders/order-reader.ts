import DataLoader from 'dataloader';
import { type Actor, requireAccount } from '#platform/identity/actor';
import type { Signals } from '#platform/signals';
import type { QueuedOrders } from '../placing/queued-orders.js';
import { withinDeadline } from '../support/deadline.js';
import { isUuid } from '../support/input.js';
import { watch } from '../support/watch.js';
import type { Order } from './order.js';
import type { OrderCopies } from './order-copies.js';
import { ordersChanged } from './order-events.js';

const MAX_BATCH = 1000;

export function mayAccess(actor: Actor, order: Order): boolean {
  return requireAccount(actor) === order.account || actor.permissions.has('orders');
}

/** The one path that reads an order by id. Reads of one moment share a batch, across requests. */
export class OrderReader {
  readonly #signals: Signals;
  readonly #loader: DataLoader<string, Order | null | Promise<Order | null>>;

  constructor(signals: Signals, copies: OrderCopies, queued: QueuedOrders | null) {
    this.#signals = signals;
    const readMany = async (ids: readonly string[]): Promise<Promise<Order | null>[]> => {
      // Read first: an order leaves the queue only after it is stored, so it is never in neither.
      const waiting = (await queued?.read(ids)) ?? [];
      const reading = copies.read(ids);
      return ids.map(async (_, at) => {
        const accepted = waiting[at];
        if (!accepted) return (await reading)[at] ?? null;
        const stored = await withinDeadline(reading).catch(() => []);
        return stored[at] ?? accepted;
      });
    };
    this.#loader = new DataLoader(readMany, {
      cache: false,
      maxBatchSize: MAX_BATCH,
      batchScheduleFn: (dispatch) => setImmediate(dispatch),
    });
  }

  async find(id: string): Promise<Order | null> {
    return isUuid(id) ? this.#loader.load(id) : null;
  }

  /** Null for someone else's order too, so that ids cannot be probed. */
  async findFor(actor: Actor, id: string): Promise<Order | null> {
    const order = actor.subject === null ? null : await this.find(id);
    return order && mayAccess(actor, order) ? order : null;
  }

  watch(actor: Actor, id: string): AsyncIterableIterator<Order | null> {
    requireAccount(actor);
    return watch(this.#signals, ordersChanged, [id], () => this.findFor(actor, id));
  }
}
