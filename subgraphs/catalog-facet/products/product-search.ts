import { and, desc, eq, isNotNull, isNull, not, or, type SQL, sql } from 'drizzle-orm';
import { contains, isAnyOf } from '#platform/database/bulk';
import type { Database } from '#platform/database/database';
import { pageSize } from '#platform/errors';
import type { Actor } from '#platform/identity/actor';
import { type Page, pageOf, readSerialCursor } from '#platform/paging';
import { fold } from '#schema/text';
import { catalogState, products, variants } from '../storage/catalog-tables.js';
import { requireBackOffice } from './back-office.js';
import type { Nullable } from './product-input.js';
import { parseRows } from './product-rows.js';
import { sellerKey } from './seller.js';
import type { StoredProduct } from './stored-product.js';

const MAX_PAGE = 250;
const MAX_WORDS = 10;
const MAX_KEY_MATCHES = 1000;

type Criteria = Nullable<{ search: string; published: boolean; seller: string; after: string }>;

export interface ProductPage extends Page<StoredProduct> {
  /** With a search it reads the whole table, so it runs only when asked for. */
  count(): Promise<number>;
}

async function matching(db: Database, search: string): Promise<SQL | undefined> {
  if (search === '') return undefined;
  const owners = await db
    .select({ id: variants.productId })
    .from(variants)
    .where(or(isAnyOf(variants.id, [search]), isAnyOf(variants.sku, [search])))
    .limit(MAX_KEY_MATCHES);
  const words = fold(search).split(/\s+/, MAX_WORDS);
  return or(
    isAnyOf(products.id, [search, ...owners.flatMap(({ id }) => id ?? [])]),
    and(...words.map((word) => contains(products.name, word))),
  );
}

/** Every ordinal given out has a row, and the unlisted ones have an index, so nothing is scanned. */
async function countAllBut(db: Database, unlisted: SQL | undefined): Promise<number> {
  const left = db.$count(products, and(not(products.published.getSQL()), unlisted));
  const count = sql<number>`${catalogState.nextProductOrdinal} - ${left}`.mapWith(Number);
  const [state] = await db.select({ count }).from(catalogState);
  return state?.count ?? 0;
}

/** Reads the database and not the index, which holds no unpublished product. */
export async function searchProducts(
  db: Database,
  actor: Actor,
  { search, published, seller, first, after }: Criteria & { first: number },
): Promise<ProductPage> {
  requireBackOffice(actor);
  const size = pageSize(first, MAX_PAGE);
  const beforeOrdinal = readSerialCursor(after);
  const narrowing = and(
    await matching(db, search?.trim() ?? ''),
    seller ? isAnyOf(products.seller, [sellerKey(seller)]) : undefined,
  );
  const where = and(
    isNotNull(products.document),
    narrowing,
    typeof published === 'boolean' ? eq(products.published, published) : undefined,
  );
  const rows = await db
    .select({ document: products.document })
    .from(products)
    .where(
      and(
        where,
        beforeOrdinal === undefined
          ? undefined
          : sql`${products.ordinal} < ${beforeOrdinal}::bigint`,
      ),
    )
    .orderBy(desc(products.ordinal))
    .limit(size + 1);
  const page = pageOf(parseRows(rows), size, ({ ordinal }) => String(ordinal));
  const count = async (): Promise<number> => {
    if (!after && rows.length <= size) return rows.length;
    if (narrowing || published === false) return db.$count(products, where);
    return countAllBut(db, published ? undefined : isNull(products.document));
  };
  return { ...page, count };
}
