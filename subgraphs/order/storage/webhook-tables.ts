import { index, integer, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import type { OrderEventKind } from '../orders/order.js';
import { instant, namespace } from './namespace.js';

export const webhooks = namespace.table('webhooks', {
  id: uuid('id').primaryKey().defaultRandom(),
  url: text('url').notNull(),
  secret: text('secret').notNull(),
  events: text('events').array().$type<OrderEventKind[]>().notNull(),
  createdAt: instant('created_at').notNull().defaultNow(),
});

/** A message is deleted once delivered, so only waiting and failed ones are here. */
export const webhookMessages = namespace.table(
  'webhook_messages',
  {
    webhookId: uuid('webhook_id')
      .notNull()
      .references(() => webhooks.id, { onDelete: 'cascade' }),
    id: text('id').notNull(),
    body: text('body').notNull(),
    attempts: integer('attempts').notNull().default(0),
    /** Null once it has run out of attempts. */
    dueAt: instant('due_at').defaultNow(),
    error: text('error'),
  },
  (table) => [
    primaryKey({ columns: [table.webhookId, table.id] }),
    index('webhook_messages_by_due').on(table.webhookId, table.dueAt),
  ],
);
