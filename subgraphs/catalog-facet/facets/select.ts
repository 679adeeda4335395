import type { Selection } from '../browse/engine.js';
import type { TextMatch } from '../search/text-match.js';
import { Bins } from './bins.js';
import { type Bits, lowerBound, lowestBit } from './bits.js';
import { setProducts } from './chunk.js';
import { type Column, codeAbove, codeFrom, firstEntry } from './column.js';
import type { FacetIndex } from './facet-index.js';
import type { Scope } from './scope.js';
import type { Segment } from './segment.js';

/** Meanings from `min` to `max`, both included. */
interface Span {
  min: number;
  max: number;
}

/** Variants in scope. */
export interface Condition {
  passing: Bits;
  /** False when it takes or leaves all of a product's variants together. */
  perVariant: boolean;
}

export function select(index: FacetIndex, scope: Scope, selection: Selection): Condition {
  if (!('keys' in selection)) {
    return new Selector(scope, [selection], true).over(index, index.numbers(selection.source));
  }
  const { dictionary, columns } = index.keys(selection.source);
  const slots = [...new Set(selection.keys)].flatMap((key) => dictionary.slotOf(key) ?? []);
  const spans = slots.map((slot) => ({ min: slot, max: slot }));
  return new Selector(scope, spans, false).over(index, columns);
}

/** Takes the bins that a selection covers whole, and looks at single variants only in the others. */
class Selector {
  readonly #scope: Scope;
  readonly #spans: Span[];
  readonly #isRange: boolean;
  readonly #passing: Bits;
  /** The variants of the bins that are covered in part. */
  #doubtful: Bits | undefined;
  /** Where each run of selected codes starts and ends in the segment at hand. */
  readonly #edges: number[] = [];

  constructor(scope: Scope, spans: Span[], isRange: boolean) {
    this.#scope = scope;
    this.#spans = spans.toSorted((a, b) => a.min - b.min);
    this.#isRange = isRange;
    this.#passing = scope.emptySet();
  }

  over({ segments }: FacetIndex, columns: readonly (Column | null)[]): Condition {
    let perVariant = false;
    for (let at = 0; at < columns.length; at++) {
      const column = columns[at];
      if (!column || !this.#scope.touches(at)) continue;
      perVariant ||= column.perVariant;
      if (this.#takeBins(at, segments[at]!, column)) this.#takeDoubtful(at, segments[at]!, column);
    }
    return { passing: this.#passing, perVariant };
  }

  /** Returns whether any bin is covered in part. */
  #takeBins(at: number, segment: Segment, column: Column): boolean {
    const bins = Bins.of(column, segment, this.#isRange);
    const { starts } = bins;
    let lastDoubtful = -1;
    let bin = 0;
    this.#edges.length = 0;
    for (const { min, max } of this.#spans) {
      const from = codeFrom(column.meanings, min);
      const to = codeAbove(column.meanings, max);
      if (from >= to) continue;
      this.#edges.push(from, to);
      while (starts[bin + 1]! <= from) bin++;
      const first = bin;
      while (starts[bin + 1]! < to) bin++;
      const firstWhole = starts[first] === from ? first : first + 1;
      const endWhole = starts[bin + 1] === to ? bin + 1 : bin;
      if (firstWhole < endWhole) bins.gather(firstWhole, endWhole, this.#scope, at, this.#passing);
      if (firstWhole > first && first > lastDoubtful) lastDoubtful = this.#doubt(bins, first, at);
      if (endWhole === bin && bin > lastDoubtful) lastDoubtful = this.#doubt(bins, bin, at);
    }
    return lastDoubtful >= 0;
  }

  #doubt(bins: Bins, bin: number, at: number): number {
    this.#doubtful ??= this.#scope.emptySet();
    bins.gather(bin, bin + 1, this.#scope, at, this.#doubtful);
    return bin;
  }

  #takeDoubtful(at: number, { productOf }: Segment, column: Column): void {
    const { starts, words } = this.#scope;
    const { codes, perVariant, rowStarts } = column;
    const doubtful = this.#doubtful!;
    const edges = this.#edges;
    const from = edges[0]!;
    const to = edges[1]!;
    const simple = edges.length === 2 && !rowStarts;
    for (let i = starts[at]!, end = starts[at + 1]!; i < end; i++) {
      let taken = 0;
      for (let rest = doubtful[i]!; rest !== 0; rest &= rest - 1) {
        const variant = (words[i]! << 5) | lowestBit(rest);
        const row = perVariant ? variant : productOf[variant]!;
        const code = simple ? codes[row]! : 0;
        const passes = simple ? (~(code - from) & (code - to)) >>> 31 : hasCode(column, row, edges);
        taken |= passes << variant;
      }
      this.#passing[i]! |= taken;
    }
  }
}

/** 1 when a row has a code within one of the runs, which an odd number of edges then precede. */
function hasCode(column: Column, row: number, edges: number[]): number {
  let found = 0;
  for (let entry = firstEntry(column, row); entry < firstEntry(column, row + 1); entry++) {
    found |= lowerBound(edges, column.codes[entry]! + 1, 0, edges.length) & 1;
  }
  return found;
}

/** The variants of the products that a search finds, in scope. */
export function selectText({ segments }: FacetIndex, scope: Scope, text: TextMatch): Condition {
  const passing = scope.emptySet();
  segments.forEach(({ chunk }, segment) => {
    if (!scope.touches(segment)) return;
    setProducts(scope.scratch, chunk.rows, text.products(segment));
    scope.gather(segment, scope.scratch, passing);
    scope.scratch.fill(0);
  });
  return { passing, perVariant: false };
}
