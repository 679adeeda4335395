import { setImmediate as nextTurn } from 'node:timers/promises';

export interface BatcherOptions<Item, Result> {
  maxBatch: number;
  /** Answers in the order of `items`. */
  run(items: Item[]): Promise<Result[]>;
  /** Whether one item may have caused this error. The batch is then split until it stands alone. */
  isItemFault?(error: unknown): boolean;
}

interface Waiting<Item, Result> {
  item: Item;
  resolve(result: Result): void;
  reject(error: unknown): void;
}

/** Runs whatever is waiting as one batch, in order of arrival. When idle it waits for no timer. */
export class Batcher<Item, Result> {
  readonly #options: BatcherOptions<Item, Result>;
  readonly #waiting: Waiting<Item, Result>[] = [];
  #draining: Promise<void> | null = null;

  constructor(options: BatcherOptions<Item, Result>) {
    this.#options = options;
  }

  get waiting(): number {
    return this.#waiting.length;
  }

  add(item: Item): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ item, resolve, reject });
      this.#draining ??= this.#drain();
    });
  }

  async drained(): Promise<void> {
    await this.#draining;
  }

  async #drain(): Promise<void> {
    // Lets the other requests that arrived in this turn of the event loop join the first batch.
    await nextTurn();
    while (this.#waiting.length > 0) {
      await this.#run(this.#waiting.splice(0, this.#options.maxBatch));
    }
    this.#draining = null;
  }

  async #run(batch: Waiting<Item, Result>[]): Promise<void> {
    try {
      const results = await this.#options.run(batch.map(({ item }) => item));
      for (const [at, { resolve }] of batch.entries()) resolve(results[at] as Result);
    } catch (error) {
      if (batch.length > 1 && this.#options.isItemFault?.(error)) {
        await this.#run(batch.slice(0, batch.length >> 1));
        await this.#run(batch.slice(batch.length >> 1));
      } else {
        for (const { reject } of batch) reject(error);
      }
    }
  }
}
