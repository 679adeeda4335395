import { randomUUID } from 'node:crypto';
import { and, desc, eq, gt, isNotNull, sql } from 'drizzle-orm';
import { z } from 'zod';
import { isAnyOf } from '#platform/database/bulk';
import type { Transaction } from '#platform/database/database';
import { pageSize } from '#platform/errors';
import { type Actor, requirePermission } from '#platform/identity/actor';
import type { Page, PageArguments } from '#platform/paging';
import type { Platform } from '#platform/platform';
import { amountIn } from '../pricing/amount-input.js';
import { variants } from '../storage/stock-tables.js';
import { saleItems, sales } from '../storage/terms-tables.js';
import { checked, count, date, isStorable, isUuid, text, variantId } from '../support/input.js';
import { newestFirst, readPage } from '../support/page.js';
import { invalid, notFound, Refusal } from '../support/refusal.js';
import type { Reference } from './reference.js';
import {
  announceSalePrices,
  lockSales,
  nextAnnouncement,
  salesRescheduled,
  variantsOfSale,
} from './sale-prices.js';

const MAX_ITEMS = 10_000;
const MAX_ITEMS_PAGE = 1000;

export type Sale = typeof sales.$inferSelect;
export interface SaleItem {
  variantId: string;
  name: string;
  price: string;
}

const paging = newestFirst<Sale>((sale) => sale.startsAt.getTime());

const saleInput = (currency: string) =>
  z.object({
    id: z.string().nullish(),
    name: text(200),
    startsAt: date,
    endsAt: date,
    perCustomerLimit: count(1).nullable().default(null),
    items: z
      .array(z.object({ variantId, price: amountIn(currency) }))
      .min(1, 'must hold a variant')
      .max(MAX_ITEMS, `must hold at most ${MAX_ITEMS} variants`),
  });

async function faultyItem(tx: Transaction, ids: string[]): Promise<Refusal | null> {
  const rows = await tx
    .select({ id: variants.id })
    .from(variants)
    .where(and(isAnyOf(variants.id, ids), isNotNull(variants.name)));
  const unused = new Set(rows.map(({ id }) => id));
  const at = ids.findIndex((id) => !unused.delete(id));
  if (at < 0) return null;
  return invalid(
    `The variant "${ids[at]}" is unknown or listed twice.`,
    'items',
    `${at}`,
    'variantId',
  );
}

export class Sales {
  readonly #platform: Platform;
  readonly #reference: Reference;

  constructor(platform: Platform, reference: Reference) {
    this.#platform = platform;
    this.#reference = reference;
  }

  list(actor: Actor, page: PageArguments): Promise<Page<Sale>> {
    requirePermission(actor, 'orders');
    return readPage(page, paging, (limit, after) =>
      this.#platform.db
        .select()
        .from(sales)
        .where(after && sql`(starts_at, id) < (${new Date(after[0])}, ${after[1]})`)
        .orderBy(desc(sales.startsAt), desc(sales.id))
        .limit(limit),
    );
  }

  async find(actor: Actor, id: string): Promise<Sale | null> {
    requirePermission(actor, 'orders');
    if (!isUuid(id)) return null;
    const [sale] = await this.#platform.db.select().from(sales).where(eq(sales.id, id));
    return sale ?? null;
  }

  async items(sale: Sale, { first, after }: PageArguments): Promise<SaleItem[]> {
    const { saleId, variantId, price } = saleItems;
    if (after && !isStorable(after)) return [];
    return this.#platform.db
      .select({ variantId, price, name: sql<string>`coalesce(${variants.name}, ${variantId})` })
      .from(saleItems)
      .innerJoin(variants, eq(variants.id, variantId))
      .where(and(eq(saleId, sale.id), gt(variantId, after ?? '')))
      .orderBy(variantId)
      .limit(pageSize(first, MAX_ITEMS_PAGE));
  }

  async save(actor: Actor, input: unknown): Promise<Sale | Refusal> {
    requirePermission(actor, 'orders');
    const wanted = checked(saleInput((await this.#reference.terms()).currency), input);
    if (wanted instanceof Refusal) return wanted;
    const { id, items, ...terms } = wanted;
    if (terms.endsAt <= terms.startsAt)
      return invalid('The sale must end after it starts.', 'endsAt');
    if (id && !(await this.find(actor, id))) return notFound('sale', ['input', 'id']);
    const saleId = id || randomUUID();
    return this.#rewrite(saleId, async (tx, now) => {
      const ids = items.map((item) => item.variantId);
      const fault = await faultyItem(tx, ids);
      if (fault) return fault;
      const announceAt = nextAnnouncement(terms, now);
      const sale = { ...terms, id: saleId, itemCount: items.length, announceAt };
      await tx.delete(sales).where(eq(sales.id, saleId));
      await tx.insert(sales).values(sale);
      await tx.execute(sql`
        insert into ${saleItems} (sale_id, variant_id, price)
        select ${saleId}, * from json_to_recordset(${JSON.stringify(items)})
          as item("variantId" text, price text)`);
      return sale;
    });
  }

  async delete(actor: Actor, id: string): Promise<Refusal | null> {
    if (!(await this.find(actor, id))) return notFound('sale');
    await this.#rewrite(id, (tx) => tx.delete(sales).where(eq(sales.id, id)));
    return null;
  }

  /** Announces the prices of the variants that the sale held before and holds after. */
  async #rewrite<Result>(
    saleId: string,
    write: (tx: Transaction, now: Date) => Promise<Result>,
  ): Promise<Result> {
    const { db, events, signals } = this.#platform;
    const result = await db.transaction(async (tx) => {
      await lockSales(tx);
      const now = new Date();
      const before = await variantsOfSale(tx, saleId);
      const written = await write(tx, now);
      const touched = new Set([...before, ...(await variantsOfSale(tx, saleId))]);
      await announceSalePrices(tx, events, [...touched], now);
      return written;
    });
    await this.#reference.offers.invalidate(null);
    signals.send(salesRescheduled, null);
    return result;
  }
}
