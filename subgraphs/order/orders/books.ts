import type { Transaction } from '#platform/database/database';
import type { Events } from '#platform/events/events';
import type { BilledLine } from '../pricing/bill.js';
import { availableOf, type Stock, type StockReason } from '../stock/stock.js';
import { StockBook, type StockChanges } from '../stock/stock-book.js';
import { Refusal } from '../support/refusal.js';
import { overLimit } from './claims.js';
import { movesBetween, type StockMove } from './holdings.js';
import type { Order } from './order.js';
import { TallyBook } from './tally-book.js';

export function outOfStock({ name }: BilledLine): Refusal {
  return new Refusal('OUT_OF_STOCK', `There is not enough of "${name}".`, ['input', 'lines']);
}

export function unavailable(variantId: string, field = ['input', 'lines']): Refusal {
  const message = `The variant "${variantId}" cannot be ordered.`;
  return new Refusal('VARIANT_UNAVAILABLE', message, field);
}

export function shortage(line: BilledLine, stock: Stock | null | undefined): Refusal | null {
  if (!stock) return unavailable(line.variantId);
  return (availableOf(stock) ?? line.quantity) < line.quantity ? outOfStock(line) : null;
}

function reasonFor({ reserved, departed }: StockMove): StockReason {
  if (departed !== 0) return departed > 0 ? 'SHIPPED' : 'RETURNED';
  return reserved > 0 ? 'RESERVED' : 'RELEASED';
}

/** The stock and tallies that one batch of orders may move, locked until it commits. */
export class Books {
  readonly stock: StockBook;
  readonly #tallies: TallyBook;

  private constructor(stock: StockBook, tallies: TallyBook) {
    this.stock = stock;
    this.#tallies = tallies;
  }

  static async lock(tx: Transaction, variantIds: string[], tallyKeys: string[]): Promise<Books> {
    const stock = await StockBook.lock(tx, [...new Set(variantIds)]);
    return new Books(stock, await TallyBook.lock(tx, [...new Set(tallyKeys)]));
  }

  /** Why the order cannot take its stock and claims now, or null when it can. */
  obstacle({ lines, claims }: Pick<Order, 'lines' | 'claims'>): Refusal | null {
    for (const line of lines) {
      const refusal = shortage(line, this.stock.get(line.variantId));
      if (refusal) return refusal;
    }
    return overLimit(claims, this.#tallies.used);
  }

  move(before: Order, after: Order): void {
    const { stock, tallies } = movesBetween(before, after);
    for (const move of stock) {
      const { onHand = null, reserved = 0 } = this.stock.get(move.variantId) ?? {};
      const figures = {
        reserved: reserved + move.reserved,
        onHand: onHand === null ? null : onHand - move.departed,
      };
      this.stock.change(move.variantId, figures, { reason: reasonFor(move), orderId: after.id });
    }
    for (const { key, amount } of tallies) this.#tallies.add(key, amount);
  }

  async save(tx: Transaction, events: Events): Promise<StockChanges> {
    await this.#tallies.save(tx);
    return this.stock.save(tx, events);
  }
}
