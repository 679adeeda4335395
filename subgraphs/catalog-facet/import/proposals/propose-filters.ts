import { sql } from 'drizzle-orm';
import { inChunks } from '#platform/chunks';
import { isAnyOf } from '#platform/database/bulk';
import type { Database } from '#platform/database/database';
import { filtersProposed, type ProposedFilter } from '#schema/events/catalog';
import { readProductsByOrdinal } from '../../products/product-rows.js';
import { isPublished } from '../../products/stored-product.js';
import { attributes, products } from '../../storage/catalog-tables.js';
import { type Catalog, readState } from '../../store/catalog.js';
import { chooseFilters } from './choose-filters.js';
import { Survey } from './survey.js';

const SAMPLE_SIZE = 12_000;
const READ_AT_ONCE = 1000;

/**
 * Looks at the shop and not at the file, so that a small update, or the rest of an interrupted
 * import, proposes what the whole catalog would. `examples` are ordinals that the sample must hold.
 */
export async function proposeFilters(
  catalog: Catalog,
  examples: Iterable<number>,
): Promise<ProposedFilter[]> {
  const { db, events } = catalog.platform;
  const structure = await catalog.structure.fresh();
  const survey = new Survey(structure.tree, structure.attributes);
  const sample = [...new Set([...(await sampleOrdinals(db)), ...examples])].sort((a, b) => a - b);
  for (const ordinals of inChunks(sample, READ_AT_ONCE)) {
    const page = await readProductsByOrdinal(db, ordinals);
    page.sort((a, b) => a.ordinal - b.ordinal);
    for (const product of page) if (isPublished(product)) survey.add(product);
  }
  const named = await db
    .select({ id: attributes.id, name: attributes.name })
    .from(attributes)
    .where(isAnyOf(attributes.id, [...survey.uses.keys()]));
  const filters = chooseFilters(survey, structure, new Map(named.map((it) => [it.id, it.name])));
  if (filters.length > 0) await events.publish(db, filtersProposed, { filters });
  return filters;
}

/** The same for the same shop, and scrambled, because files often cycle through their kinds. */
async function sampleOrdinals(db: Database): Promise<number[]> {
  const last = (await readState(db)).nextProductOrdinal - 1;
  // Counting up spares reading every product. Each `offset 0` keeps the planner from a join,
  // which stale statistics could make quadratic.
  const { rows } = await db.execute<{ ordinal: number }>(sql`
    select n as ordinal
    from (select n from generate_series(0, ${last}::int) n order by hashint4(n) offset 0) scrambled
    where not exists (select from ${products} where ordinal = n and not published offset 0)
    limit ${SAMPLE_SIZE}`);
  return rows.map(({ ordinal }) => ordinal);
}
