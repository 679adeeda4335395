import { randomUUID } from 'node:crypto';
import { eq } from 'drizzle-orm';
import { z } from 'zod';
import type { Database } from '#platform/database/database';
import { type Actor, requirePermission } from '#platform/identity/actor';
import { amountIn } from '../pricing/amount-input.js';
import { taxRateId } from '../pricing/bill.js';
import { shippingMethods, taxRates } from '../storage/terms-tables.js';
import { checked, country, isStorable, optionalText, percent, text } from '../support/input.js';
import { invalid, notFound, Refusal } from '../support/refusal.js';
import type { Reference } from './reference.js';
import type { ShippingMethod, TaxRate, Terms } from './terms.js';

const MAX_RATES = 500;

const methodInput = (currency: string) =>
  z.object({
    id: optionalText(100),
    name: text(200),
    rates: z
      .array(
        z.object({
          countries: z
            .array(country)
            .nullish()
            .transform((codes) => codes ?? []),
          minTotal: amountIn(currency)
            .nullish()
            .transform((least) => least ?? '0'),
          price: amountIn(currency),
        }),
      )
      .min(1, 'must hold a rate')
      .max(MAX_RATES, `must hold at most ${MAX_RATES} rates`),
  });

const taxInput = z.object({
  country: country.nullable().default(null),
  region: optionalText(100),
  percent,
  included: z.boolean(),
  onShipping: z.boolean(),
});

/** Shipping methods and tax rates. */
export class Rates {
  readonly #db: Database;
  readonly #reference: Reference;

  constructor(db: Database, reference: Reference) {
    this.#db = db;
    this.#reference = reference;
  }

  async read(actor: Actor): Promise<Terms> {
    requirePermission(actor, 'orders');
    return this.#reference.terms();
  }

  async saveShippingMethod(actor: Actor, input: unknown): Promise<ShippingMethod | Refusal> {
    const wanted = checked(methodInput((await this.read(actor)).currency), input);
    if (wanted instanceof Refusal) return wanted;
    const method = { ...wanted, id: wanted.id ?? randomUUID() };
    await this.#db
      .insert(shippingMethods)
      .values(method)
      .onConflictDoUpdate({ target: shippingMethods.id, set: method });
    await this.#reference.termsChanged();
    return method;
  }

  async saveTaxRate(actor: Actor, input: unknown): Promise<TaxRate | Refusal> {
    requirePermission(actor, 'orders');
    const wanted = checked(taxInput, input);
    if (wanted instanceof Refusal) return wanted;
    if (wanted.region && !wanted.country) return invalid('A region needs its country.', 'country');
    const rate = { ...wanted, id: taxRateId(wanted), region: wanted.region ?? null };
    await this.#db
      .insert(taxRates)
      .values(rate)
      .onConflictDoUpdate({ target: taxRates.id, set: rate });
    await this.#reference.termsChanged();
    return rate;
  }

  async delete(
    actor: Actor,
    what: 'shipping method' | 'tax rate',
    id: string,
  ): Promise<Refusal | null> {
    requirePermission(actor, 'orders');
    if (!isStorable(id)) return notFound(what);
    const table = what === 'tax rate' ? taxRates : shippingMethods;
    const { rowCount } = await this.#db.delete(table).where(eq(table.id, id));
    await this.#reference.termsChanged();
    return rowCount ? null : notFound(what);
  }
}
