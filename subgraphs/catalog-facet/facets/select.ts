import type { Selection } from '../browse/engine.js';
import type { TextMatch } from '../search/text-match.js';
import { Bins, type Difference } from './bins.js';
import { type Bits, forEachBit, lowestBit } from './bits.js';
import { setProduct } from './chunk.js';
import { type Column, codeAbove, codeFrom, firstEntry } from './column.js';
import type { FacetIndex } from './facet-index.js';
import type { Scope } from './scope.js';
import type { Segment } from './segment.js';

/** Meanings from `min` to `max`, both included. */
type Span = [min: number, max: number];

/** The variants that pass a selection, in scope. */
export function select(index: FacetIndex, scope: Scope, selection: Selection): Bits {
  let columns: (Column | null)[];
  let spans: Span[];
  if ('keys' in selection) {
    const facet = index.keys(selection.source);
    const slots = selection.keys.flatMap((key) => facet.dictionary.slotOf(key) ?? []);
    columns = facet.columns;
    spans = slots.map((slot) => [slot, slot]);
  } else {
    columns = index.numbers(selection.source);
    spans = [[selection.min, selection.max]];
  }
  const selector = new Selector(scope);
  columns.forEach((column, at) => {
    if (column && scope.touches(at)) selector.add(at, index.segments[at]!, column, spans);
  });
  return selector.passing;
}

/** Takes the bins that a selection covers whole, and looks at single variants only in the others. */
class Selector {
  readonly passing: Bits;
  readonly #scope: Scope;
  /** By code: the number of the last segment, counting from 1, in which it was wanted. */
  #wanted = new Int32Array(0);

  constructor(scope: Scope) {
    this.#scope = scope;
    this.passing = scope.emptySet();
  }

  add(at: number, segment: Segment, column: Column, spans: Span[]): void {
    const bins = Bins.of(column, segment);
    const { starts } = bins;
    const partial: number[] = [];
    for (const [min, max] of spans) {
      const from = codeFrom(column.meanings, min);
      const to = codeAbove(column.meanings, max);
      let [first, end] = [starts.length, 0];
      for (let bin = 0; from < to && starts[bin]! < to; bin++) {
        if (starts[bin + 1]! <= from) continue;
        if (starts[bin]! >= from && starts[bin + 1]! <= to) {
          first = Math.min(first, bin);
          end = bin + 1;
          continue;
        }
        if (!partial.includes(bin)) partial.push(bin);
        if (this.#wanted.length < column.meanings.length) this.#grow(2 * column.meanings.length);
        this.#wanted.fill(at + 1, Math.max(from, starts[bin]!), Math.min(to, starts[bin + 1]!));
      }
      if (first < end) for (const set of bins.run(first, end)) this.#takeAll(at, set);
    }
    for (const bin of partial) this.#takeWanted(at, segment, column, bins.run(bin, bin + 1)[0]!);
  }

  #grow(length: number): void {
    const wanted = new Int32Array(length);
    wanted.set(this.#wanted);
    this.#wanted = wanted;
  }

  #takeAll(at: number, { plus, minus }: Difference): void {
    const { starts, words } = this.#scope;
    const { passing } = this;
    for (let i = starts[at]!, end = starts[at + 1]!; i < end; i++) {
      const word = words[i]!;
      passing[i]! |= plus[word]! & ~minus[word]!;
    }
  }

  #takeWanted(
    at: number,
    { productOf }: Segment,
    column: Column,
    { plus, minus }: Difference,
  ): void {
    const { starts, words } = this.#scope;
    const { codes, perVariant } = column;
    const wanted = this.#wanted;
    for (let i = starts[at]!, end = starts[at + 1]!; i < end; i++) {
      const word = words[i]!;
      let taken = 0;
      for (let rest = plus[word]! & ~minus[word]!; rest !== 0; rest &= rest - 1) {
        const variant = (word << 5) | lowestBit(rest);
        const row = perVariant ? variant : productOf[variant]!;
        for (let entry = firstEntry(column, row); entry < firstEntry(column, row + 1); entry++) {
          taken |= Number(wanted[codes[entry]!] === at + 1) << variant;
        }
      }
      this.passing[i]! |= taken;
    }
  }
}

/** The variants of the products that a search finds, in scope. */
export function selectText({ segments }: FacetIndex, scope: Scope, text: TextMatch): Bits {
  const passing = scope.emptySet();
  segments.forEach(({ chunk }, segment) => {
    if (!scope.touches(segment)) return;
    forEachBit(text.products(segment), (row) => setProduct(scope.scratch, chunk.rows, row));
    scope.gather(segment, scope.scratch, passing);
    scope.scratch.fill(0);
  });
  return passing;
}
