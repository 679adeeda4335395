import { doublePrecision, integer, primaryKey, text, timestamp } from 'drizzle-orm/pg-core';
import { namespace } from './namespace.js';

const count = (name: string) => integer(name).notNull();
const instant = (name: string) => timestamp(name, { withTimezone: true });

/** Every server adds its counts to the same rows. */
export const sourceMinutes = namespace.table(
  'source_minutes',
  {
    minute: instant('minute').notNull(),
    source: text('source').notNull(),
    memory: count('memory'),
    redis: count('redis'),
    database: count('database'),
    upstream: count('upstream'),
    failed: count('failed'),
    stale: count('stale'),
    calls: count('calls'),
    failures: count('failures'),
    latencyMs: doublePrecision('latency_ms').notNull(),
    lastError: text('last_error'),
    lastErrorAt: instant('last_error_at'),
    lastSuccessAt: instant('last_success_at'),
    pausedUntil: instant('paused_until'),
  },
  (table) => [primaryKey({ columns: [table.minute, table.source] })],
);
