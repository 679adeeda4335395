import pg from 'pg';
import type { Database, Transaction } from '#platform/database/database';

const MAX_ATTEMPTS = 5;
const DEADLOCK = '40P01';
const UNIQUE_VIOLATION = '23505';

function sqlState(error: unknown): string | undefined {
  if (error instanceof pg.DatabaseError) return error.code;
  return error instanceof Error ? sqlState(error.cause) : undefined;
}

/** True when code or PostgreSQL choked on the values that it was given, as opposed to an outage. */
export function isDataError(error: unknown): boolean {
  if (error instanceof TypeError || error instanceof RangeError) return true;
  return /^(22|23|54)/.test(sqlState(error) ?? '');
}

/**
 * Runs `work` again when it lost a race with another server: a second run sees the winner's rows.
 * To keep such races rare, every writer locks orders, then variants, then tallies, each by key.
 */
export async function transact<Result>(
  db: Database,
  work: (tx: Transaction) => Promise<Result>,
): Promise<Result> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await db.transaction(work);
    } catch (error) {
      const state = sqlState(error);
      const raced = state === DEADLOCK || state === UNIQUE_VIOLATION;
      if (!raced || attempt === MAX_ATTEMPTS) throw error;
    }
  }
}
