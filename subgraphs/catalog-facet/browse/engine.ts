import type { MaybePromise } from '#platform/maybe-promise';
import type { SearchQuery } from '../search/search-query.js';

/** Where a checkbox filter's values come from. */
export type ValueSource =
  /** Its keys are the attribute's folded values. */
  | { kind: 'attribute'; filterId: string; attribute: string }
  /** Its keys name sets of variants. A changed rule gets a new key, so two never mix. */
  | { kind: 'rules'; filterId: string; keys: readonly string[] };

/** `attribute` is an attribute's id, or `PRICE`. */
export interface RangeSource {
  kind: 'range';
  filterId: string;
  attribute: string;
}

/** With no keys, nothing matches. Bounds are inclusive, and an open end is infinite. */
export type Selection =
  | { source: ValueSource; keys: readonly string[] }
  | { source: RangeSource; min: number; max: number };

/** A product matches when one of its variants passes every selection, and is in stock if asked. */
export interface ListingQuery {
  /** A section and all below it, or null for the whole catalog. Treat the array as immutable. */
  sectionIds: readonly string[] | null;
  search: SearchQuery | null;
  /** At most one for each filter. */
  selections: readonly Selection[];
  inStock: boolean;
}

/**
 * - RELEVANCE: by score, highest first, then by id. Without a search, by ordinal.
 * - PRICE_ASC, PRICE_DESC: by the cheapest matching variant, those with no price last, then by id.
 * - NAME: by `sortName`, then by id.
 * - NEWEST: by ordinal, highest first.
 */
export type Sort = 'RELEVANCE' | 'PRICE_ASC' | 'PRICE_DESC' | 'NAME' | 'NEWEST';

/** The place of a hit in its order: the engine's own sort key (a string for NAME), and the id. */
export type Position = [key: number | string | null, productId: string];

export interface PageRequest {
  sort: Sort;
  /** At least 1. */
  size: number;
  after: Position | null;
  /** Ids of products to pass over. */
  without: readonly string[];
}

export interface EngineHit {
  productId: string;
  /** The cheapest matching variant. Of equals, the first; one with no price comes last. */
  variantOrdinal: number;
  position: Position;
}

export interface ValueCounts {
  keys: readonly string[];
  /** Products for the key at the same index. Keys that count nothing may be there or not. */
  counts: ArrayLike<number>;
}

/**
 * One query's answers, each worked out only when asked for. Every count is of products, and a
 * facet leaves out the selection with its own `filterId`.
 */
export interface Matches {
  total(): MaybePromise<number>;
  page(request: PageRequest): MaybePromise<EngineHit[]>;
  /** Those of the products, named both ways, that match. Order and positions mean nothing. */
  among(productIds: readonly string[], ordinals: readonly number[]): MaybePromise<EngineHit[]>;
  valueCounts(source: ValueSource): MaybePromise<ValueCounts>;
  bounds(source: RangeSource): MaybePromise<{ min: number; max: number } | null>;
  /** Edges ascend. Bucket `i` is from edge `i` up to edge `i + 1`, which only the last includes. */
  histogram(source: RangeSource, edges: readonly number[]): MaybePromise<ArrayLike<number>>;
  /** For each group of section ids, the matching products that are directly in any of them. */
  sectionCounts(groups: readonly (readonly string[])[]): MaybePromise<ArrayLike<number>>;
}

export interface BrowseEngine {
  match(query: ListingQuery): Matches;
}
