import { and, eq, isNotNull, sql } from 'drizzle-orm';
import { isAnyOf } from '#platform/database/bulk';
import type { Queryable } from '#platform/database/database';
import { parseProduct } from '../products/document.js';
import { isPublished } from '../products/stored-product.js';
import { products, variants } from '../storage/catalog-tables.js';
import type { IndexedProduct } from './indexed-product.js';
import { type Circumstances, toIndexed } from './to-indexed.js';

export interface ProductsRead {
  /** The published ones, parsed one by one so that each can die young. */
  listed: Iterable<IndexedProduct>;
  /** Of every product found, deleted ones too, by ordinal. */
  versions: Map<number, number>;
}

export async function readForIndex(
  db: Queryable,
  ordinals: readonly number[],
  circumstances: Circumstances,
): Promise<ProductsRead> {
  const { rows } = await db.execute<{
    ordinal: number;
    version: number;
    document: string | null;
  }>(sql`
    select ordinal, version::float8, document from ${products}
    where ${isAnyOf(products.ordinal, ordinals)}`);
  const versions = new Map(rows.map(({ ordinal, version }) => [ordinal, version]));
  function* listed(): Generator<IndexedProduct> {
    // Taken out of the result, which the collector keeps for long after it is done with.
    for (const { version, document } of rows.splice(0)) {
      const product = document === null ? null : parseProduct(document);
      if (product && isPublished(product)) yield toIndexed(product, version, circumstances);
    }
  }
  return { listed: listed(), versions };
}

/** The variants that exist, with the ordinals of their products. */
export function locateVariants(
  db: Queryable,
  ids: readonly string[],
): Promise<{ id: string; ordinal: number; productOrdinal: number }[]> {
  // Not a join, for which the planner scans every product while an import outruns its statistics.
  const owner = db
    .select({ ordinal: products.ordinal })
    .from(products)
    .where(eq(products.id, variants.productId));
  return db
    .select({ id: variants.id, ordinal: variants.ordinal, productOrdinal: sql<number>`${owner}` })
    .from(variants)
    .where(and(isAnyOf(variants.id, ids), isNotNull(variants.productId)));
}
