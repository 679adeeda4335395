import { and, eq, gt, sql } from 'drizzle-orm';
import { isAnyOf } from '#platform/database/bulk';
import type { Database, Queryable } from '#platform/database/database';
import type { Platform } from '#platform/platform';
import { DEFAULT_CURRENCY } from '#schema/money';
import { variants } from '../storage/stock-tables.js';
import * as tables from '../storage/terms-tables.js';
import { Lookup } from '../support/lookup.js';
import type { Coupon, Offer, SaleOffer, Terms } from './terms.js';

const SHOP = 'shop';

/** The sales of each variant that have not ended, lowest price first. */
export async function readSaleOffers(
  db: Queryable,
  variantIds: string[],
  now: Date,
): Promise<Map<string, SaleOffer[]>> {
  const { sales, saleItems } = tables;
  const { id, name, startsAt, endsAt, perCustomerLimit } = sales;
  const { variantId, price } = saleItems;
  const rows = await db
    .select({ variantId, id, name, price, startsAt, endsAt, perCustomerLimit })
    .from(saleItems)
    .innerJoin(sales, eq(id, saleItems.saleId))
    .where(and(isAnyOf(variantId, variantIds), gt(endsAt, now)))
    .orderBy(sql`${price}::numeric`, id);
  const offers = new Map<string, SaleOffer[]>();
  for (const { variantId, ...sale } of rows) {
    offers.set(variantId, [...(offers.get(variantId) ?? []), sale]);
  }
  return offers;
}

async function readOffers(db: Database, ids: string[]): Promise<Map<string, Offer>> {
  const { id, name, sku, price, onHand } = variants;
  const [rows, sales] = await Promise.all([
    db
      .select({ id, name, sku, price, onHand })
      .from(variants)
      .where(and(isAnyOf(id, ids), variants.published)),
    readSaleOffers(db, ids, new Date()),
  ]);
  const offers = new Map<string, Offer>();
  for (const { id, name, sku, price, onHand } of rows) {
    if (name === null || price === null || price.startsWith('-')) continue;
    offers.set(id, { name, sku, price, tracked: onHand !== null, sales: sales.get(id) ?? [] });
  }
  return offers;
}

async function readTerms(db: Database): Promise<Terms> {
  const [facts, shippingMethods, taxRates, manualPayments] = await Promise.all([
    db.select().from(tables.shopFacts),
    db.select().from(tables.shippingMethods).orderBy(tables.shippingMethods.name),
    db.select().from(tables.taxRates).orderBy(tables.taxRates.id),
    db.select().from(tables.manualPayments),
  ]);
  return {
    currency: facts.find(({ name }) => name === 'currency')?.value ?? DEFAULT_CURRENCY,
    shippingMethods,
    taxRates: new Map(taxRates.map((rate) => [rate.id, rate])),
    manualPayments,
  };
}

async function readCoupons(db: Database, foldedCodes: string[]): Promise<Map<string, Coupon>> {
  const { coupons } = tables;
  const rows = await db.select().from(coupons).where(isAnyOf(coupons.foldedCode, foldedCodes));
  return new Map(rows.map((coupon) => [coupon.foldedCode, coupon]));
}

/** Everything that pricing reads, held locally so that no transaction waits for it. */
export class Reference {
  readonly offers: Lookup<Offer>;
  /** By folded code. */
  readonly coupons: Lookup<Coupon>;
  readonly #db: Database;
  readonly #terms: Lookup<Terms>;

  constructor(platform: Platform, outlastOutages: boolean) {
    const { db } = platform;
    const lookup = <Value>(name: string, load: (keys: string[]) => Promise<Map<string, Value>>) =>
      new Lookup(platform, { name, load, outlastOutages });
    this.#db = db;
    this.offers = lookup('offers', (ids) => readOffers(db, ids));
    this.coupons = lookup('coupons', (codes) => readCoupons(db, codes));
    this.#terms = lookup('terms', async () => new Map([[SHOP, await readTerms(db)]]));
  }

  terms(): Terms | Promise<Terms> {
    return this.#terms.get(SHOP) as Terms | Promise<Terms>;
  }

  termsChanged(): Promise<void> {
    return this.#terms.invalidate(null);
  }

  async setCurrency(currency: string): Promise<void> {
    await this.#db
      .insert(tables.shopFacts)
      .values({ name: 'currency', value: currency })
      .onConflictDoUpdate({ target: tables.shopFacts.name, set: { value: currency } });
    await this.termsChanged();
  }

  close(): void {
    for (const lookup of [this.offers, this.coupons, this.#terms]) lookup.close();
  }
}
