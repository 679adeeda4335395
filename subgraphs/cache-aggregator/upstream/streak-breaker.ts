import { ConsecutiveBreaker } from 'cockatiel';

/**
 * Errors come back sooner than answers, so those of a source that mostly works arrive in streaks.
 * A streak therefore opens the circuit only once no earlier call is left that could end it.
 */
export class StreakBreaker extends ConsecutiveBreaker {
  /** In the order in which they were sent. */
  readonly #awaited = new Set<Promise<unknown>>();
  #overtook = false;

  async watch<Answer>(call: Promise<Answer>): Promise<Answer> {
    this.#awaited.add(call);
    try {
      return await call;
    } finally {
      const [oldest] = this.#awaited;
      this.#overtook = oldest !== call;
      this.#awaited.delete(call);
    }
  }

  override failure(): boolean {
    return super.failure() && !this.#overtook;
  }
}
