import type { Logger } from 'pino';

/** Undoes the steps of a start-up in reverse. A step that fails does not stop the rest. */
export class Teardown {
  readonly #steps: (() => unknown)[] = [];
  readonly #log: Logger;

  private constructor(log: Logger) {
    this.#log = log;
  }

  /** When `start` throws, what it had started is stopped. */
  static async build<Result>(
    log: Logger,
    start: (teardown: Teardown) => Promise<Result>,
  ): Promise<Result> {
    const teardown = new Teardown(log);
    try {
      return await start(teardown);
    } catch (error) {
      await teardown.run();
      throw error;
    }
  }

  add(step: () => unknown): void {
    this.#steps.push(step);
  }

  async run(): Promise<void> {
    for (const step of this.#steps.splice(0).reverse()) {
      try {
        await step();
      } catch (err) {
        this.#log.warn({ err }, 'a shutdown step failed');
      }
    }
  }
}
