import type { Queryable } from '../database/database.js';

export interface Topic<Payload> {
  readonly name: string;
  readonly consumers: readonly string[];
  readonly payload?: Payload;
}

/** Events come at least once and in any order. When a batch throws, each is retried alone. */
export type Handler<Payload> = (payloads: Payload[]) => Promise<void>;

export interface SubscribeOptions {
  /** The most events in one call. 50 by default; use a few for events that are batches. */
  batchSize?: number;
  /** A pause after each batch, for work that must not crowd out requests. */
  throttleMs?: number;
}

export interface QueueDepth {
  topic: string;
  consumer: string;
  /** Not yet handled, retries included. */
  waiting: number;
  dead: number;
  /** The age of the oldest waiting event, or 0. */
  oldestSeconds: number;
}

/** An event that failed every attempt. */
export interface DeadLetter {
  id: number;
  topic: string;
  consumer: string;
  /** The start of its JSON. */
  payload: string;
  attempts: number;
  error: string;
  failedAt: Date;
}

export interface Events {
  /** Writes an event for each payload to the outbox. They must be JSON, of at most a few megabytes. */
  publish<Payload>(
    tx: Queryable,
    topic: Topic<Payload>,
    ...payloads: NoInfer<Payload>[]
  ): Promise<void>;
  /** Each consumer of a topic has its own lane, so a backlog in one never holds up another. */
  subscribe<Payload>(
    topic: Topic<Payload>,
    consumer: string,
    handler: Handler<Payload>,
    options?: SubscribeOptions,
  ): void;
  /** Starts on what another thread has committed, which would else wait for the next sweep. */
  wake(): Promise<void>;
  /** Resolves once earlier events, and those they caused, are handled. Never call in a handler. */
  settled(): Promise<void>;
  queues(): Promise<QueueDepth[]>;
  /** Lists among `queues` a backlog that bypasses the outbox. It is left out while `measure` fails. */
  reportQueue(measure: () => Promise<QueueDepth>): void;
  /** Oldest first. */
  deadLetters(page: { first: number; afterId?: number }): Promise<DeadLetter[]>;
  /** Queues these dead letters again, or all of them, and returns how many. */
  replay(ids?: readonly number[]): Promise<number>;
  /** Starts relaying. Only a worker also runs the handlers. */
  start(worker: boolean): Promise<void>;
  /** Lets running handlers finish. */
  stop(): Promise<void>;
}
