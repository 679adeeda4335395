import { and, asc, gt, isNotNull, lt } from 'drizzle-orm';
import { inChunks } from '#platform/chunks';
import { isAnyOf } from '#platform/database/bulk';
import type { Database } from '#platform/database/database';
import { ClientError } from '#platform/errors';
import { readProductsByOrdinal } from '../../products/product-rows.js';
import { sellerKey } from '../../products/seller.js';
import { products } from '../../storage/catalog-tables.js';
import type { Catalog } from '../../store/catalog.js';
import type { ImportOptions } from '../import-report.js';
import type { Outcomes } from './outcomes.js';
import { counted } from './problems.js';
import type { Source } from './read-source.js';

const PAGE_SIZE = 20_000;
const REMOVED_AT_ONCE = 1000;

export interface Replacement {
  ordinals: number[];
  /** Why it needs confirming, if it does. */
  doubt: string | null;
}

/** The products of the file's sellers that it lacks. Those made since `ordinalLimit` are left. */
export async function planReplacement(
  db: Database,
  source: Source,
  outcomes: Outcomes,
  ordinalLimit: number,
): Promise<Replacement> {
  const sellers =
    source.sellerKeys.size > 0 ? [...source.sellerKeys] : [sellerKey(source.options.seller)];
  const { ordinal } = products;
  const inScope = and(isAnyOf(products.seller, sellers), isNotNull(products.document));
  let ordinals: number[] = [];
  let total = 0;
  for (let after: number | undefined = -1; after !== undefined; ) {
    const page: { ordinal: number }[] = await db
      .select({ ordinal })
      .from(products)
      .where(and(inScope, gt(ordinal, after), lt(ordinal, ordinalLimit)))
      .orderBy(asc(ordinal))
      .limit(PAGE_SIZE);
    total += page.length;
    for (const row of page) if (!outcomes.has(row.ordinal)) ordinals.push(row.ordinal);
    after = page.at(-1)?.ordinal;
  }
  if (source.damage.any) ordinals = await withoutDamaged(db, source, ordinals);

  const unknownRows = source.damage.anonymousRows;
  const removal = `Replacing would remove ${ordinals.length.toLocaleString('en')} of ${counted(total, 'product')}`;
  if (ordinals.length * 2 > total) return { ordinals, doubt: `${removal}, which is most of them.` };
  if (ordinals.length === 0 || unknownRows === 0) return { ordinals, doubt: null };
  return {
    ordinals,
    doubt: `${removal}, and ${counted(unknownRows, 'rejected row')} may be theirs.`,
  };
}

async function withoutDamaged(db: Database, source: Source, ordinals: number[]): Promise<number[]> {
  const kept: number[] = [];
  for (const chunk of inChunks(ordinals, REMOVED_AT_ONCE)) {
    for (const product of await readProductsByOrdinal(db, chunk)) {
      if (!source.damage.affects(product)) kept.push(product.ordinal);
    }
  }
  return kept;
}

export async function removeProducts(
  catalog: Catalog,
  { ordinals, doubt }: Replacement,
  { confirmed, signal, onProgress }: ImportOptions,
): Promise<void> {
  if (doubt && !confirmed) {
    const message = `${doubt} Nothing was changed. Confirm the replacement if that is what you mean.`;
    throw new ClientError('REPLACE_NOT_CONFIRMED', message);
  }
  let done = 0;
  for (const chunk of inChunks(ordinals, REMOVED_AT_ONCE)) {
    signal?.throwIfAborted();
    await catalog.write(async (write) => {
      const query = write.db.select({ id: products.id }).from(products);
      const ids = (await query.where(isAnyOf(products.ordinal, chunk))).map(({ id }) => id);
      await write.products.load(ids);
      for (const id of ids) write.products.put(id, null);
    });
    done += chunk.length;
    onProgress?.({ phase: 'removing', done, total: ordinals.length });
  }
}
