import { z } from 'zod';
import { type Actor, requireAccount, requirePermission } from '#platform/identity/actor';
import type { Platform } from '#platform/platform';
import { answersOutdated } from '#platform/signals';
import { transact } from '../storage/transaction.js';
import { checked, count, optionalText, variantId } from '../support/input.js';
import { invalid, notFound, Refusal } from '../support/refusal.js';
import { MAX_STOCK, type Stock, type StockReason } from './stock.js';
import { StockBook, type StockChanges } from './stock-book.js';

const MAX_LEAD_TIME_DAYS = 3650;

const target = z.object({ variantId, note: optionalText(500) });
const setInput = target.extend({
  onHand: count(0).nullish(),
  backorderLimit: count(0).nullish(),
  leadTimeDays: count(0, MAX_LEAD_TIME_DAYS).nullish(),
});
const adjustInput = target.extend({ change: count(-MAX_STOCK) });

export function requireStockPermission(actor: Actor): void {
  requirePermission(actor, 'orders', 'catalog');
}

export class StockEditor {
  readonly #platform: Platform;
  readonly #announce: (changes: StockChanges) => Promise<void>;

  constructor(platform: Platform, announce: (changes: StockChanges) => Promise<void>) {
    this.#platform = platform;
    this.#announce = announce;
  }

  async set(actor: Actor, input: unknown): Promise<Stock | Refusal> {
    requireStockPermission(actor);
    const wanted = checked(setInput, input);
    if (wanted instanceof Refusal) return wanted;
    return this.#edit(actor, 'SET', wanted, (stock) => {
      const { onHand = stock.onHand, leadTimeDays = stock.leadTimeDays } = wanted;
      const backorderLimit = wanted.backorderLimit ?? stock.backorderLimit;
      if (backorderLimit > 0 && leadTimeDays === null) {
        return invalid('Backorders need a lead time.', 'leadTimeDays');
      }
      return { onHand, backorderLimit, leadTimeDays };
    });
  }

  async adjust(actor: Actor, input: unknown): Promise<Stock | Refusal> {
    requireStockPermission(actor);
    const wanted = checked(adjustInput, input);
    if (wanted instanceof Refusal) return wanted;
    return this.#edit(actor, 'ADJUSTED', wanted, (stock) => {
      if (stock.onHand === null) {
        const message = 'This variant has no stock figure to adjust. Give it one with stockSet.';
        return new Refusal('STOCK_NOT_TRACKED', message, ['input', 'variantId']);
      }
      const onHand = stock.onHand + wanted.change;
      if ((onHand < 0 && wanted.change < 0) || onHand > MAX_STOCK) {
        return invalid(`That would leave ${onHand} units on hand.`, 'change');
      }
      return { onHand };
    });
  }

  async #edit(
    actor: Actor,
    reason: StockReason,
    { variantId, note }: z.infer<typeof target>,
    decide: (stock: Stock) => Partial<Stock> | Refusal,
  ): Promise<Stock | Refusal> {
    const { db, events, signals } = this.#platform;
    const outcome = await transact(db, async (tx) => {
      const book = await StockBook.lock(tx, [variantId]);
      const before = book.get(variantId);
      if (!before) return notFound('variant', ['input', 'variantId']);
      const figures = decide(before);
      if (figures instanceof Refusal) return figures;
      book.change(variantId, figures, { reason, author: requireAccount(actor), note });
      return { stock: { ...before, ...figures }, changes: await book.save(tx, events) };
    });
    if (outcome instanceof Refusal) return outcome;
    await this.#announce(outcome.changes);
    signals.send(answersOutdated, null);
    return outcome.stock;
  }
}
