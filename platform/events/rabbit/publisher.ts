import { TimeoutStrategy, timeout } from 'cockatiel';
import type { Connection, Publisher } from 'rabbitmq-client';
import { traced } from '../../tracing.js';
import type { QueueDeclaration } from './queue.js';

export interface SendOptions {
  timeoutMs: number;
  headers?: Record<string, unknown>;
}

/** Resolves a send only once the queue has stored the message. A rejected one may still arrive. */
export class ConfirmedPublisher {
  readonly #amqp: Connection;
  readonly #publisher: Publisher;
  readonly #declared = new Map<string, Promise<unknown>>();
  readonly #returned = new Set<string | undefined>();
  #sequence = 0;

  constructor(amqp: Connection) {
    this.#amqp = amqp;
    this.#publisher = amqp.createPublisher({ confirm: true });
    // The broker confirms a message that reached no queue too, but returns it first.
    this.#publisher.on('basic.return', (message) => this.#returned.add(message.messageId));
  }

  async send(queue: QueueDeclaration, body: string, options: SendOptions): Promise<void> {
    if (!this.#amqp.ready) throw new Error('RabbitMQ is unreachable or is blocking publishers.');
    // The client has no deadline of its own, and waits for ever on a blocked broker.
    const deadline = timeout(options.timeoutMs, TimeoutStrategy.Aggressive);
    await traced(`send ${queue.queue}`, {}, () =>
      deadline.execute(() => this.#publish(queue, body, options.headers)),
    );
  }

  close(): Promise<void> {
    return this.#publisher.close();
  }

  async #publish(queue: QueueDeclaration, body: string, headers: SendOptions['headers']) {
    const name = queue.queue;
    const messageId = String(++this.#sequence);
    if (!this.#declared.has(name)) this.#declared.set(name, this.#amqp.queueDeclare(queue));
    try {
      await this.#declared.get(name);
      const envelope = { routingKey: name, durable: true, mandatory: true, messageId, headers };
      await this.#publisher.send(envelope, Buffer.from(body));
      if (this.#returned.delete(messageId)) throw new Error(`RabbitMQ has no queue ${name}.`);
    } catch (error) {
      this.#declared.delete(name);
      throw error;
    }
  }
}
