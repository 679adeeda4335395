import { sql } from 'drizzle-orm';
import { bigserial, boolean, index, integer, pgSchema, text, timestamp } from 'drizzle-orm/pg-core';

export const platformSchema = pgSchema('platform');

/** One row for each consumer of an event, kept until that consumer has handled it. */
export const outbox = platformSchema.table(
  'outbox',
  {
    id: bigserial('id', { mode: 'number' }).primaryKey(),
    topic: text('topic').notNull(),
    consumer: text('consumer').notNull(),
    // Text rather than jsonb, which would parse it again and refuse some strings.
    payload: text('payload').notNull(),
    trace: text('trace'),
    createdAt: timestamp('created_at', { withTimezone: true }).notNull().defaultNow(),
    attempts: integer('attempts').notNull().default(0),
    dueAt: timestamp('due_at', { withTimezone: true }).notNull().defaultNow(),
    sent: boolean('sent').notNull().default(false),
    error: text('error'),
    deadAt: timestamp('dead_at', { withTimezone: true }),
  },
  (table) => [
    index('outbox_lane').on(table.topic, table.consumer, table.id).where(sql`dead_at is null`),
  ],
);
