import {
  FACET_VALUES,
  isPerVariant,
  type ListingAnswer,
  type ListingRequest,
  PAGE_SIZE,
  type Selection,
  searchesFor,
} from './listing-workload.js';
import type { OpenSearchPeer } from './opensearch-peer.js';
import type { PeerFilter } from './peer-documents.js';
import { poster } from './timing.js';

function clause(path: string, { filter, values, min, max }: Selection) {
  const field = `${path}.${filter}`;
  return values ? { terms: { [field]: values } } : { range: { [field]: { gte: min, lte: max } } };
}

/** `variant` is what one variant must meet, or null when any will do. */
function conditions({ section, inStock }: ListingRequest, selections: Selection[]) {
  const onVariant = [
    ...selections.filter(isPerVariant).map((selection) => clause('variants.filters', selection)),
    ...(inStock ? [{ term: { 'variants.inStock': true } }] : []),
  ];
  const variant = onVariant.length > 0 ? { bool: { filter: onVariant } } : null;
  // A lone selection needs no join: some variant meets it exactly when the product's union does.
  const needsJoin = inStock || onVariant.length > 1;
  const filter = [
    ...(section ? [{ term: { sections: section } }] : []),
    ...selections
      .filter((one) => !(needsJoin && isPerVariant(one)))
      .map((one) => clause('filters', one)),
    ...(needsJoin ? [{ nested: { path: 'variants', query: variant, score_mode: 'none' } }] : []),
  ];
  return { query: { bool: { filter } }, variant };
}

function aggregations(facets: PeerFilter[], variant: object | null) {
  const over = (path: string, list: PeerFilter[], below = {}) =>
    Object.fromEntries(
      list.map(({ slug, isRange }) => {
        const field = `${path}.${slug}`;
        return [
          slug,
          isRange ? { stats: { field } } : { terms: { field, size: FACET_VALUES }, ...below },
        ];
      }),
    );
  const joined = facets.filter(({ perVariant }) => perVariant && variant);
  const flat = over(
    'filters',
    facets.filter((facet) => !joined.includes(facet)),
  );
  if (joined.length === 0) return flat;
  const aggs = over('variants.filters', joined, { aggs: { products: { reverse_nested: {} } } });
  return {
    ...flat,
    variants: { nested: { path: 'variants' }, aggs: { matching: { filter: variant, aggs } } },
  };
}

function sortKeys({ sort }: ListingRequest, variant: object | null) {
  if (!sort.startsWith('PRICE')) return [{ ordinal: sort === 'NEWEST' ? 'desc' : 'asc' }];
  const cheapest = { order: sort === 'PRICE_ASC' ? 'asc' : 'desc', mode: 'min' };
  if (!variant) return [{ 'filters.price': cheapest }, 'id'];
  return [
    { 'variants.filters.price': { ...cheapest, nested: { path: 'variants', filter: variant } } },
    'id',
  ];
}

/** One `_msearch` body, whose searches may run on several cores. Hits are ids alone. */
function toSearches(request: ListingRequest): string {
  const searches = searchesFor(request).map(({ selections, facets }, place) => {
    const { query, variant } = conditions(request, selections);
    const hits =
      place === 0
        ? {
            size: PAGE_SIZE,
            sort: sortKeys(request, variant),
            track_total_hits: true,
            stored_fields: '_none_',
            docvalue_fields: ['id'],
          }
        : { size: 0, track_total_hits: false };
    return { query, aggs: aggregations(facets, variant), ...hits };
  });
  return searches.map((search) => `{"request_cache":false}\n${JSON.stringify(search)}\n`).join('');
}

function readResponses({ responses }): ListingAnswer {
  const facets = {};
  for (const { aggregations, error } of responses) {
    if (error) throw new Error(`OpenSearch failed: ${JSON.stringify(error)}`);
    for (const [slug, facet] of Object.entries({
      ...aggregations,
      ...aggregations.variants?.matching,
    })) {
      if (facet.count > 0) facets[slug] = { min: facet.min, max: facet.max };
      if (!facet.buckets?.length) continue;
      facets[slug] = Object.fromEntries(
        facet.buckets.map((bucket) => [bucket.key, (bucket.products ?? bucket).doc_count]),
      );
    }
  }
  const { total, hits } = responses[0].hits;
  return { total: total.value, productIds: hits.map((hit) => hit.fields.id[0]), facets };
}

export function openSearchSide({ url, index }: OpenSearchPeer) {
  return {
    prepare: toSearches,
    send: poster(`${url}/${index}/_msearch`, 'application/x-ndjson'),
    read: readResponses,
  };
}
