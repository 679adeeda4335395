import { LRUCache } from 'lru-cache';
import { isPromise, type MaybePromise } from '#platform/maybe-promise';
import type { Answer, Delivery } from '../http/answer.js';

const MAX_BYTES = 32 * 1024 * 1024;
const MAX_ANSWER_BYTES = 2 * 1024 * 1024;
const ENTRY_BYTES = 500;

interface Entry {
  readonly answer: Answer;
  /** When its execution began: no part of the answer is older. */
  readonly readAt: number;
  readonly expiresAt: number;
}

/** Anonymous answers, kept briefly, and the executions that are producing them. */
export class AnswerCache {
  readonly #maxSeconds: number;
  readonly #entries = new LRUCache<string, Entry>({
    maxSize: MAX_BYTES,
    maxEntrySize: MAX_ANSWER_BYTES,
    sizeCalculation: ({ answer }, key) => 2 * (answer.body.length + key.length) + ENTRY_BYTES,
  });
  readonly #running = new Map<string, Promise<Answer>>();

  constructor(maxSeconds: number) {
    this.#maxSeconds = maxSeconds;
  }

  /** Only for an operation that is known to be public. */
  find(key: string): MaybePromise<Delivery> | undefined {
    const entry = this.#entries.get(key);
    const now = performance.now();
    if (entry && entry.expiresAt > now) {
      return { answer: entry.answer, source: 'hit', ageSeconds: (now - entry.readAt) / 1000 };
    }
    return this.#running.get(key)?.then((answer) => ({ answer, source: 'shared', ageSeconds: 0 }));
  }

  fill(key: string, produce: () => MaybePromise<Answer>): MaybePromise<Delivery> {
    const readAt = performance.now();
    const running = produce();
    if (!isPromise(running)) return this.#keep(key, running, readAt);
    this.#running.set(key, running);
    // An execution that a change overtook is no longer listed, and its answer is not kept.
    const finish = (): boolean => this.#running.get(key) === running && this.#running.delete(key);
    return running.then(
      (answer) =>
        finish() ? this.#keep(key, answer, readAt) : { answer, source: 'miss', ageSeconds: 0 },
      (error) => {
        finish();
        throw error;
      },
    );
  }

  clear(): void {
    if (this.#entries.size > 0) this.#entries.clear();
    this.#running.clear();
  }

  #keep(key: string, answer: Answer, readAt: number): Delivery {
    const seconds = Math.min(answer.policy.maxAge, this.#maxSeconds);
    if (seconds > 0) this.#entries.set(key, { answer, readAt, expiresAt: readAt + seconds * 1000 });
    return { answer, source: 'miss', ageSeconds: 0 };
  }
}
