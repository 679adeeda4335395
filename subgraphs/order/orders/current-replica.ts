import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import type { Database } from '#platform/database/database';
import type { Platform } from '#platform/platform';
import { withinDeadline } from '../support/deadline.js';

const CHECKS = 5;
const CHECK_PAUSE_MS = 10;

/** The replica once it holds everything committed until now; the primary if it lags or is down. */
export async function currentReplica({ db, replica, log }: Platform): Promise<Database> {
  if (replica === db) return db;
  const { rows } = await db.execute(sql`select pg_current_wal_flush_lsn() as position`);
  const replayed = sql`select 1 where pg_last_wal_replay_lsn() >= ${rows[0]?.position}::pg_lsn`;
  try {
    for (let check = 0; check < CHECKS; check++) {
      if ((await withinDeadline(replica.execute(replayed).execute())).rowCount) return replica;
      await sleep(CHECK_PAUSE_MS);
    }
  } catch (err) {
    log.debug({ err }, 'reading orders without the replica');
  }
  return db;
}
