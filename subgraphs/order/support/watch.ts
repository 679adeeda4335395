import { setTimeout as sleep } from 'node:timers/promises';
import type { Channel, Signals } from '#platform/signals';

/** Spaces out the updates of something that changes with every batch of a sale. */
const PAUSE_MS = 100;

/** The ids of what changed, or null when anything may have. */
export type ChangeChannel = Channel<string[] | null>;

/** Yields the value as it is now, then again whenever a change to one of `ids` has altered it. */
export function watch<Value>(
  signals: Signals,
  channel: ChangeChannel,
  ids: readonly string[],
  read: () => Promise<Value>,
): AsyncIterableIterator<Value> {
  const watched = new Set(ids);
  const changes = signals.stream(
    channel,
    (changed) => changed?.some((id) => watched.has(id)) ?? true,
  );
  let shown: string | null = null;
  const stop = async (): Promise<IteratorResult<Value>> => {
    await changes.return?.();
    return { done: true, value: undefined };
  };
  async function next(): Promise<IteratorResult<Value>> {
    for (;;) {
      if (shown !== null) {
        await sleep(PAUSE_MS);
        if ((await changes.next()).done) return stop();
      }
      const value = await read();
      const before = shown;
      shown = JSON.stringify(value);
      if (shown !== before) return { value };
    }
  }
  return {
    next: () =>
      next().catch(async (error) => {
        await stop();
        throw error;
      }),
    return: stop,
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}
