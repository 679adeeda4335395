import { type Bits, emptyBits, setBit, unite } from './bits.js';
import { type Column, firstEntry } from './column.js';
import type { Scope } from './scope.js';
import type { Segment } from './segment.js';

const BINS = 32;

/**
 * Bitmaps of variants for runs of a column's codes, so that a selection reads a few words for 32
 * variants. A common code has a bin to itself.
 */
export class Bins {
  /** Each bin's first code, and one more for the end. */
  readonly starts = [1];
  readonly #bitmaps: Bits[];
  /** With one code a row, each bitmap holds the bins before it too, and any run takes just two. */
  readonly #cumulative: boolean;

  /** `inOrder` says that selections are runs of codes. */
  static of(column: Column, segment: Segment, inOrder: boolean): Bins {
    column.bins ??= new Bins(column, segment, inOrder);
    return column.bins;
  }

  constructor(column: Column, { productOf }: Segment, inOrder: boolean) {
    const { codes, meanings, perVariant } = column;
    const uses = new Int32Array(meanings.length);
    for (let entry = 0; entry < codes.length; entry++) uses[codes[entry]!]!++;
    const binOf = new Int32Array(meanings.length);
    for (let code = 1, size = 0; code < meanings.length; code++) {
      size += uses[code]!;
      if (code > 1 && size > codes.length / BINS) {
        this.starts.push(code);
        size = uses[code]!;
      }
      binOf[code] = this.starts.length - 1;
    }
    const bitmaps = this.starts.map(() => emptyBits(productOf.length));
    this.starts.push(meanings.length);
    for (let variant = 0; variant < productOf.length; variant++) {
      const row = perVariant ? variant : productOf[variant]!;
      for (let entry = firstEntry(column, row); entry < firstEntry(column, row + 1); entry++) {
        if (codes[entry] !== 0) setBit(bitmaps[binOf[codes[entry]!]!]!, variant);
      }
    }
    this.#cumulative = column.rowStarts === null && inOrder;
    for (let bin = 1; this.#cumulative && bin < bitmaps.length; bin++) {
      unite(bitmaps[bin]!, bitmaps[bin - 1]!);
    }
    this.#bitmaps = bitmaps;
  }

  /** Adds the variants of the bins from `from` up to `to` to a set in scope. */
  gather(from: number, to: number, scope: Scope, at: number, into: Bits): void {
    const bitmaps = this.#bitmaps;
    if (this.#cumulative && from > 0)
      scope.gatherExcept(at, bitmaps[to - 1]!, bitmaps[from - 1]!, into);
    else
      for (let bin = this.#cumulative ? to - 1 : from; bin < to; bin++)
        scope.gather(at, bitmaps[bin]!, into);
  }
}
