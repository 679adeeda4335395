import { expect } from 'vitest';
import type { Random } from '#cli/demo/random';
import { type BrowseArguments, ExpectedListing, type Selection } from './expected-listing.js';
import { RANGES } from './random-filters.js';
import { type Filter, type ShopModel, sameText } from './shop-model.js';
import { SEARCHES, SYNONYMS, slugOf, TEXT_VALUES } from './vocabulary.js';

/** Sends an operation, returns its data, and throws on errors. */
export type Send = (query: string, variables?: object) => Promise<Record<string, never>>;

const LISTING = `query ($section: String, $search: String, $filters: [FilterInput!], $inStock: Boolean,
    $sort: ProductSort, $first: Int, $after: String, $buckets: Int, $panel: Boolean!) {
  browse(section: $section, search: $search, filters: $filters, inStock: $inStock, sort: $sort,
      first: $first, after: $after) {
    totalCount
    pageInfo { hasNextPage endCursor }
    hits { pinned product { id } variant { id price { amount } } }
    subsections @include(if: $panel) { section { path } count }
    facets @include(if: $panel) {
      filter { slug }
      valueCount
      values(first: 200) { value { slug } count selected }
      range { min max histogram(buckets: $buckets) { min max count } }
    }
  }
}`;

/** Of a longer listing, only so many are read. */
const MOST_HITS = 750;

export interface ListingRequest extends BrowseArguments {
  buckets: number;
  /** About how many pages to read the listing in. */
  pages: number;
}

function randomSelection(random: Random, filter: Filter): Selection {
  if (filter.kind === 'RANGE') {
    const bound = () => random.pick<number>(RANGES[filter.attribute]) + random.pick([0, 0, 0.5]);
    const [min, max] = [bound(), bound()].sort((a, b) => a - b);
    return { filter: filter.slug, ...random.pick([{ min }, { max }, { min, max }]) };
  }
  const slugs =
    filter.values?.map(({ slug }) => slug) ??
    TEXT_VALUES[filter.attribute].map(sameText).map(slugOf);
  return { filter: filter.slug, values: random.several([...slugs, ...slugs, 'unknown'], 4) };
}

export function randomRequest(random: Random, model: ShopModel): ListingRequest {
  const filters = [...model.filters.values()];
  const selected = new Set(
    Array.from({ length: random.between(0, 3) }, () => random.pick(filters)),
  );
  const phrases = () =>
    Array.from({ length: random.pick([1, 1, 2]) }, () => random.pick([...SEARCHES, ...SYNONYMS]));
  return {
    section: random.chance(0.5) ? random.pick(model.sections) : undefined,
    search: random.chance(0.25) ? phrases().join(' ') : undefined,
    filters: [...selected].map((filter) => randomSelection(random, filter)),
    inStock: random.chance(0.4),
    sort: random.pick(['RELEVANCE', 'RELEVANCE', 'PRICE_ASC', 'PRICE_DESC', 'NAME', 'NEWEST']),
    buckets: random.pick([1, 3, 7, 20]),
    pages: random.between(1, 4),
  };
}

/** Reads a listing page by page, and holds all of it to the model. Returns its total. */
export async function checkListing(
  send: Send,
  model: ShopModel,
  request: ListingRequest,
): Promise<number> {
  const expected = new ExpectedListing(model, request);
  const hits = expected.hits();
  const { pages, ...variables } = request;
  const first = Math.min(250, Math.ceil(hits.length / pages) || 1);
  const seen = [];
  let after = null;
  do {
    const { browse } = await send(LISTING, { ...variables, first, after, panel: after === null });
    expect(browse.totalCount, 'totalCount').toBe(hits.length);
    expect(browse.hits, 'hits on a page').toHaveLength(Math.min(first, hits.length - seen.length));
    if (after === null) checkPanel(browse, expected, model, request);
    seen.push(...browse.hits.map(plainHit));
    expect(browse.pageInfo.hasNextPage, 'hasNextPage').toBe(seen.length < hits.length);
    after = browse.pageInfo.endCursor;
  } while (seen.length < Math.min(hits.length, MOST_HITS));

  // Scores are not modelled, so hits by relevance to a search may come in any order.
  const ids = new Set(seen.map(({ product }) => product));
  if (request.search && request.sort === 'RELEVANCE') {
    expect(sortedBy('product')(seen), 'hits').toEqual(
      sortedBy('product')(hits.filter(({ product }) => ids.has(product))),
    );
  } else expect(seen, 'hits').toEqual(hits.slice(0, seen.length));
  return hits.length;
}

