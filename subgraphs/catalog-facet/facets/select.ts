import type { Selection } from '../browse/engine.js';
import type { TextMatch } from '../search/text-match.js';
import type { Bits } from './bits.js';
import { setProducts } from './chunk.js';
import type { FacetIndex } from './facet-index.js';
import type { Scope } from './scope.js';
import { selectRange } from './select-range.js';

/** Variants in scope. */
export interface Condition {
  passing: Bits;
  /** False when it takes or leaves all of a product's variants together. */
  perVariant: boolean;
}

export function select(index: FacetIndex, scope: Scope, selection: Selection): Condition {
  const passing = scope.emptySet();
  if ('keys' in selection) {
    for (const bitmaps of index.holders(selection.source, selection.keys)) {
      scope.gatherAll(bitmaps, passing);
    }
    return { passing, perVariant: index.keys(selection.source).perVariant };
  }
  let perVariant = false;
  index.numbers(selection.source).forEach((column, at) => {
    if (!column || !scope.touches(at)) return;
    perVariant ||= column.perVariant;
    selectRange(scope, at, index.segments[at]!, column, selection, passing);
  });
  return { passing, perVariant };
}

/** The variants of the products that a search finds. */
export function selectText({ segments }: FacetIndex, scope: Scope, text: TextMatch): Condition {
  const passing = scope.emptySet();
  segments.forEach(({ chunk }, at) => {
    if (!scope.touches(at)) return;
    setProducts(scope.scratch, chunk.rows, text.products(at));
    scope.gather(at, scope.scratch, passing);
    scope.scratch.fill(0);
  });
  return { passing, perVariant: false };
}
