import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { DEMO_FILTERS, DEMO_SETTINGS_FILE } from '#cli/demo/settings';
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
  for (;;) {
    const { filters } = await shop.admin.data('{ filters { nodes { status } } }');
    const statuses = filters.nodes.map(({ status }) => status);
    assert(!statuses.includes('FAILED'), 'A filter could not be indexed.');
    if (!statuses.includes('PROCESSING')) return;
    await sleep(100);
  }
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

export interface BenchRule {
  text: string;
  /** The products that pass it, counted without the index. */
  total: number;
}

/** Each reads product attributes, variant attributes and the price. */
export function benchRules(productCount: number): BenchRule[] {
  const rules = Array.from({ length: 9 }, (_, step) => ({
    width: 40 + 10 * step,
    price: 100 + 25 * step,
    total: 0,
  }));
  for (const { attributes, variants } of benchProducts(productCount)) {
    if (/oak/i.test(attributes.Material)) continue;
    const isPale = variants.some((variant) =>
      ['White', 'Ivory'].includes(variant.attributes.Color),
    );
    const cheapest = Math.min(...variants.map((variant) => Number(variant.price)));
    for (const rule of rules) {
      if ((isPale || cheapest < rule.price) && attributes.Width <= rule.width) rule.total++;
    }
  }
  return rules.map(({ width, price, total }) => ({
    text: `(color in ("white", "ivory") or price < ${price}) and not material contains "oak" and width <= ${width}`,
    total,
  }));
}

/** For each rule, the milliseconds from sending it until a listing has its total. */
export async function timeRuleChanges(shop: Shop, rules: BenchRule[]): Promise<number[]> {
  const timesMs = [];
  for (const rule of rules) timesMs.push(await timeRuleChange(shop, rule));
  return timesMs;
}

async function timeRuleChange(
  shop: Shop,
  { text: rule, total: expectedTotal }: BenchRule,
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
    const { data } = await shop.storefront(listing);
    if (data?.browse.totalCount === expectedTotal) return performance.now() - started;
    await sleep(5);
  }
  throw new Error(`No listing showed ${expectedTotal} products for: ${rule}`);
}

export function residentMegabytes({ pid }: { pid: number }): number {
  return Number(execFileSync('ps', ['-o', 'rss=', '-p', String(pid)], { encoding: 'utf8' })) / 1024;
}
