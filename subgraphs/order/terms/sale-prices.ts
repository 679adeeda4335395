import { eq, lte, min, sql } from 'drizzle-orm';
import type { Queryable, Transaction } from '#platform/database/database';
import { takeTurn } from '#platform/database/statements';
import type { Events } from '#platform/events/events';
import type { Platform } from '#platform/platform';
import type { Channel } from '#platform/signals';
import { Ticker } from '#platform/ticker';
import { salePricesChanged } from '#schema/events/order';
import { saleItems, sales } from '../storage/terms-tables.js';
import { readSaleOffers } from './reference.js';
import { openSale } from './terms.js';

const LONGEST_WAIT_MS = 10_000;

export const salesRescheduled: Channel<null> = { name: 'order-sales-rescheduled' };

/** Writers of sales take turns, so that a higher version always carries a later price. */
export async function lockSales(tx: Transaction): Promise<void> {
  await takeTurn(tx, 'orders.sales');
}

export function nextAnnouncement(sale: { startsAt: Date; endsAt: Date }, now: Date): Date | null {
  return [sale.startsAt, sale.endsAt].find((time) => time > now) ?? null;
}

export async function variantsOfSale(tx: Queryable, id: string): Promise<string[]> {
  const { variantId, saleId } = saleItems;
  const rows = await tx.select({ variantId }).from(saleItems).where(eq(saleId, id));
  return rows.map((row) => row.variantId);
}

export async function announceSalePrices(
  tx: Transaction,
  events: Events,
  variantIds: string[],
  now: Date,
): Promise<void> {
  if (variantIds.length === 0) return;
  const offers = await readSaleOffers(tx, variantIds, now);
  const { rows } = await tx.execute<{ version: string }>(
    sql`select nextval('orders.sale_price_versions') as version`,
  );
  const version = Number(rows[0]?.version);
  const variants = variantIds.map((id) => {
    const sale = openSale(offers.get(id) ?? [], now.getTime());
    return { id, version, state: sale ? { price: sale.price } : null };
  });
  await events.publish(tx, salePricesChanged, { variants });
}

/** Announces the sales that have opened or ended since they were last announced, or all of them. */
export function announceSales({ db, events }: Platform, which: 'due' | 'all'): Promise<void> {
  return db.transaction(async (tx) => {
    await lockSales(tx);
    const now = new Date();
    const due = await tx
      .select({ id: sales.id, startsAt: sales.startsAt, endsAt: sales.endsAt })
      .from(sales)
      .where(which === 'due' ? lte(sales.announceAt, now) : undefined);
    for (const sale of due) {
      await announceSalePrices(tx, events, await variantsOfSale(tx, sale.id), now);
      const announceAt = nextAnnouncement(sale, now);
      await tx.update(sales).set({ announceAt }).where(eq(sales.id, sale.id));
    }
  });
}

/** Only listings wait for this clock: placing compares each sale's times itself. */
export function saleClock(platform: Platform): Ticker {
  const ticker = new Ticker(platform.log, 'sale prices', async () => {
    const [next] = await platform.db.select({ at: min(sales.announceAt) }).from(sales);
    const waitMs = next?.at ? next.at.getTime() - Date.now() : LONGEST_WAIT_MS;
    if (waitMs <= 0) await announceSales(platform, 'due');
    return Math.min(waitMs, LONGEST_WAIT_MS);
  });
  platform.signals.on(salesRescheduled, () => ticker.wake());
  return ticker;
}
