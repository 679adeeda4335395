import { and, sql } from 'drizzle-orm';
import { pageSize } from '#platform/errors';
import { type Actor, requirePermission } from '#platform/identity/actor';
import { badCursor } from '#platform/paging';
import { products } from '../storage/catalog-tables.js';
import type { Catalog } from '../store/catalog.js';
import { parseProduct } from './document.js';
import type { StoredProduct } from './stored-product.js';

const MAX_PAGE = 500;
const START = '0.0';
const CURSOR = /^(\d{1,15})\.(\d{1,9})$/;

export interface ChangePage {
  nodes: { productId: string; product: StoredProduct | null }[];
  pageInfo: { hasNextPage: boolean; endCursor: string };
}

/**
 * Versions commit in order, so nothing can appear behind a cursor. Documents come from the rows
 * and never from a cache: a stale one would be passed for good.
 */
export async function readChanges(
  catalog: Catalog,
  actor: Actor,
  first: number,
  after: string | null | undefined,
): Promise<ChangePage> {
  if (actor.role !== 'partner') requirePermission(actor, 'catalog');
  const size = pageSize(first, MAX_PAGE);
  const [cursor, afterVersion, afterOrdinal] = CURSOR.exec(after ?? START) ?? [];
  if (!cursor) throw badCursor();
  const { id, version, ordinal, document, published, everPublished } = products;
  const later = sql`(${version}, ${ordinal}) > (${afterVersion}, ${afterOrdinal})`;
  const rows = await catalog.platform.db
    .select({ id, version, ordinal, document, published })
    .from(products)
    .where(and(later, sql`${everPublished}`))
    .orderBy(version, ordinal)
    .limit(size + 1);
  // The products may name sections that this server has not heard of yet.
  await catalog.structure.fresh();
  const page = rows.slice(0, size);
  const last = page.at(-1);
  return {
    nodes: page.map((row) => ({
      productId: row.id,
      product: row.published && row.document !== null ? parseProduct(row.document) : null,
    })),
    pageInfo: {
      hasNextPage: rows.length > size,
      endCursor: last ? `${last.version}.${last.ordinal}` : cursor,
    },
  };
}
