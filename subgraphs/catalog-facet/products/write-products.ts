import { sql } from 'drizzle-orm';
import { columnOf, insertRows } from '#platform/database/bulk';
import type { Transaction } from '#platform/database/database';
import { NewRows } from '#platform/database/new-rows';
import { meanwhile } from '#platform/meanwhile';
import type { Versioned } from '#schema/events/topic';
import type { VariantState, VariantsEvent } from '#schema/events/variants';
import { fold } from '#schema/text';
import { products, variants } from '../storage/catalog-tables.js';
import { documentOf } from './document.js';
import type { OutdatedKeys } from './product-cache.js';
import type { ProductChange, ProductDraft, ProductDrafts } from './product-drafts.js';
import { sellerKey } from './seller.js';
import { isPublished, type StoredProduct } from './stored-product.js';
import { variantEvents, variantState } from './variant-events.js';

type VariantRow = typeof variants.$inferSelect;

interface VariantChanges {
  fresh: VariantRow[];
  rewritten: VariantRow[];
  announced: Versioned<VariantState>[];
}

export interface Written extends OutdatedKeys {
  /** To be published in the same transaction. */
  variantEvents: VariantsEvent[];
}

export async function writeProducts(
  tx: Transaction,
  version: number,
  drafts: ProductDrafts,
): Promise<Written> {
  const changes = await drafts.settle();
  const existing = changes.filter(({ row }) => row);
  const added = changes.filter(({ row }) => !row);
  const toRow = (change: ProductChange) => productRow(change, version);
  const { fresh, rewritten, announced } = variantChanges(changes, drafts, version);
  await writeSourceHashes(tx, drafts.rehashed);
  await insertRows(tx, variants, rewritten, [variants.id]);
  await insertRows(tx, products, existing.map(toRow), [products.id]);
  const newVariants = new NewRows(variants, fresh, (row) => row);
  const newProducts = await meanwhile(
    newVariants.add(tx),
    () => new NewRows(products, added, toRow),
  );
  return {
    variantEvents: await meanwhile(newProducts.add(tx), () => variantEvents(announced)),
    productIds: existing.map(({ id }) => id),
    variantIds: rewritten.map(({ id }) => id),
    slugs: existing.flatMap(
      ({ before, after }) => (before?.slug !== after?.slug && before?.slug) || [],
    ),
  };
}

async function writeSourceHashes(tx: Transaction, drafts: readonly ProductDraft[]): Promise<void> {
  if (drafts.length === 0) return;
  const ids = columnOf(drafts, ({ id }) => id, 'text');
  const hashes = columnOf(drafts, ({ sourceHash }) => sourceHash, 'text');
  await tx.execute(sql`
    update ${products} set source_hash = given.hash
    from unnest(${ids}, ${hashes}) given(id, hash)
    where ${products.id} = given.id and ${products.id} = any(${ids})`);
}

function productRow(change: ProductChange, version: number): typeof products.$inferSelect {
  const { id, ordinal, row, after, sourceHash } = change;
  const published = after !== null && isPublished(after);
  return {
    id,
    ordinal,
    version,
    slug: after?.slug ?? null,
    name: after && fold(after.name),
    seller: sellerKey(after?.seller),
    published,
    everPublished: published || (row?.everPublished ?? false),
    sourceHash,
    document: after && documentOf(after),
  };
}

function variantChanges(
  changes: readonly ProductChange[],
  { revivedVariantIds }: ProductDrafts,
  version: number,
): VariantChanges {
  const result: VariantChanges = { fresh: [], rewritten: [], announced: [] };
  for (const { id: productId, before, after } of changes) {
    const left = before && new Map(before.variants.map((variant) => [variant.id, variant]));
    for (const variant of after?.variants ?? []) {
      const { id, ordinal, sku = null } = variant;
      const old = left?.get(id);
      left?.delete(id);
      const row = { id, ordinal, productId, sku };
      if (!old && !revivedVariantIds.has(id)) result.fresh.push(row);
      else if (old?.ordinal !== ordinal || old.sku !== variant.sku) result.rewritten.push(row);
      const state = after && variantState(after, variant);
      const same = before && old && sameJson(variantState(before, old), state);
      if (!same) result.announced.push({ id, version, state });
    }
    for (const { id, ordinal } of left?.values() ?? []) {
      result.rewritten.push({ id, ordinal, productId: null, sku: null });
      result.announced.push({ id, version, state: null });
    }
  }
  return result;
}

function sameJson(one: unknown, other: unknown): boolean {
  return JSON.stringify(one) === JSON.stringify(other);
}

export function onlyPricesDiffer({ before, after }: ProductChange): boolean {
  const withoutPrices = (product: StoredProduct) => ({
    ...product,
    variants: product.variants.map(({ price, compareAtPrice, stock, ...rest }) => rest),
  });
  return before !== null && after !== null && sameJson(withoutPrices(before), withoutPrices(after));
}