const sortedBy = (key: string) => (list) => list.toSorted((a, b) => (a[key] < b[key] ? -1 : 1));

function plainHit({ product, variant, pinned }) {
  const price = variant.price && Number(variant.price.amount);
  return { product: product.id, variant: variant.id, price, pinned };
}

function checkPanel(
  { subsections, facets },
  expected: ExpectedListing,
  model: ShopModel,
  request: ListingRequest,
) {
  const counts = Object.fromEntries(subsections.map(({ section, count }) => [section.path, count]));
  expect(counts, 'subsections').toEqual(expected.subsections());

  const { shown, others } = expected.panel();
  const slugs = facets.map((facet) => facet.filter.slug);
  expect(slugs.slice(0, shown.length), 'shown filters').toEqual(shown);
  expect(slugs.slice(shown.length).sort(), 'other filters').toEqual(others.sort());
  for (const facet of facets) {
    const filter = model.filters.get(facet.filter.slug);
    const selection = request.filters.find((one) => one.filter === filter.slug);
    if (filter.kind === 'RANGE') checkRange(facet, expected.numbers(filter), request.buckets);
    else checkValues(facet, filter, expected.valueCounts(filter), selection?.values ?? []);
  }
}

function checkValues({ values, valueCount }, filter: Filter, expected, selected: string[]) {
  const label = `values of ${filter.slug} (${filter.attribute ?? filter.values.map(({ rule }) => rule.text).join('; ')})`;
  const slugs = values.map(({ value }) => value.slug);
  const counted = values
    .filter(({ count }) => count > 0)
    .map(({ value, count }) => ({ slug: value.slug, count }));
  const ordered = filter.values ? (list) => list : sortedBy('slug');
  expect(ordered(counted), label).toEqual(ordered(expected));
  expect(valueCount, label).toBe(values.length);
  for (const { value, count, selected: isSelected } of values) {
    expect(isSelected, label).toBe(selected.includes(value.slug));
    expect(isSelected || count > 0, label).toBe(true);
  }
  if (filter.values) {
    const known = filter.values.map(({ slug }) => slug).filter((slug) => selected.includes(slug));
    expect(slugs, label).toEqual(expect.arrayContaining(known));
  } else {
    const counts = counted.map(({ count }) => count);
    expect(counts, label).toEqual(counts.toSorted((a, b) => b - a));
  }
}

function checkRange({ filter, range }, numbers: number[][], buckets: number) {
  const label = `range of ${filter.slug}`;
  const all = numbers.flat();
  if (all.length === 0) return expect(range, label).toBeNull();
  const [min, max] = [Math.min(...all), Math.max(...all)];
  expect([Number(range?.min), Number(range?.max)], label).toEqual([min, max]);

  // Where the edges fall is the product's choice, as long as the bars fill the range.
  const bars = range.histogram.map((bar) => ({
    min: Number(bar.min),
    max: Number(bar.max),
    count: bar.count,
  }));
  expect(bars.length, label).toBeLessThanOrEqual(min === max ? 1 : buckets);
  expect([...bars.map((bar) => bar.min), max], label).toEqual([min, ...bars.map((bar) => bar.max)]);
  const counts = bars.map((bar) => {
    const isInside = (number) => number >= bar.min && (number < bar.max || bar === bars.at(-1));
    return numbers.filter((own) => own.some(isInside)).length;
  });
  expect(
    bars.map((bar) => bar.count),
    label,
  ).toEqual(counts);
}
