import assert from 'node:assert/strict';
import { startRuntime } from '#cli/runtime';
import { readConfig } from '#platform/config';
import { parseFilterValueId } from '#schema/filters';
import { parseRule } from '#schema/rules/parse';
import type { Shop } from '../support/shop.js';
import { type BenchRule, readListing } from './listing-shop.js';
import { FACET_VALUES, type ListingRequest, PAGE_SIZE } from './listing-workload.js';
import { peerFilters } from './peer-documents.js';

/** A shop's facet index in this process, with no HTTP, GraphQL or product documents around it. */
export async function openIndex({ dataDir, env }: Shop) {
  const runtime = await startRuntime(readConfig(dataDir, env), {
    roles: { server: true, worker: false },
    includes: (name) => name === 'catalog-facet',
  });
  const { listings } = runtime.subgraphs[0].services;
  const slugs = new Map(
    peerFilters.map(({ slug }) => [listings.settings.filter(slug).state.id, slug]),
  );

  const side = {
    prepare: (request: ListingRequest) => ({ ...request, first: PAGE_SIZE }),
    async send(request) {
      const listing = await listings.browse(request);
      return {
        totalCount: listing.matches.total(),
        hits: listing.page().hits,
        facets: listing.facets().map((facet) => ({
          id: facet.filter.id,
          values: facet.values(FACET_VALUES),
          range: facet.range(),
        })),
      };
    },
    read: ({ totalCount, hits, facets }) =>
      readListing({
        totalCount,
        hits: hits.map(({ productId }) => ({ product: { id: productId } })),
        facets: facets.map(({ id, values, range }) => ({
          filter: { slug: slugs.get(id) },
          values: values.map(({ value, count }) => ({
            value: parseFilterValueId(value.id),
            count,
          })),
          range,
        })),
      }),
  };

  /** Milliseconds to parse each rule and evaluate it over every variant. */
  async function timeRules(rules: BenchRule[]): Promise<number[]> {
    const timesMs = [];
    for (const { text, total } of rules) {
      const started = performance.now();
      const matching = await listings.inspector.match(parseRule(text).rule, null);
      timesMs.push(performance.now() - started);
      assert.equal(matching.size, total, text);
    }
    return timesMs;
  }
  return { side, timeRules, close: runtime.close };
}
