/** As `Promise.all`, but synchronous when every value is. */
export function whenAll<Value, Answer>(
  values: (Value | Promise<Value>)[],
  then: (values: Value[]) => Answer,
): Answer | Promise<Answer> {
  if (values.some((value) => value instanceof Promise)) return Promise.all(values).then(then);
  return then(values as Value[]);
}

/** As `then`, but synchronous when the value is. */
export function whenReady<Value, Answer>(
  value: Value | Promise<Value>,
  then: (value: Value) => Answer,
): Answer | Promise<Answer> {
  return value instanceof Promise ? value.then(then) : then(value);
}
