import { setImmediate } from 'node:timers/promises';

/** Does `work` while the database is busy with a statement. Resolves when both are done. */
export async function meanwhile<Result>(
  statement: Promise<unknown>,
  work: () => Result,
): Promise<Result> {
  // The driver needs a turn of the event loop to send the statement.
  const [, result] = await Promise.all([statement, setImmediate().then(work)]);
  return result;
}
