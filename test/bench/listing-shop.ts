import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';
import { DEMO_FILTERS, DEMO_SETTINGS_FILE } from '#cli/demo/settings';
import { eventually } from '../support/eventually.js';
import type { Shop } from '../support/shop.js';
import {
  benchProducts,
  FACET_VALUES,
  type ListingAnswer,
  type ListingRequest,
  PAGE_SIZE,
} from './listing-workload.js';
import { poster } from './timing.js';

export const NO_ANSWER_CACHE = { ANSWER_CACHE_SECONDS: '0' };

const PAGE = `query Listing($section: String, $filters: [FilterInput!], $inStock: Boolean, $sort: ProductSort) {
  browse(section: $section, filters: $filters, inStock: $inStock, sort: $sort, first: ${PAGE_SIZE}) {
    totalCount
    pageInfo { hasNextPage endCursor }
    hits { product { id slug name images } variant { id price { amount currency } } }
    facets {
      filter { slug name kind }
      values(first: ${FACET_VALUES}) { value { slug label } count selected }
      range { min max }
    }
  }
}`;

async function untilProcessed(shop: Shop): Promise<void> {
  await eventually(async () => {
    const { filters } = await shop.admin.data('{ filters { items { status } } }');
    assert(filters.items.every(({ status }) => status === 'PROCESSED'));
  }, 600_000);
}

/** Generated products, with all 23 filters shown in every section. */
export async function fillShop(shop: Shop, productCount: number): Promise<void> {
  await shop.importProducts(benchProducts(productCount));
  const bindings = [{ section: '', filters: DEMO_FILTERS.map(({ slug }) => slug) }];
  const file = JSON.stringify({ ...JSON.parse(DEMO_SETTINGS_FILE), bindings });
  const { filterSettingsApply } = await shop.admin.data(
    'mutation ($file: String!) { filterSettingsApply(file: $file, replace: true) { userErrors { message } } }',
    { file },
  );
  assert.deepEqual(filterSettingsApply.userErrors, []);
  await untilProcessed(shop);
}

export function graphqlSide(shop: Shop) {
  return {
    prepare: (variables: ListingRequest) => JSON.stringify({ query: PAGE, variables }),
    send: poster(`${shop.url}/graphql`, 'application/json'),
    read({ data, errors }) {
      if (errors) throw new Error(JSON.stringify(errors));
      return readListing(data.browse);
    },
  };
}

export function readListing({ totalCount, hits, facets }): ListingAnswer {
  const entries = facets.map(({ filter, values, range }) => {
    if (range) return [filter.slug, { min: Number(range.min), max: Number(range.max) }];
    const counted = values.filter(({ count }) => count > 0);
    return [
      filter.slug,
      Object.fromEntries(counted.map(({ value, count }) => [value.slug, count])),
    ];
  });
  return {
    total: totalCount,
    productIds: hits.map(({ product }) => product.id),
    facets: Object.fromEntries(entries.filter(([, facet]) => Object.keys(facet).length > 0)),
  };
}

/** Rules that differ for each `number`, and read product attributes, variant attributes and price. */
export function benchRule(number: number) {
  const [width, price] = [40 + 10 * number, 100 + 25 * number];
  return {
    text: `(color in ("white", "ivory") or price < ${price}) and not material contains "oak" and width <= ${width}`,
    holds: ({ attributes, variants }) =>
      !/oak/i.test(attributes.Material) &&
      attributes.Width <= width &&
      variants.some(
        (variant) =>
          ['White', 'Ivory'].includes(variant.attributes.Color) || Number(variant.price) < price,
      ),
  };
}

export function countRuleMatches(
  rules: ReturnType<typeof benchRule>[],
  productCount: number,
): number[] {
  const counts = rules.map(() => 0);
  for (const product of benchProducts(productCount)) {
    for (const [place, rule] of rules.entries()) counts[place] += Number(rule.holds(product));
  }
  return counts;
}

/** Milliseconds from sending a changed rule until the last server's listing has the right total. */
export async function timeRuleChange(
  shop: Shop,
  rule: string,
  expectedTotal: number,
): Promise<number> {
  const input = {
    slug: 'picks',
    name: 'Picks',
    kind: 'CHECKBOX',
    values: [{ slug: 'ours', label: 'Ours', rule }],
  };
  const listing =
    '{ browse(filters: [{ filter: "picks", values: ["ours"] }], first: 0) { totalCount } }';
  const started = performance.now();
  const { filterSave } = await shop.admin.data(
    'mutation ($input: FilterSaveInput!) { filterSave(input: $input) { userErrors { message } } }',
    { input },
  );
  assert.deepEqual(filterSave.userErrors, []);
  while (performance.now() - started < 120_000) {
    const { data } = await shop.storefront(listing, {}, { server: shop.servers.length - 1 });
    if (data?.browse.totalCount === expectedTotal) return performance.now() - started;
    await sleep(5);
  }
  throw new Error(`No listing showed ${expectedTotal} products for: ${rule}`);
}
