import { TimeoutStrategy, timeout } from 'cockatiel';

/** The longest that placing an order waits for any one outside call. */
export const PLACING_DEADLINE_MS = 1000;

const policy = timeout(PLACING_DEADLINE_MS, TimeoutStrategy.Aggressive);

export function withinDeadline<Result>(work: Promise<Result>): Promise<Result> {
  return policy.execute(() => work);
}
