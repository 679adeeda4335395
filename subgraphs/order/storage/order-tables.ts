import { sql } from 'drizzle-orm';
import { bigint, index, integer, jsonb, text, uuid } from 'drizzle-orm/pg-core';
import { key } from '#platform/database/columns';
import type { Order, OrderState } from '../orders/order.js';
import type { WantedLine } from '../orders/order-input.js';
import { instant, namespace } from './namespace.js';

/** An order is read and written whole, as `body`. The other columns repeat what searches need. */
export const orders = namespace.table(
  'orders',
  {
    id: uuid('id').primaryKey(),
    account: key('account').notNull(),
    state: key('state').$type<OrderState>().notNull(),
    email: key('email'),
    placedAt: instant('placed_at').notNull(),
    expiresAt: instant('expires_at'),
    body: jsonb('body').$type<Order>().notNull(),
  },
  (table) => [
    index('orders_by_account').on(table.account, table.placedAt),
    index('orders_by_state').on(table.state, table.placedAt),
    index('orders_by_email').on(table.email, table.placedAt).where(sql`email is not null`),
    index('orders_by_expiry').on(table.expiresAt).where(sql`expires_at is not null`),
  ],
);

/** How much orders hold of a limited thing: a coupon's uses, a customer's share of a sale. */
export const tallies = namespace.table('tallies', {
  key: key('key').primaryKey(),
  used: bigint('used', { mode: 'number' }).notNull(),
});

export const carts = namespace.table(
  'carts',
  {
    account: key('account').primaryKey(),
    lines: jsonb('lines').$type<WantedLine[]>().notNull(),
    changedAt: instant('changed_at').notNull().defaultNow(),
  },
  (table) => [index('carts_by_age').on(table.changedAt)],
);

export const guestVisits = namespace.table('guest_visits', {
  network: text('network').primaryKey(),
  since: instant('since').notNull().defaultNow(),
  sessions: integer('sessions').notNull(),
});
