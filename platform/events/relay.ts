import type { Logger } from 'pino';
import { messageOf } from '../log.js';
import type { Transport } from './delivery.js';
import { type Lane, laneName, type Outbox } from './outbox.js';

const SWEEP_MS = 1000;

/** Drains each lane as soon as a commit wakes it. A sweep finds retries and what a crash left. */
export class Relay {
  readonly #outbox: Outbox;
  readonly #transport: Transport;
  readonly #log: Logger;
  readonly #draining = new Map<string, Promise<void>>();
  readonly #woken = new Set<string>();
  #sweeper: NodeJS.Timeout | null = null;

  constructor(outbox: Outbox, transport: Transport, log: Logger) {
    this.#outbox = outbox;
    this.#transport = transport;
    this.#log = log;
  }

  get running(): boolean {
    return this.#sweeper !== null;
  }

  async start(worker: boolean): Promise<void> {
    await this.#transport.start(worker);
    this.#sweeper = setTimeout(() => this.#sweep(), SWEEP_MS);
    await this.#sweep();
  }

  wake(lane: Lane, sweeping = false): void {
    if (!this.running) return;
    const name = laneName(lane);
    this.#woken.add(name);
    if (!this.#draining.has(name)) this.#draining.set(name, this.#drain(lane, sweeping));
  }

  async stop(): Promise<void> {
    if (this.#sweeper) clearTimeout(this.#sweeper);
    this.#sweeper = null;
    await Promise.all(this.#draining.values());
    await this.#transport.stop();
  }

  async #drain(lane: Lane, sweeping: boolean): Promise<void> {
    const name = laneName(lane);
    try {
      // A commit during a read may have been too late for it, so a wake-up earns one more read.
      while (this.running && this.#woken.delete(name)) {
        if (await this.#transport.relay(lane, sweeping)) this.#woken.add(name);
      }
    } catch (error) {
      this.#log.warn({ queue: name, reason: messageOf(error) }, 'events are waiting');
    } finally {
      this.#draining.delete(name);
    }
  }

  /** Never rejects. */
  async wakeAll(sweeping = false): Promise<void> {
    try {
      for (const lane of await this.#outbox.dueLanes()) this.wake(lane, sweeping);
    } catch (error) {
      this.#log.warn({ reason: messageOf(error) }, 'the outbox is unreachable');
    }
  }

  async #sweep(): Promise<void> {
    await this.wakeAll(true);
    this.#sweeper?.refresh();
  }
}
