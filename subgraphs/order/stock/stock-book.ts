import { sql } from 'drizzle-orm';
import { isAnyOf } from '#platform/database/bulk';
import type { Transaction } from '#platform/database/database';
import type { Events } from '#platform/events/events';
import { stockChanged } from '#schema/events/order';
import { ledger, variants } from '../storage/stock-tables.js';
import { availableOf, type Stock, type StockReason, stockColumns } from './stock.js';

export interface StockCause {
  reason: StockReason;
  orderId?: string;
  author?: string;
  note?: string;
}

/** What a committed transaction did to stock. */
export interface StockChanges {
  changed: string[];
  /** Variants whose availability moved other than by an order taking units. */
  recounted: string[];
}

interface Entry extends Omit<StockCause, 'orderId'> {
  variantId: string;
  onHandChange: number;
  reservedChange: number;
  availableChange: number;
  available: number | null;
  orderIds: string[];
}

interface Account {
  stock: Stock;
  readonly version: number;
  readonly wasInStock: boolean;
  readonly entries: Entry[];
}

/** Locked stock rows. However many changes it takes, it writes each row once, with its ledger. */
export class StockBook {
  readonly #accounts = new Map<string, Account>();

  static async lock(tx: Transaction, variantIds: readonly string[]): Promise<StockBook> {
    const book = new StockBook();
    if (variantIds.length === 0) return book;
    const rows = await tx
      .select({ ...stockColumns, version: variants.stockVersion })
      .from(variants)
      .where(isAnyOf(variants.id, variantIds))
      .orderBy(variants.id)
      .for('no key update');
    for (const { version, ...stock } of rows) {
      const wasInStock = availableOf(stock) !== 0;
      book.#accounts.set(stock.variantId, { stock, version, wasInStock, entries: [] });
    }
    return book;
  }

  get(variantId: string): Stock | undefined {
    return this.#accounts.get(variantId)?.stock;
  }

  change(variantId: string, figures: Partial<Stock>, cause: StockCause): void {
    const account = this.#accounts.get(variantId);
    if (!account) throw new Error(`The stock of ${variantId} was changed without its lock.`);
    const before = account.stock;
    const after = { ...before, ...figures };
    account.stock = after;
    const entry = entryFor(account, cause);
    entry.onHandChange += (after.onHand ?? 0) - (before.onHand ?? 0);
    entry.reservedChange += after.reserved - before.reserved;
    entry.available = availableOf(after);
    entry.availableChange += (entry.available ?? 0) - (availableOf(before) ?? 0);
    if (cause.orderId) entry.orderIds.push(cause.orderId);
  }

  async save(tx: Transaction, events: Events): Promise<StockChanges> {
    const changed = [...this.#accounts.values()].filter(({ entries }) => entries.length > 0);
    if (changed.length > 0) await write(tx, changed);
    const flipped = changed.flatMap(({ stock, version, wasInStock }) => {
      const inStock = availableOf(stock) !== 0;
      if (inStock === wasInStock) return [];
      return [{ id: stock.variantId, version: version + 1, state: { inStock } }];
    });
    if (flipped.length > 0) await events.publish(tx, stockChanged, { variants: flipped });
    const isRecount = ({ reason }: Entry): boolean => reason !== 'RESERVED' && reason !== 'SHIPPED';
    const idOf = ({ stock }: Account): string => stock.variantId;
    return {
      changed: changed.map(idOf),
      recounted: changed.filter(({ entries }) => entries.some(isRecount)).map(idOf),
    };
  }
}

/** Orders that move stock for one reason share an entry. */
function entryFor({ stock, entries }: Account, { reason, author, note }: StockCause): Entry {
  const last = entries.at(-1);
  if (last?.reason === reason) return last;
  const entry: Entry = {
    variantId: stock.variantId,
    reason,
    author,
    note,
    onHandChange: 0,
    reservedChange: 0,
    availableChange: 0,
    available: null,
    orderIds: [],
  };
  entries.push(entry);
  return entry;
}

async function write(tx: Transaction, accounts: Account[]): Promise<void> {
  const stocks = accounts.map(({ stock }) => stock);
  const ids = stocks.map(({ variantId }) => variantId);
  const entries = accounts.flatMap((account) => account.entries);
  // The planner cannot see how few rows the JSON holds, so `isAnyOf` keeps it on the index.
  await tx.execute(sql`
    with updated as (
      update ${variants} set
        on_hand = s."onHand", reserved = s.reserved, backorder_limit = s."backorderLimit",
        lead_time_days = s."leadTimeDays", stock_version = stock_version + 1
      from json_to_recordset(${JSON.stringify(stocks)}) as s(
        "variantId" text, "onHand" int, reserved bigint, "backorderLimit" int, "leadTimeDays" int)
      where ${variants.id} = s."variantId" and ${isAnyOf(variants.id, ids)})
    insert into ${ledger} (variant_id, reason, on_hand_change, reserved_change, available_change,
      available, order_ids, author, note)
    select * from json_to_recordset(${JSON.stringify(entries)}) as e(
      "variantId" text, reason text, "onHandChange" int, "reservedChange" int,
      "availableChange" int, available int, "orderIds" uuid[], author text, note text)`);
}
