import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Connection } from 'rabbitmq-client';
import type { Config } from '../config.js';
import { afterCommit, type Database } from '../database/database.js';
import { outbox as outboxTable } from '../storage/outbox-tables.js';
import { currentTrace } from '../tracing.js';
import { createDeliver, localTransport, type Subscription } from './delivery.js';
import type { Events, Handler, QueueDepth } from './events.js';
import { laneName, Outbox } from './outbox.js';
import { RabbitTransport } from './rabbit/transport.js';
import { Relay } from './relay.js';

const DEFAULT_BATCH_SIZE = 50;
// A busy shop's outbox is never empty, so settling follows chains of events only this far.
const SETTLED_CHAIN_LENGTH = 6;
const SETTLED_MAX_ATTEMPTS = 3;
const SETTLED_MAX_POLL_MS = 100;

async function settle(outbox: Outbox, relay: Relay): Promise<void> {
  await relay.wakeAll();
  for (let link = 0; link < SETTLED_CHAIN_LENGTH; link++) {
    const newest = await outbox.newestPending(SETTLED_MAX_ATTEMPTS);
    if (newest === null) return;
    let pollMs = 2;
    do {
      await sleep(pollMs);
      if (!relay.running) throw new Error('The process stopped before its events were handled.');
      pollMs = Math.min(pollMs * 1.5, SETTLED_MAX_POLL_MS);
    } while ((await outbox.newestPending(SETTLED_MAX_ATTEMPTS, newest)) !== null);
  }
}

export function createEvents(
  config: Config,
  db: Database,
  amqp: Connection | null,
  log: Logger,
): Events {
  const outbox = new Outbox(db);
  const subscriptions = new Map<string, Subscription>();
  const otherQueues: (() => Promise<QueueDepth>)[] = [];
  const deliver = createDeliver(outbox, config.eventMaxAttempts, log);
  const transport = amqp
    ? new RabbitTransport({
        amqp,
        namespace: config.namespace,
        outbox,
        subscriptions,
        deliver,
        log,
      })
    : localTransport(outbox, subscriptions, deliver);
  const relay = new Relay(outbox, transport, log);

  return {
    async publish(tx, topic, ...payloads) {
      if (payloads.length === 0) return;
      const trace = currentTrace();
      const events = payloads.map((payload) => ({ payload: JSON.stringify(payload), trace }));
      const lanes = topic.consumers.map((consumer) => ({ topic: topic.name, consumer }));
      await tx
        .insert(outboxTable)
        .values(lanes.flatMap((lane) => events.map((event) => ({ ...lane, ...event }))));
      for (const lane of lanes) afterCommit(tx, () => relay.wake(lane));
    },
    subscribe(topic, consumer, handler, { batchSize = DEFAULT_BATCH_SIZE, throttleMs = 0 } = {}) {
      const lane = { topic: topic.name, consumer };
      if (!topic.consumers.includes(consumer) || subscriptions.has(laneName(lane))) {
        throw new Error(`${topic.name} must list ${consumer}, which may subscribe once.`);
      }
      const subscription = { ...lane, handler: handler as Handler<unknown>, batchSize, throttleMs };
      subscriptions.set(laneName(lane), subscription);
    },
    async queues() {
      const idle = [...subscriptions.values()].map(({ topic, consumer }) => {
        return { topic, consumer, waiting: 0, dead: 0, oldestSeconds: 0 };
      });
      const others = await Promise.all(otherQueues.map((measure) => measure().catch(() => [])));
      const depths = [...idle, ...(await outbox.depths()), ...others.flat()];
      return [...new Map(depths.map((depth) => [laneName(depth), depth])).values()];
    },
    reportQueue: (measure) => void otherQueues.push(measure),

    async replay(ids) {
      const revived = await outbox.revive(ids);
      for (const lane of revived) relay.wake(lane);
      return revived.length;
    },
    deadLetters: ({ first, afterId = 0 }) => outbox.deadLetters(first, afterId),
    wake: () => relay.wakeAll(),
    settled: () => settle(outbox, relay),
    start: (worker) => relay.start(worker),
    stop: () => relay.stop(),
  };
}
