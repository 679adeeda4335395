import { and, asc, gt, isNotNull, type SQL, sql } from 'drizzle-orm';
import { isAnyOf, storableKeys } from '#platform/database/bulk';
import type { Database, Queryable } from '#platform/database/database';
import { products, variants } from '../storage/catalog-tables.js';
import { parseProduct } from './document.js';
import type { StoredProduct } from './stored-product.js';

const PAGE_SIZE = 1000;

export function parseRows(rows: readonly { document: string | null }[]): StoredProduct[] {
  return rows.flatMap(({ document }) => (document === null ? [] : [parseProduct(document)]));
}

async function readWhere(db: Queryable, where: SQL): Promise<StoredProduct[]> {
  return parseRows(await db.select({ document: products.document }).from(products).where(where));
}

/** In no order. Deleted and unknown products are left out. */
export function readProducts(db: Queryable, ids: readonly string[]): Promise<StoredProduct[]> {
  return readWhere(db, isAnyOf(products.id, ids));
}

/**
 * By id, without the deleted. Most listings run it, so it is built once. It has no name, because
 * PostgreSQL would keep a small table's plan while an import fills that table.
 */
export function documentReader(db: Database): (ids: string[]) => Promise<Map<string, string>> {
  const statement = db
    .select({ id: products.id, document: sql<string>`${products.document}` })
    .from(products)
    .where(and(sql`${products.id} = any(${sql.placeholder('ids')})`, isNotNull(products.document)))
    .prepare('');
  return async (ids) => {
    const rows = await statement.execute({ ids: storableKeys(ids) });
    return new Map(rows.map(({ id, document }) => [id, document]));
  };
}

/** In no order. Deleted and unknown products are left out. */
export function readProductsByOrdinal(
  db: Queryable,
  ordinals: readonly number[],
): Promise<StoredProduct[]> {
  return readWhere(db, isAnyOf(products.ordinal, ordinals));
}

/** Every product, unpublished ones too, in order of creation and a page at a time. */
export async function* allProducts(db: Queryable): AsyncGenerator<StoredProduct[]> {
  for (let after = -1; ; ) {
    const rows = await db
      .select({ document: products.document })
      .from(products)
      .where(and(gt(products.ordinal, after), isNotNull(products.document)))
      .orderBy(asc(products.ordinal))
      .limit(PAGE_SIZE);
    const page = parseRows(rows);
    const last = page.at(-1);
    if (!last) return;
    yield page;
    after = last.ordinal;
  }
}

/** The id of each variant's product, or null for a variant that was deleted. */
export async function readVariantOwners(
  db: Queryable,
  ids: readonly string[],
): Promise<Map<string, string | null>> {
  if (ids.length === 0) return new Map();
  const rows = await db
    .select({ id: variants.id, productId: variants.productId })
    .from(variants)
    .where(isAnyOf(variants.id, ids));
  return new Map(rows.map(({ id, productId }) => [id, productId]));
}

/** The id of the product that holds each slug. */
export async function readSlugOwners(
  db: Queryable,
  slugs: readonly string[],
): Promise<Map<string, string>> {
  if (slugs.length === 0) return new Map();
  const rows = await db
    .select({ id: products.id, slug: products.slug })
    .from(products)
    .where(isAnyOf(products.slug, slugs));
  return new Map(rows.map(({ id, slug }) => [slug ?? '', id]));
}
