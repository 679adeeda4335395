import { boolean, index, integer, jsonb, primaryKey, text, uuid } from 'drizzle-orm/pg-core';
import { key } from '#platform/database/columns';
import type { ManualKind } from '../orders/order.js';
import type { ShippingRate } from '../terms/terms.js';
import { instant, namespace } from './namespace.js';

// Amounts here are decimals in major units, because the first import may yet set the currency.

export const shopFacts = namespace.table('shop_facts', {
  name: text('name').$type<'currency'>().primaryKey(),
  value: text('value').notNull(),
});

export const coupons = namespace.table('coupons', {
  foldedCode: key('folded_code').primaryKey(),
  /** Uses are counted under this, so a code that is deleted and made again starts at none. */
  id: uuid('id').notNull().defaultRandom(),
  code: text('code').notNull(),
  percentOff: text('percent_off'),
  amountOff: text('amount_off'),
  minTotal: text('min_total'),
  maxUses: integer('max_uses'),
  maxUsesPerCustomer: integer('max_uses_per_customer'),
  startsAt: instant('starts_at'),
  endsAt: instant('ends_at'),
});

export const sales = namespace.table('sales', {
  id: uuid('id').primaryKey().defaultRandom(),
  name: text('name').notNull(),
  startsAt: instant('starts_at').notNull(),
  endsAt: instant('ends_at').notNull(),
  perCustomerLimit: integer('per_customer_limit'),
  itemCount: integer('item_count').notNull(),
  /** When its prices next change. Null once its end has been announced. */
  announceAt: instant('announce_at'),
});

export const saleItems = namespace.table(
  'sale_items',
  {
    saleId: uuid('sale_id')
      .notNull()
      .references(() => sales.id, { onDelete: 'cascade' }),
    variantId: key('variant_id').notNull(),
    price: text('price').notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.saleId, table.variantId] }),
    index('sale_items_by_variant').on(table.variantId),
  ],
);

export const salePriceVersions = namespace.sequence('sale_price_versions');

export const shippingMethods = namespace.table('shipping_methods', {
  id: text('id').primaryKey(),
  name: text('name').notNull(),
  rates: jsonb('rates').$type<ShippingRate[]>().notNull(),
});

export const taxRates = namespace.table('tax_rates', {
  /** Made from the country and region, so that a place has one rate. */
  id: text('id').primaryKey(),
  country: text('country'),
  region: text('region'),
  percent: text('percent').notNull(),
  included: boolean('included').notNull(),
  onShipping: boolean('on_shipping').notNull(),
});

export const manualPayments = namespace.table('manual_payments', {
  kind: text('kind').$type<ManualKind>().primaryKey(),
  enabled: boolean('enabled').notNull(),
  name: text('name').notNull(),
  instructions: text('instructions'),
  holdMinutes: integer('hold_minutes').notNull(),
});
