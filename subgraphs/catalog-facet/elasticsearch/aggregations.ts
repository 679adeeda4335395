import type { estypes } from '@elastic/elasticsearch';
import { PRICE } from '#schema/rules/tree';
import type { ValueCounts, ValueSource } from '../browse/engine.js';
import { allOf, inSections, numberWithin, type Query } from './selections.js';
import { numberOfTerm, prefixOf, termsPattern } from './terms.js';

export type Aggregations = Record<string, estypes.AggregationsAggregationContainer>;

/** Any aggregation's answer, with those below it under the names that this file gives them. */
export interface Answer {
  doc_count: number;
  key: string;
  value: number | null;
  buckets: Answer[];
  products: Answer;
  shared: Answer;
  variants?: { matching: { own: Answer; lowest: Answer; highest: Answer; bars: Answer } };
}

/** Something to work out over the products that have a variant meeting `conditions`. */
export interface Question<Result> {
  ask(conditions: Query[]): Aggregations;
  read(answer: Answer): Result;
}

/** Past the server's `search.max_buckets` a request fails, where a smaller size would miscount. */
const EVERY_TERM = 2 ** 31 - 1;
const countProducts = { products: { reverse_nested: {} } };

function overVariants(conditions: Query[], aggs: Aggregations): Aggregations {
  const matching = { filter: allOf(conditions), aggs };
  return { variants: { nested: { path: 'variants' }, aggs: { matching } } };
}

export const total: Question<number> = { ask: () => ({}), read: (answer) => answer.doc_count };

/** Sources of one kind share a field, so one pass counts all that are listed when it is sent. */
export function valueCounts(
  kind: ValueSource['kind'],
  sources: readonly ValueSource[],
): Question<Map<string, number>> {
  return {
    ask(conditions) {
      const names = sources.flatMap((one) => (one.kind === 'rules' ? one.keys : one.attribute));
      const include = kind === 'rules' ? names : termsPattern(names);
      const terms = (field: string) => ({ terms: { field, include, size: EVERY_TERM } });
      if (conditions.length === 0) return { shared: terms(`${kind}.any`) };
      const own = { ...terms(`variants.${kind}.own`), aggs: countProducts };
      return { shared: terms(`${kind}.shared`), ...overVariants(conditions, { own }) };
    },
    read({ shared, variants }) {
      const counts = new Map(shared.buckets.map((bucket) => [bucket.key, bucket.doc_count]));
      for (const { key, products } of variants?.matching.own.buckets ?? []) {
        counts.set(key, (counts.get(key) ?? 0) + products.doc_count);
      }
      return counts;
    },
  };
}

export function countsOf(source: ValueSource, counts: Map<string, number>): ValueCounts {
  const prefix = source.kind === 'rules' ? '' : prefixOf(source.attribute);
  const terms =
    source.kind === 'rules'
      ? source.keys
      : [...counts.keys()].filter((term) => term.startsWith(prefix));
  return {
    keys: terms.map((term) => term.slice(prefix.length)),
    counts: terms.map((term) => counts.get(term) ?? 0),
  };
}

export function bounds(attribute: string): Question<{ min: number; max: number } | null> {
  const price = { field: 'variants.price' };
  const firstTerm = (_key: 'asc' | 'desc') => ({
    terms: {
      field: 'variants.numbers',
      include: termsPattern([attribute]),
      order: { _key },
      size: 1,
    },
  });
  const ends =
    attribute === PRICE
      ? { lowest: { min: price }, highest: { max: price } }
      : { lowest: firstTerm('asc'), highest: firstTerm('desc') };
  function readEnd(end: Answer | undefined): number | null {
    if (attribute === PRICE) return end?.value ?? null;
    return end?.buckets[0] ? numberOfTerm(end.buckets[0].key) : null;
  }
  return {
    ask: (conditions) => overVariants(conditions, ends),
    read({ variants }) {
      const min = readEnd(variants?.matching.lowest);
      const max = readEnd(variants?.matching.highest);
      return min === null || max === null ? null : { min, max };
    },
  };
}

export function histogram(attribute: string, edges: readonly number[]): Question<number[]> {
  const filters = edges.slice(1).map((end, bar) => {
    const upper = bar === edges.length - 2 ? { lte: end } : { lt: end };
    return numberWithin(attribute, { gte: Number(edges[bar]), ...upper });
  });
  const bars = { filters: { filters }, aggs: countProducts };
  return {
    ask: (conditions) => overVariants(conditions, { bars }),
    read: ({ variants }) =>
      variants?.matching.bars.buckets.map((bar) => bar.products.doc_count) ?? [],
  };
}

export function sectionCounts(groups: readonly (readonly string[])[]): Question<number[]> {
  return {
    ask: () => ({ products: { filters: { filters: groups.map(inSections) } } }),
    read: ({ products }) => products.buckets.map((bucket) => bucket.doc_count),
  };
}
