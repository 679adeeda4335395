import { and, inArray, lt, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Platform } from '#platform/platform';
import { Ticker } from '#platform/ticker';
import { auditEntries } from './storage/operations-tables.js';

const BATCH = 5000;
const BUSY_PAUSE_MS = 100;
const IDLE_PAUSE_MS = 60 * 60_000;

const settingsShape = z.object({
  AUDIT_RETENTION_DAYS: z.coerce.number().int().min(1).max(36_500).optional(),
});

/** Deletes old entries of the audit log. Null unless the shop has asked for that. */
export function retentionClock({ db, log, settings }: Platform): Ticker | null {
  const days = settings(settingsShape).AUDIT_RETENTION_DAYS;
  if (days === undefined) return null;
  const { id, at } = auditEntries;
  return new Ticker(log, 'audit retention', async () => {
    // Ids rise with time, so the oldest entries are found with no index on it.
    const oldest = db.select({ id }).from(auditEntries).orderBy(id).limit(BATCH);
    const lapsed = lt(at, sql`now() - ${days} * interval '1 day'`);
    const { rowCount } = await db.delete(auditEntries).where(and(inArray(id, oldest), lapsed));
    return rowCount ? BUSY_PAUSE_MS : IDLE_PAUSE_MS;
  });
}
