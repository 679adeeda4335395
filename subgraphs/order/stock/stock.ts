import { sql } from 'drizzle-orm';
import { variants } from '../storage/stock-tables.js';

export const MAX_STOCK = 1_000_000_000;

export type StockReason =
  'IMPORTED' | 'SET' | 'ADJUSTED' | 'RESERVED' | 'RELEASED' | 'SHIPPED' | 'RETURNED';

export interface Stock {
  variantId: string;
  /** Null when stock is not tracked. */
  onHand: number | null;
  reserved: number;
  backorderLimit: number;
  leadTimeDays: number | null;
}

export const stockColumns = {
  variantId: variants.id,
  onHand: variants.onHand,
  reserved: variants.reserved,
  backorderLimit: variants.backorderLimit,
  leadTimeDays: variants.leadTimeDays,
};

export const soldOut = sql<boolean | null>`on_hand + backorder_limit <= reserved`;

/** Units that can be ordered now, or null when there is no limit. */
export function availableOf(stock: Stock): number | null {
  if (stock.onHand === null) return null;
  return Math.max(0, stock.onHand + stock.backorderLimit - stock.reserved);
}

/** How many of the next `quantity` units are not on hand. */
export function backorderedOf(stock: Stock, quantity: number): number {
  if (stock.onHand === null || stock.backorderLimit === 0) return 0;
  return Math.max(0, quantity - Math.max(0, stock.onHand - stock.reserved));
}
