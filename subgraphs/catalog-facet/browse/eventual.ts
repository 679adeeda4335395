/** What is already in memory comes with no promise, since promises dominate a page's cost. */
export type Eventual<Value> = Value | Promise<Value>;

export function after<Value, Next>(
  value: Eventual<Value>,
  next: (value: Value) => Eventual<Next>,
): Eventual<Next> {
  return value instanceof Promise ? value.then(next) : next(value);
}

export function all<Value>(values: Eventual<Value>[]): Eventual<Value[]> {
  return values.some((value) => value instanceof Promise)
    ? Promise.all(values)
    : (values as Value[]);
}
