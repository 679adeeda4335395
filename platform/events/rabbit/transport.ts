import type { Logger } from 'pino';
import type { Connection } from 'rabbitmq-client';
import type { Deliver, Subscription, Transport } from '../delivery.js';
import { type Lane, laneName, type Outbox, type StoredEvent } from '../outbox.js';
import { consumeBatches, type QueueMessage } from './consumer.js';
import { ConfirmedPublisher } from './publisher.js';
import { type QueueDeclaration, quorumQueue } from './queue.js';

const RELAY_BATCH_SIZE = 32;
const CONFIRM_TIMEOUT_MS = 4000;
const CLAIM_LEASE_MS = 5000;
const RESEND_AFTER_MS = 2 * 60_000;
// Only a crash, a shutdown or a lost connection counts: a handler that throws is retried by the outbox.
const MAX_UNFINISHED_DELIVERIES = 10;

interface Parts {
  amqp: Connection;
  namespace: string;
  outbox: Outbox;
  subscriptions: ReadonlyMap<string, Subscription>;
  deliver: Deliver;
  log: Logger;
}

function toEvent({ body, headers }: QueueMessage): StoredEvent {
  const whole = (value: unknown): number =>
    Number.isSafeInteger(Number(value)) ? Number(value) : 0;
  const trace = typeof headers.trace === 'string' ? headers.trace : null;
  return { id: whole(headers.id), payload: body, attempts: whole(headers.attempts), trace };
}

/** A row stays in the outbox until it is handled, so even a broker that loses its disk loses nothing. */
export class RabbitTransport implements Transport {
  readonly #parts: Parts;
  readonly #publisher: ConfirmedPublisher;
  readonly #consumers: { close(): Promise<void> }[] = [];
  readonly #deadQueue: QueueDeclaration;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#publisher = new ConfirmedPublisher(parts.amqp);
    this.#deadQueue = quorumQueue(`${parts.namespace}.dead-letters`);
  }

  async start(worker: boolean): Promise<void> {
    if (!worker) return;
    const { amqp, subscriptions, log } = this.#parts;
    for (const subscription of subscriptions.values()) {
      const handle = (messages: QueueMessage[]) => this.#work(subscription, messages.map(toEvent));
      const { batchSize } = subscription;
      const queue = this.#queueOf(subscription);
      this.#consumers.push(consumeBatches(amqp, { queue, batchSize, log, handle }));
    }
    const handle = (messages: QueueMessage[]) => this.#bury(messages);
    this.#consumers.push(
      consumeBatches(amqp, { queue: this.#deadQueue, batchSize: 1, log, handle }),
    );
  }

  async relay(lane: Lane, sweeping: boolean): Promise<boolean> {
    const { amqp, outbox } = this.#parts;
    if (!amqp.ready) return false;
    const queue = this.#queueOf(lane);
    // Sending again behind a backlog would only lengthen it.
    const resend = sweeping && (await amqp.queueDeclare(queue)).messageCount === 0;
    const events = await outbox.claim(lane, RELAY_BATCH_SIZE, CLAIM_LEASE_MS, resend);
    if (events.length === 0) return false;
    const send = ({ id, payload, attempts, trace }: StoredEvent): Promise<void> => {
      const headers = { ...lane, id: String(id), attempts, trace };
      return this.#publisher.send(queue, payload, { headers, timeoutMs: CONFIRM_TIMEOUT_MS });
    };
    try {
      await Promise.all(events.map(send));
    } catch (error) {
      await outbox.endClaim(events, false, 0);
      throw error;
    }
    await outbox.endClaim(events, true, RESEND_AFTER_MS);
    return true;
  }

  async stop(): Promise<void> {
    await Promise.allSettled([...this.#consumers, this.#publisher].map((part) => part.close()));
  }

  /** Puts off the resend meanwhile, or a long job would be taken for lost and run twice. */
  async #work(subscription: Subscription, events: StoredEvent[]): Promise<void> {
    const { outbox, deliver } = this.#parts;
    const putOff = () => outbox.endClaim(events, true, RESEND_AFTER_MS).catch(() => {});
    const heartbeat = setInterval(putOff, RESEND_AFTER_MS / 4).unref();
    await deliver(subscription, events).finally(() => clearInterval(heartbeat));
  }

  #queueOf(lane: Lane): QueueDeclaration {
    return quorumQueue(`${this.#parts.namespace}.${laneName(lane)}`, {
      'x-delivery-limit': MAX_UNFINISHED_DELIVERIES,
      'x-dead-letter-exchange': '',
      'x-dead-letter-routing-key': this.#deadQueue.queue,
    });
  }

  /** Files what the broker gave up on with the other dead letters, where an admin can replay it. */
  async #bury(messages: QueueMessage[]): Promise<void> {
    for (const message of messages) {
      const { topic = 'unknown', consumer = 'unknown' } = message.headers;
      const lane = { topic: String(topic), consumer: String(consumer) };
      const reason = `Workers stopped ${MAX_UNFINISHED_DELIVERIES} times while handling it.`;
      await this.#parts.outbox.fail(lane, toEvent(message), reason);
    }
  }
}
