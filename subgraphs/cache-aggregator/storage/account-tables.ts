import { bigserial, index, jsonb, primaryKey, text, timestamp } from 'drizzle-orm/pg-core';
import type { Item } from '../aggregation/merge.js';
import { namespace } from './namespace.js';

export type ListName = 'FAVOURITES' | 'RECENTLY_VIEWED' | 'SEARCH_HISTORY';

export interface Resume {
  episode?: number | null;
  seconds: number;
}

export const listEntries = namespace.table(
  'list_entries',
  {
    owner: text('owner').notNull(),
    list: text('list').$type<ListName>().notNull(),
    /** What makes two entries of a list the same. */
    target: text('target').notNull(),
    /** Rises each time an entry moves to the top. */
    position: bigserial('position', { mode: 'number' }).notNull(),
    productId: text('product_id'),
    item: jsonb('item').$type<Item>(),
    searchText: text('search_text'),
    resume: jsonb('resume').$type<Resume>(),
    savedAt: timestamp('saved_at', { withTimezone: true }).notNull().defaultNow(),
  },
  (table) => [
    primaryKey({ columns: [table.owner, table.list, table.target] }),
    index('list_entries_in_order').on(table.owner, table.list, table.position),
  ],
);
