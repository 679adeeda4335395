import type { Logger } from 'pino';

const RETRY_MS = 1000;

/** Repeats background work. Each step says how many milliseconds may pass before the next. */
export class Ticker {
  readonly #log: Logger;
  readonly #name: string;
  readonly #step: () => Promise<number>;
  #timer: NodeJS.Timeout | undefined;
  #stepping: Promise<void> | null = null;
  #started = false;
  #woken = false;

  constructor(log: Logger, name: string, step: () => Promise<number>) {
    this.#log = log;
    this.#name = name;
    this.#step = step;
  }

  start(): void {
    this.#started = true;
    this.wake();
  }

  wake(): void {
    if (!this.#started) return;
    clearTimeout(this.#timer);
    this.#woken = this.#stepping !== null;
    this.#stepping ??= this.#run();
  }

  async stop(): Promise<void> {
    this.#started = false;
    await this.#stepping;
    clearTimeout(this.#timer);
  }

  async #run(): Promise<void> {
    const delayMs = await this.#step().catch((err) => {
      this.#log.warn({ err, work: this.#name }, 'background work will be tried again');
      return RETRY_MS;
    });
    this.#stepping = null;
    this.#timer = setTimeout(() => this.wake(), this.#woken ? 0 : Math.max(delayMs, 0)).unref();
  }
}
