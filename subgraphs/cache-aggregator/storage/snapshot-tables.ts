import { bigint, index, integer, text, timestamp } from 'drizzle-orm/pg-core';
import { namespace } from './namespace.js';

export const snapshots = namespace.table(
  'snapshots',
  {
    key: text('key').primaryKey(),
    source: text('source').notNull(),
    tags: text('tags').array().notNull(),
    itemIds: text('item_ids').array().notNull(),
    json: text('json').notNull(),
    bytes: integer('bytes').notNull(),
    fingerprint: text('fingerprint').notNull(),
    declaration: text('declaration').notNull(),
    fetchedAt: timestamp('fetched_at', { withTimezone: true }).notNull(),
    accessedAt: timestamp('accessed_at', { withTimezone: true }).notNull(),
    accessCount: bigint('access_count', { mode: 'number' }).notNull().default(1),
  },
  (table) => [index('snapshots_by_item').using('gin', table.itemIds)],
);

/** Recent purges, against which a write that was fetched before one of them is checked. */
export const purges = namespace.table('purges', {
  id: integer('id').primaryKey().generatedAlwaysAsIdentity(),
  source: text('source'),
  key: text('key'),
  tag: text('tag'),
});
