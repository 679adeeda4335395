import { setTimeout as sleep } from 'node:timers/promises';

/** Repeats a check until it stops throwing, and returns what it returned. */
export async function eventually<Result>(check: () => Result, timeoutMs = 30_000) {
  const giveUpAt = Date.now() + timeoutMs;
  for (let pauseMs = 5; ; pauseMs = Math.min(pauseMs * 1.5, 200)) {
    try {
      return await check();
    } catch (error) {
      if (Date.now() > giveUpAt) throw error;
      await sleep(pauseMs);
    }
  }
}
