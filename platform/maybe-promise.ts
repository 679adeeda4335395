/** What is already in memory comes with no promise, since promises dominate a page's cost. */
export type MaybePromise<Value> = Value | Promise<Value>;

export function isPromise<Value>(value: MaybePromise<Value>): value is Promise<Value> {
  return typeof (value as Promise<Value> | null | undefined)?.then === 'function';
}

/** Like `then`, but a value that is already there is handled at once. */
export function chain<Value, Next>(
  value: MaybePromise<Value>,
  next: (value: Value) => MaybePromise<Next>,
): MaybePromise<Next> {
  return isPromise(value) ? value.then(next) : next(value);
}

/** Calls `done` with the result of `work`, at once if it can, or `fail` with what either throws. */
export function attempt<Value>(
  work: () => MaybePromise<Value>,
  done: (value: Value) => void,
  fail: (error: Error) => void,
): void {
  try {
    const value = work();
    if (isPromise(value)) value.then(done).catch(fail);
    else done(value);
  } catch (error) {
    fail(error as Error);
  }
}

type Arrived<Values> = { -readonly [At in keyof Values]: Awaited<Values[At]> };

export function all<Values extends readonly unknown[] | []>(
  values: Values,
): MaybePromise<Arrived<Values>> {
  return values.some(isPromise) ? Promise.all(values) : (values as Arrived<Values>);
}
