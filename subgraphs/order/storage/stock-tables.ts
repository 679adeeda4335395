import { bigint, boolean, integer, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { key } from '#platform/database/columns';
import type { StockReason } from '../stock/stock.js';
import { instant, namespace } from './namespace.js';

/** The catalog's facts and the stock share a row, so that an import writes each variant once. */
export const variants = namespace.table('variants', {
  id: key('id').primaryKey(),
  version: bigint('version', { mode: 'number' }).notNull(),
  /** Null once deleted. The row stays, for its version and its reservations. */
  name: text('name'),
  sku: text('sku'),
  price: text('price'),
  published: boolean('published').notNull(),
  importedStock: integer('imported_stock'),
  previousImportedStock: integer('previous_imported_stock'),
  /** The ledger's first entry. */
  openingStock: integer('opening_stock'),
  openedAt: instant('opened_at').notNull().defaultNow(),
  /** Null when stock is not tracked. */
  onHand: integer('on_hand'),
  reserved: bigint('reserved', { mode: 'number' }).notNull().default(0),
  backorderLimit: integer('backorder_limit').notNull().default(0),
  leadTimeDays: integer('lead_time_days'),
  stockVersion: bigint('stock_version', { mode: 'number' }).notNull().default(1),
});

export const ledger = namespace.table(
  'stock_ledger',
  {
    id: bigint('id', { mode: 'number' }).generatedAlwaysAsIdentity(),
    variantId: key('variant_id').notNull(),
    at: instant('at').notNull().defaultNow(),
    reason: text('reason').$type<StockReason>().notNull(),
    onHandChange: integer('on_hand_change').notNull(),
    reservedChange: integer('reserved_change').notNull(),
    availableChange: integer('available_change').notNull(),
    available: integer('available'),
    orderIds: uuid('order_ids').array().notNull(),
    author: text('author'),
    note: text('note'),
  },
  (table) => [primaryKey({ columns: [table.variantId, table.id] })],
);
