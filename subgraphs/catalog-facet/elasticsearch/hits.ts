import type { estypes } from '@elastic/elasticsearch';
import type { EngineHit, PageRequest, Sort } from '../browse/engine.js';
import { ordinalOfPreference } from './document.js';
import { allOf, type Query } from './selections.js';
import { fromSortable, toSortable } from './terms.js';

/** Stands for a missing price, at the end of either order. JSON has no infinity. */
const noPrice = (sort: Sort) => (sort === 'PRICE_DESC' ? -Number.MAX_VALUE : Number.MAX_VALUE);

export function withIds(productIds: readonly string[]): Query {
  return { terms: { id: productIds.map(toSortable) } };
}

/** The last sort key breaks no tie: it brings back the variant to show, with no second lookup. */
export function pageRequest(
  { sort, size, after }: Omit<PageRequest, 'without'>,
  conditions: Query[],
  scored: boolean,
): estypes.SearchRequest {
  const lowest = { mode: 'min', nested: { path: 'variants', filter: allOf(conditions) } } as const;
  const byPrice = (order: 'asc' | 'desc') => ({
    'variants.price': { ...lowest, order, missing: noPrice(sort) },
  });
  const keys: Record<Sort, estypes.SortCombinations> = {
    RELEVANCE: scored ? '_score' : 'ordinal',
    PRICE_ASC: byPrice('asc'),
    PRICE_DESC: byPrice('desc'),
    NAME: 'sortName',
    NEWEST: { ordinal: 'desc' },
  };
  return {
    size,
    sort: [keys[sort], 'id', { 'variants.preference': lowest }],
    ...(after && {
      search_after: [after[0] ?? noPrice(sort), toSortable(after[1]), Number.MAX_SAFE_INTEGER],
    }),
  };
}

export function readHit(hit: estypes.SearchHit): EngineHit {
  const [key, id, preference] = hit.sort as [number | string, string, number];
  const productId = fromSortable(id);
  const priceless = typeof key === 'number' && Math.abs(key) === Number.MAX_VALUE;
  return {
    productId,
    variantOrdinal: ordinalOfPreference(preference),
    position: [priceless ? null : key, productId],
  };
}
