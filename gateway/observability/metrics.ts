import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';

import type { QueueDepth } from '#platform/events/events';

const SECONDS = [0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 10];

/** Every label takes its values from the schema or the code, so no client can add a series. */
export class Metrics {
  readonly registry = new Registry();
  readonly operations = new Histogram({
    name: 'storegraph_operation_duration_seconds',
    help: 'Time to execute an operation, by its first root field.',
    labelNames: ['endpoint', 'field', 'outcome'],
    buckets: SECONDS,
    registers: [this.registry],
  });
  readonly refusals = new Counter({
    name: 'storegraph_refusals_total',
    help: 'Requests turned away before execution.',
    labelNames: ['code'],
    registers: [this.registry],
  });
  readonly answers = new Counter({
    name: 'storegraph_answer_cache_total',
    help: 'Anonymous queries answered from the cache (hit), by a running twin (shared) or anew (miss).',
    labelNames: ['result'],
    registers: [this.registry],
  });
  readonly #queues = new Gauge({
    name: 'storegraph_queue_events',
    help: 'Background events that are waiting or dead.',
    labelNames: ['topic', 'consumer', 'state'],
    registers: [this.registry],
  });
  #sampling = false;

  gauge(name: string, help: string, read: () => number): void {
    new Gauge({
      name,
      help,
      registers: [this.registry],
      collect() {
        this.set(read());
      },
    });
  }

  setQueues(queues: readonly QueueDepth[]): void {
    this.#queues.reset();
    for (const { topic, consumer, waiting, dead } of queues) {
      this.#queues.set({ topic, consumer, state: 'waiting' }, waiting);
      this.#queues.set({ topic, consumer, state: 'dead' }, dead);
    }
  }

  /** Process metrics sample the event loop all the time, so they begin with the first scrape. */
  scrape(): Promise<string> {
    if (!this.#sampling) collectDefaultMetrics({ register: this.registry });
    this.#sampling = true;
    return this.registry.metrics();
  }
}
