import type { estypes } from '@elastic/elasticsearch';
import { PRICE } from '#schema/rules/tree';
import type { ListingQuery, Selection } from '../browse/engine.js';
import { numberTerm, prefixOf } from './terms.js';

export type Query = estypes.QueryDslQueryContainer;

export const allOf = (filter: Query[]): Query => ({ bool: { filter } });
export const anyOf = (should: Query[]): Query => ({ bool: { should, minimum_should_match: 1 } });

export function inSections(sectionIds: readonly string[]): Query {
  return { terms: { sections: [...sectionIds] } };
}

/** What one variant must meet, with the selection of one filter, or of none, left out. */
export function variantConditions(query: ListingQuery, leftOut: string | null): Query[] {
  const kept = query.selections.filter(({ source }) => source.filterId !== leftOut);
  const stock: Query[] = query.inStock ? [{ term: { 'variants.inStock': true } }] : [];
  return [...kept.map(condition), ...stock];
}

/** One nested query around all conditions is what makes them hold on the same variant. */
export function withVariant(conditions: Query[]): Query {
  if (conditions.length === 0) return { match_all: {} };
  return { nested: { path: 'variants', query: allOf(conditions), score_mode: 'none' } };
}

export function numberWithin(
  attribute: string,
  bounds: { gte: number; lt?: number; lte?: number },
): Query {
  const ends = Object.entries(bounds);
  if (attribute === PRICE) {
    const finite = ends.filter(([, end]) => Number.isFinite(end));
    return {
      range: { 'variants.price': { gte: -Number.MAX_VALUE, ...Object.fromEntries(finite) } },
    };
  }
  const terms = ends.map(([name, end]) => [name, numberTerm(attribute, end)]);
  return { range: { 'variants.numbers': Object.fromEntries(terms) } };
}

function condition(selection: Selection): Query {
  if (!('keys' in selection)) {
    return numberWithin(selection.source.attribute, { gte: selection.min, lte: selection.max });
  }
  const { source, keys } = selection;
  const prefix = source.kind === 'attribute' ? prefixOf(source.attribute) : '';
  return { terms: { [`variants.${source.kind}.all`]: keys.map((key) => prefix + key) } };
}
