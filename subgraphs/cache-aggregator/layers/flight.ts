import type { Reading } from './origin.js';

/** How long a reader waits, counted from the start of the flight so that latecomers wait less. */
export interface Patience {
  readonly ms: number;
  /** False to give up as soon as the stored layers have been read. */
  readonly forUpstream: boolean;
}

/** One pass down the layers for one key. All its readers share it, and it outlives their patience. */
export class Flight<Data> {
  readonly #startedAt = performance.now();
  readonly #waits = new Map<Patience, { answer: Promise<Reading<Data> | null>; end: () => void }>();
  #best: Reading<Data> | null = null;
  #stage: 'stored' | 'upstream' | 'answered' = 'stored';

  /** Keeps the newest old copy, for readers that nothing better reaches in time. */
  offer(reading: Reading<Data>): void {
    if (!this.#best || reading.copy.fetchedAt > this.#best.copy.fetchedAt) this.#best = reading;
  }

  get best(): Reading<Data> | null {
    return this.#best;
  }

  turnToUpstream(): void {
    if (this.#stage === 'stored') this.#stage = 'upstream';
    for (const [patience, wait] of this.#waits) if (!patience.forUpstream) wait.end();
  }

  answer(reading: Reading<Data> | null): void {
    this.#best = reading;
    this.#stage = 'answered';
    for (const wait of this.#waits.values()) wait.end();
  }

  wait(patience: Patience): Promise<Reading<Data> | null> {
    const leftMs = this.#startedAt + patience.ms - performance.now();
    const over =
      this.#stage === 'answered' || (this.#stage === 'upstream' && !patience.forUpstream);
    if (over || leftMs <= 0) return Promise.resolve(this.#best);
    const waiting = this.#waits.get(patience);
    if (waiting) return waiting.answer;
    let end = () => {};
    const answer = new Promise<Reading<Data> | null>((resolve) => {
      const timer = setTimeout(() => end(), leftMs);
      end = () => {
        clearTimeout(timer);
        resolve(this.#best);
      };
    });
    this.#waits.set(patience, { answer, end });
    return answer;
  }
}
