import type { Connection } from 'rabbitmq-client';
import type { QueueDepth, Topic } from '#platform/events/events';
import { consumeBatches } from '#platform/events/rabbit/consumer';
import { ConfirmedPublisher } from '#platform/events/rabbit/publisher';
import { type QueueDeclaration, quorumQueue } from '#platform/events/rabbit/queue';
import type { Platform } from '#platform/platform';
import type { Order } from '../orders/order.js';
import { ordersChanged } from '../orders/order-events.js';
import { sum } from '../pricing/amounts.js';
import { Batcher } from '../support/batcher.js';
import { PLACING_DEADLINE_MS, withinDeadline } from '../support/deadline.js';
import { Refusal, tryAgain } from '../support/refusal.js';
import type { Admission } from './admission.js';
import type { Allocator } from './allocator.js';
import type { QueuedOrders } from './queued-orders.js';

const PARTITIONS = 4;
const PARTITION_BYTES = 256 * 1024 * 1024;
const ORDERS_IN_A_MESSAGE = 200;
const MESSAGES_IN_A_BATCH = 10;

/** A message that could not be stored. It is retried here, then kept as a dead letter for replay. */
const unstorable: Topic<{ body: string }> = { name: 'order.unstorable', consumers: ['order'] };

export interface QueueIntakeParts {
  platform: Platform;
  amqp: Connection;
  allocator: Allocator;
  admission: Admission;
  queued: QueuedOrders;
}

/** `first` is false when an order with this id had been accepted before. */
type Acceptance = { first: boolean } | Refusal;

const parse = (body: string): Order[] => JSON.parse(body);

/** Accepts orders into RabbitMQ with no database, and feeds them to the allocator. */
export class QueueIntake {
  readonly #parts: QueueIntakeParts;
  readonly #partitions: { queue: QueueDeclaration; batcher: Batcher<Order, Acceptance> }[];
  readonly #consumers: { close(): Promise<void> }[] = [];
  #publisher: ConfirmedPublisher | null = null;

  constructor(parts: QueueIntakeParts) {
    this.#parts = parts;
    this.#partitions = Array.from({ length: PARTITIONS }, (_, partition) => {
      const queue = quorumQueue(`${parts.platform.config.namespace}.order.intake.${partition}`, {
        'x-max-length-bytes': PARTITION_BYTES,
        'x-overflow': 'reject-publish',
      });
      const run = (orders: Order[]): Promise<Acceptance[]> => this.#publish(queue, orders);
      return { queue, batcher: new Batcher({ maxBatch: ORDERS_IN_A_MESSAGE, run }) };
    });
    parts.platform.events.subscribe(unstorable, 'order', (events) =>
      this.#store(events.flatMap(({ body }) => parse(body))),
    );
    parts.platform.events.reportQueue(() => this.#depth());
  }

  accept(order: Order): Promise<Acceptance> {
    const partition = this.#partitions[Number.parseInt(order.id.slice(0, 2), 16) % PARTITIONS];
    if (!partition) throw new Error(`The order id ${order.id} is not hexadecimal.`);
    return partition.batcher.add(order);
  }

  /** Lets a buyer act on an order without waiting for its turn. Its message then changes nothing. */
  async storeIfQueued(id: string): Promise<void> {
    const [order] = await this.#parts.queued.read([id]);
    if (order) await this.#store([order]);
  }

  /** Workers consume whatever the intake is, so that switching it strands no order. */
  consume(): void {
    const { amqp, platform } = this.#parts;
    for (const { queue } of this.#partitions) {
      const handle = async (messages: { body: string }[]): Promise<void> => {
        await Promise.all(messages.map(({ body }) => this.#consume(body)));
      };
      const options = { queue, handle, batchSize: MESSAGES_IN_A_BATCH, log: platform.log };
      this.#consumers.push(consumeBatches(amqp, options));
    }
  }

  async close(): Promise<void> {
    await Promise.all(this.#partitions.map(({ batcher }) => batcher.drained()));
    await Promise.all([this.#publisher, ...this.#consumers].map((end) => end?.close()));
  }

  /** The broker counts messages, not the orders in them, and only those that no worker holds. */
  async #depth(): Promise<QueueDepth> {
    const { amqp } = this.#parts;
    if (!amqp.ready) throw new Error('RabbitMQ is unreachable.');
    const declaring = this.#partitions.map(({ queue }) => amqp.queueDeclare(queue));
    const waiting = sum(
      await withinDeadline(Promise.all(declaring)),
      (queue) => queue.messageCount,
    );
    return { topic: 'order.intake', consumer: 'order', waiting, dead: 0, oldestSeconds: 0 };
  }

  async #publish(queue: QueueDeclaration, orders: Order[]): Promise<Acceptance[]> {
    const { amqp, platform, queued, admission } = this.#parts;
    this.#publisher ??= new ConfirmedPublisher(amqp);
    try {
      await this.#publisher.send(queue, JSON.stringify(orders), { timeoutMs: PLACING_DEADLINE_MS });
      // Only after the broker has confirmed, so that a record always stands for a durable order.
      return (await queued.record(orders)).map((first) => ({ first }));
    } catch (err) {
      platform.log.warn({ err, orders: orders.length }, 'the order queue did not confirm');
      for (const order of orders) admission.settle(order, null);
      return orders.map(() => tryAgain('The order queue is full or unreachable.'));
    }
  }

  async #consume(body: string): Promise<void> {
    const { db, events } = this.#parts.platform;
    try {
      await this.#store(parse(body));
    } catch {
      // In an outage this fails too, and the message stays in the queue.
      await events.publish(db, unstorable, { body });
    }
  }

  async #store(orders: Order[]): Promise<void> {
    const { platform, allocator, admission, queued } = this.#parts;
    const store = async (order: Order, at: number): Promise<Order> => {
      const sent = orders[at]!;
      const allocation = await allocator.allocate(order, true);
      admission.settle(order, allocation);
      if (sent.fingerprint !== order.fingerprint) admission.settle(sent, null);
      if (allocation instanceof Refusal) throw new Error(`A queued order: ${allocation.message}`);
      return allocation.order;
    };
    const answered = await queued.firstOfEach(orders);
    await queued.retire(await Promise.all(answered.map(store)));
    platform.signals.send(
      ordersChanged,
      orders.map(({ id }) => id),
    );
  }
}
