import type { Selection } from '../browse/engine.js';
import type { TextMatch } from '../search/text-match.js';
import { type Bits, forEachBit } from './bits.js';
import { setProduct } from './chunk.js';
import { type Coded, codeFrom } from './facet-columns.js';
import type { FacetIndex } from './facet-index.js';
import type { Scope } from './scope.js';

/** The variants that pass a selection, in scope. */
export function select(index: FacetIndex, scope: Scope, selection: Selection): Bits {
  if (!('keys' in selection)) {
    return withMeanings(scope, index.numbers(selection.source), [[selection.min, selection.max]]);
  }
  const { dictionary, columns } = index.keys(selection.source);
  const slots = selection.keys.flatMap((key) => dictionary.slotOf(key) ?? []);
  return withMeanings(
    scope,
    columns,
    slots.map((slot) => [slot, slot]),
  );
}

function withMeanings(
  scope: Scope,
  columns: readonly (Coded<Int32Array | Float64Array> | null)[],
  spans: [min: number, max: number][],
): Bits {
  const passing = scope.emptySet();
  columns.forEach((coded, segment) => {
    if (!coded || !scope.touches(segment)) return;
    const { column, meanings } = coded;
    const bitmaps: Bits[] = [];
    let loose = false;
    for (const [min, max] of spans) {
      const last = codeFrom(meanings, max);
      const end = meanings[last] === max ? last + 1 : last;
      if (column.select(codeFrom(meanings, min), end, bitmaps, scope.scratch)) loose = true;
    }
    for (const bitmap of bitmaps) scope.gather(segment, bitmap, passing);
    if (loose) scope.gatherScratch(segment, passing);
  });
  return passing;
}

/** The variants of the products that a search finds, in scope. */
export function selectText({ segments }: FacetIndex, scope: Scope, text: TextMatch): Bits {
  const passing = scope.emptySet();
  segments.forEach(({ chunk }, segment) => {
    if (!scope.touches(segment)) return;
    forEachBit(text.products(segment), (row) => setProduct(scope.scratch, chunk.rows, row));
    scope.gatherScratch(segment, passing);
  });
  return passing;
}
