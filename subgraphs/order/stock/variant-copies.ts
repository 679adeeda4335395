import { and, gt, isNotNull, type SQL, sql } from 'drizzle-orm';
import { columnOf, isAnyOf } from '#platform/database/bulk';
import type { Transaction } from '#platform/database/database';
import { NewRows } from '#platform/database/new-rows';
import type { Platform } from '#platform/platform';
import { stockChanged } from '#schema/events/order';
import type { Versioned } from '#schema/events/topic';
import { type VariantState, type VariantsEvent, variantsOf } from '#schema/events/variants';
import { variants } from '../storage/stock-tables.js';
import { transact } from '../storage/transaction.js';
import { MAX_STOCK, soldOut } from './stock.js';
import { StockBook, type StockChanges } from './stock-book.js';

const REPUBLISH_BATCH = 5000;

const OVERWRITE = sql`
  on conflict (id) do update set
    version = excluded.version, name = excluded.name, sku = excluded.sku,
    price = excluded.price, published = excluded.published,
    stock_version = v.stock_version + 1, previous_imported_stock = v.imported_stock,
    imported_stock = case when excluded.name is null
      then v.imported_stock else excluded.imported_stock end
  where v.version < excluded.version`;

type Copy = Versioned<VariantState>;
type Noteworthy = {
  id: string;
  version: string;
  importedStock: number | null;
  restocked: boolean;
  soldOut: boolean | null;
};

function newestOfEach(events: VariantsEvent[]): Copy[] {
  const newest = new Map<string, Copy>();
  for (const event of events) {
    for (const copy of variantsOf(event)) {
      if (copy.version >= (newest.get(copy.id)?.version ?? 0)) newest.set(copy.id, copy);
    }
  }
  return [...newest.values()];
}

/** In order of id, which is the order in which every writer locks them. */
function rowsOf(copies: Copy[]): SQL {
  const column = (pick: (copy: Copy) => unknown, type: string) => columnOf(copies, pick, type);
  return sql`
    select id, version, name, sku, price, published, stock, stock, stock, stock
    from (select
      unnest(${column(({ id }) => id, 'text')}) collate "C",
      unnest(${column(({ version }) => version, 'bigint')}),
      unnest(${column(({ state }) => state?.name, 'text')}),
      unnest(${column(({ state }) => state?.sku, 'text')}),
      unnest(${column(({ state }) => state?.price, 'text')}),
      unnest(${column(({ state }) => state?.published ?? false, 'boolean')}),
      unnest(${column(stockOf, 'int')})
    ) as copy(id, version, name, sku, price, published, stock)
    order by id`;
}

async function areAllNew(tx: Transaction, ids: string[]): Promise<boolean> {
  const query = tx.select({ id: variants.id }).from(variants);
  return (await query.where(isAnyOf(variants.id, ids)).limit(1)).length === 0;
}

/**
 * The quick way for an import's new variants. If it loses a race, the transaction runs again. It
 * keeps no copy, so that they can die young while the database works.
 */
function asNew(copies: Copy[]): { ids: string[]; add(tx: Transaction): Promise<Noteworthy[]> } {
  const rows = new NewRows(variants, copies, newRow);
  // Nothing is reserved or back-ordered yet, and the stock has its first version.
  const noteworthy = copies
    .filter((copy) => (stockOf(copy) ?? 1) <= 0)
    .map(({ id }) => ({ id, version: '1', importedStock: null, restocked: false, soldOut: true }));
  return { ids: copies.map(({ id }) => id), add: (tx) => rows.add(tx).then(() => noteworthy) };
}

function newRow(copy: Copy): typeof variants.$inferInsert {
  const { id, version, state } = copy;
  const stock = stockOf(copy);
  return {
    id,
    version,
    name: state?.name,
    sku: state?.sku,
    price: state?.price,
    published: state?.published ?? false,
    importedStock: stock,
    previousImportedStock: stock,
    openingStock: stock,
    onHand: stock,
  };
}

/** Returns only the rows that need more than their upsert: sold out, or given a new figure. */
async function upsert(tx: Transaction, copies: Copy[]): Promise<Noteworthy[]> {
  const { rows } = await tx.execute<Noteworthy>(sql`
    with saved as (
      insert into ${variants} as v (id, version, name, sku, price, published,
        imported_stock, previous_imported_stock, opening_stock, on_hand)
      ${rowsOf(copies)} ${OVERWRITE}
      returning id, stock_version as version, imported_stock as "importedStock",
        imported_stock is distinct from previous_imported_stock as restocked,
        name is not null and ${soldOut} as "soldOut")
    select * from saved where restocked or "soldOut"`);
  return rows;
}

function stockOf({ state }: Copy): number | null {
  const stock = state?.importedStock ?? null;
  return stock && Math.max(-MAX_STOCK, Math.min(MAX_STOCK, Math.trunc(stock)));
}

/**
 * An imported figure sets units on hand only when it differs from the last one imported, and never
 * touches reservations, so repeating a file cannot restock what was sold.
 */
export function storeVariantCopies(
  platform: Platform,
  events: VariantsEvent[],
): Promise<StockChanges> {
  return transact(platform.db, async (tx) => {
    const { ids, add } = asNew(newestOfEach(events));
    const rows = await ((await areAllNew(tx, ids)) ? add(tx) : upsert(tx, newestOfEach(events)));
    // Said again for known variants too: the catalog forgets the flag of one that it deleted.
    const flags = rows
      .filter((row) => row.soldOut)
      .map(({ id, version }) => ({ id, version: Number(version), state: { inStock: false } }));
    if (flags.length > 0) await platform.events.publish(tx, stockChanged, { variants: flags });
    const restocked = rows.filter((row) => row.restocked);
    const book = await StockBook.lock(
      tx,
      restocked.map(({ id }) => id),
    );
    for (const { id, importedStock } of restocked) {
      book.change(id, { onHand: importedStock }, { reason: 'IMPORTED' });
    }
    const { recounted } = await book.save(tx, platform.events);
    return { changed: ids, recounted };
  });
}

export async function republishStock({ db, events }: Platform): Promise<void> {
  for (let afterId: string | undefined = ''; afterId !== undefined; ) {
    const pageStart: string = afterId;
    afterId = await transact(db, async (tx) => {
      const page = await tx
        .select({ id: variants.id })
        .from(variants)
        .where(and(gt(variants.id, pageStart), isNotNull(variants.name)))
        .orderBy(variants.id)
        .limit(REPUBLISH_BATCH)
        .for('no key update');
      const ids = page.map(({ id }) => id);
      if (ids.length === 0) return undefined;
      const rows = await tx
        .update(variants)
        .set({ stockVersion: sql`${variants.stockVersion} + 1` })
        .where(isAnyOf(variants.id, ids))
        .returning({ id: variants.id, version: variants.stockVersion, soldOut });
      const flags = rows.map(({ soldOut, ...row }) => ({ ...row, state: { inStock: !soldOut } }));
      await events.publish(tx, stockChanged, { variants: flags });
      return ids.at(-1);
    });
  }
}
