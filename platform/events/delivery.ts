import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import { messageOf } from '../log.js';
import { traced } from '../tracing.js';
import type { Handler } from './events.js';
import { type Lane, laneName, type Outbox, type StoredEvent } from './outbox.js';

export interface Subscription extends Lane {
  handler: Handler<unknown>;
  batchSize: number;
  throttleMs: number;
}

/** Throws only when the database is unreachable, so an outage uses up no event's attempts. */
export type Deliver = (subscription: Subscription, events: StoredEvent[]) => Promise<void>;

/** How outbox rows reach their handlers: in process, or through RabbitMQ. */
export interface Transport {
  start(worker: boolean): Promise<void>;
  /** Moves one batch on, and says whether there was any. */
  relay(lane: Lane, sweeping: boolean): Promise<boolean>;
  stop(): Promise<void>;
}

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 10 * 60_000;

export function createDeliver(outbox: Outbox, maxAttempts: number, log: Logger): Deliver {
  async function recordFailure(lane: Lane, event: StoredEvent, err: unknown): Promise<void> {
    const attempt = event.attempts + 1;
    const dead = attempt >= maxAttempts;
    const retryInMs = Math.min(FIRST_RETRY_MS * 2 ** event.attempts, LONGEST_RETRY_MS);
    await outbox.fail(lane, event, messageOf(err), dead ? undefined : retryInMs);
    log.error({ err, queue: laneName(lane), attempt, dead }, 'an event handler failed');
  }

  async function attempt(subscription: Subscription, events: StoredEvent[]): Promise<void> {
    const [first] = events;
    try {
      const payloads = events.map((event): unknown => JSON.parse(event.payload));
      const handle = (): Promise<void> => subscription.handler(payloads);
      const attributes = { 'messaging.batch.message_count': events.length };
      await traced(`process ${laneName(subscription)}`, attributes, handle, first?.trace);
    } catch (error) {
      if (first && events.length === 1) return recordFailure(subscription, first, error);
      for (const event of events) await attempt(subscription, [event]);
      return;
    }
    await outbox.remove(events);
  }

  return async (subscription, events) => {
    await attempt(subscription, events);
    if (subscription.throttleMs > 0) await sleep(subscription.throttleMs);
  };
}

export function localTransport(
  outbox: Outbox,
  subscriptions: ReadonlyMap<string, Subscription>,
  deliver: Deliver,
): Transport {
  let working = false;
  return {
    async start(worker) {
      working = worker;
    },
    async relay(lane) {
      const subscription = subscriptions.get(laneName(lane));
      if (!subscription || !working) return false;
      const events = await outbox.read(lane, subscription.batchSize);
      if (events.length > 0) await deliver(subscription, events);
      return events.length > 0;
    },
    async stop() {},
  };
}
