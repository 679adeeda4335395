import { and, eq, gt, sql } from 'drizzle-orm';
import { z } from 'zod';
import type { Database } from '#platform/database/database';
import { type Actor, requirePermission } from '#platform/identity/actor';
import type { Page, PageArguments } from '#platform/paging';
import { fold } from '#schema/text';
import { couponKey } from '../orders/claims.js';
import { readTallies } from '../orders/tally-book.js';
import { amountIn } from '../pricing/amount-input.js';
import { coupons } from '../storage/terms-tables.js';
import { checked, count, date, exactText, isStorable, percent, text } from '../support/input.js';
import { readPage } from '../support/page.js';
import { invalid, notFound, Refusal } from '../support/refusal.js';
import type { Reference } from './reference.js';
import type { Coupon } from './terms.js';

export const MAX_CODE_LENGTH = 64;

export interface CountedCoupon extends Coupon {
  uses: number;
  currency: string;
}

const paging = { shape: exactText(2000), position: ({ foldedCode }: Coupon) => foldedCode };

const couponInput = (currency: string) =>
  z.object({
    code: text(MAX_CODE_LENGTH),
    percentOff: percent
      .refine((off) => off !== '0', 'must be above 0')
      .nullable()
      .default(null),
    amountOff: amountIn(currency, 1).nullable().default(null),
    minTotal: amountIn(currency).nullable().default(null),
    maxUses: count(0).nullable().default(null),
    maxUsesPerCustomer: count(1).nullable().default(null),
    startsAt: date.nullable().default(null),
    endsAt: date.nullable().default(null),
  });

export class Coupons {
  readonly #db: Database;
  readonly #reference: Reference;

  constructor(db: Database, reference: Reference) {
    this.#db = db;
    this.#reference = reference;
  }

  list(
    actor: Actor,
    { search, ...page }: PageArguments & { search?: string | null },
  ): Promise<Page<CountedCoupon>> {
    requirePermission(actor, 'orders');
    const prefix = fold(search ?? '');
    return readPage<CountedCoupon, string>(page, paging, async (limit, afterCode = '') => {
      if (!isStorable(prefix)) return [];
      const matches = sql`starts_with(${coupons.foldedCode}, ${prefix})`;
      const rows = await this.#db
        .select()
        .from(coupons)
        .where(and(matches, gt(coupons.foldedCode, afterCode)))
        .orderBy(coupons.foldedCode)
        .limit(limit);
      return this.#counted(rows);
    });
  }

  async save(actor: Actor, input: unknown): Promise<CountedCoupon | null | Refusal> {
    requirePermission(actor, 'orders');
    const coupon = checked(couponInput((await this.#reference.terms()).currency), input);
    if (coupon instanceof Refusal) return coupon;
    if ((coupon.percentOff === null) === (coupon.amountOff === null)) {
      return invalid('Give either `percentOff` or `amountOff`.', 'percentOff');
    }
    if (coupon.startsAt && coupon.endsAt && coupon.endsAt <= coupon.startsAt) {
      return invalid('The coupon must end after it starts.', 'endsAt');
    }
    const foldedCode = fold(coupon.code);
    const saved = await this.#db
      .insert(coupons)
      .values({ ...coupon, foldedCode })
      .onConflictDoUpdate({ target: coupons.foldedCode, set: coupon })
      .returning();
    await this.#reference.coupons.invalidate([foldedCode]);
    return (await this.#counted(saved))[0] ?? null;
  }

  async delete(actor: Actor, code: string): Promise<Refusal | null> {
    requirePermission(actor, 'orders');
    const missing = notFound('coupon', ['code']);
    if (!isStorable(code)) return missing;
    const { rowCount } = await this.#db.delete(coupons).where(eq(coupons.foldedCode, fold(code)));
    await this.#reference.coupons.invalidate([fold(code)]);
    return rowCount ? null : missing;
  }

  async #counted(rows: Coupon[]): Promise<CountedCoupon[]> {
    const { currency } = await this.#reference.terms();
    const uses = await readTallies(this.#db, rows.map(couponKey));
    return rows.map((coupon) => ({ ...coupon, currency, uses: uses.get(couponKey(coupon)) ?? 0 }));
  }
}
