import type { ExecutionResult, GraphQLError } from 'graphql';

export function failedEvent(failure: unknown): ExecutionResult {
  return { errors: [failure as GraphQLError], data: null };
}

/**
 * Maps a stream's events, and ends it with one more event if it fails. Unlike a generator function,
 * it passes `return` on at once rather than after the next event.
 */
export function mapEvents<From, To>(
  source: AsyncIterable<From>,
  map: (event: From) => To,
  mapFailure: (failure: unknown) => To,
): AsyncGenerator<To, void, void> {
  const iterator = source[Symbol.asyncIterator]();
  const end = { done: true, value: undefined } as const;
  let failed = false;
  const stop = async (): Promise<typeof end> => {
    await iterator.return?.();
    return end;
  };
  return {
    async next() {
      if (failed) return end;
      try {
        const step = await iterator.next();
        return step.done ? end : { value: map(step.value) };
      } catch (failure) {
        failed = true;
        return { value: mapFailure(failure) };
      }
    },
    return: stop,
    throw: stop,
    [Symbol.asyncIterator]() {
      return this;
    },
  } as AsyncGenerator<To, void, void>;
}
