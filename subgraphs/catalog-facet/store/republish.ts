import { and, asc, eq, gt, isNull, sql } from 'drizzle-orm';
import type { Transaction } from '#platform/database/database';
import { currencySet, variantsChanged } from '#schema/events/catalog';
import { announceVocabulary } from '../attributes/vocabulary.js';
import { parseRows } from '../products/product-rows.js';
import { variantEvents, variantState } from '../products/variant-events.js';
import { announceSections } from '../sections/write-sections.js';
import {
  attributes,
  attributeValues,
  catalogState,
  products,
  sections,
  variants,
} from '../storage/catalog-tables.js';
import type { Catalog } from './catalog.js';

const PAGE_SIZE = 2000;

/**
 * Announces everything again, deletions included. Each page is read under the lock and gets a new
 * version, so it overwrites a copy that has drifted and never one that is newer.
 */
export async function republish(catalog: Catalog): Promise<void> {
  const { events } = catalog.platform;
  const inPages = async <Row>(
    page: (tx: Transaction, version: number, last: Row | undefined) => Promise<Row[]>,
  ) => {
    let rows: Row[] = [];
    do {
      rows = await catalog.locked(async (tx, state) => {
        const version = state.version + 1;
        await tx.update(catalogState).set({ version }).where(eq(catalogState.id, state.id));
        return page(tx, version, rows.at(-1));
      });
    } while (rows.length === PAGE_SIZE);
  };

  await inPages(async (tx, version) => {
    const { tree, currency, currencyIsSet } = await catalog.structure.fresh(tx);
    if (currencyIsSet) await events.publish(tx, currencySet, { currency });
    const ids = (await tx.select({ id: sections.id }).from(sections)).map(({ id }) => id);
    await announceSections(events, tx, version, tree, ids);
    await announceVocabulary(events, tx, version, await tx.select().from(attributes), []);
    return [];
  });

  await inPages<typeof attributeValues.$inferSelect>(async (tx, version, last) => {
    const { attributeId, id } = attributeValues;
    const after = last && sql`(${attributeId}, ${id}) > (${last.attributeId}, ${last.id})`;
    const query = tx.select().from(attributeValues).where(after);
    const rows = await query.orderBy(attributeId, id).limit(PAGE_SIZE);
    await announceVocabulary(events, tx, version, [], rows);
    return rows;
  });

  await inPages<{ ordinal: number }>(async (tx, version, last) => {
    const { ordinal, document } = products;
    const query = tx.select({ ordinal, document }).from(products);
    const after = last && gt(ordinal, last.ordinal);
    const rows = await query.where(after).orderBy(asc(ordinal)).limit(PAGE_SIZE);
    const states = parseRows(rows).flatMap((product) =>
      product.variants.map((it) => ({ id: it.id, version, state: variantState(product, it) })),
    );
    await events.publish(tx, variantsChanged, ...variantEvents(states));
    return rows;
  });

  await inPages<{ id: string }>(async (tx, version, last) => {
    const deleted = and(isNull(variants.productId), last && gt(variants.id, last.id));
    const query = tx.select({ id: variants.id }).from(variants).where(deleted);
    const rows = await query.orderBy(asc(variants.id)).limit(PAGE_SIZE);
    const states = rows.map(({ id }) => ({ id, version, state: null }));
    await events.publish(tx, variantsChanged, ...variantEvents(states));
    return rows;
  });
  await catalog.cache.clear();
}
