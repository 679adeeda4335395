import { type Bits, emptyBits, setBit, unite } from './bits.js';
import { type Column, firstEntry } from './column.js';
import { remember } from './remember.js';
import type { Segment } from './segment.js';

/** The variants that are in `plus` and not in `minus`. */
export interface Difference {
  plus: Bits;
  minus: Bits;
}

const BINS = 32;
const known = new WeakMap<Column, Bins>();

/**
 * Bitmaps of variants for runs of a column's codes, so that a selection reads a few words for 32
 * variants. A common code has a bin to itself.
 */
export class Bins {
  /** Each bin's first code, and one more for the end. */
  readonly starts = [1];
  readonly #bitmaps: Bits[];
  readonly #none: Bits;
  /** With one code a row, each bitmap holds the bins before it too, and any run takes just two. */
  readonly #cumulative: boolean;

  static of(column: Column, segment: Segment): Bins {
    return remember(known, column, () => new Bins(column, segment));
  }

  constructor(column: Column, { productOf }: Segment) {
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
    this.#cumulative = column.rowStarts === null;
    for (let bin = 1; this.#cumulative && bin < bitmaps.length; bin++) {
      unite(bitmaps[bin]!, bitmaps[bin - 1]!);
    }
    this.#bitmaps = bitmaps;
    this.#none = emptyBits(productOf.length);
  }

  /** Sets that together hold the variants of the bins from `from` up to `to`. */
  run(from: number, to: number): Difference[] {
    const bitmaps = this.#bitmaps;
    if (!this.#cumulative)
      return bitmaps.slice(from, to).map((plus) => ({ plus, minus: this.#none }));
    return [{ plus: bitmaps[to - 1]!, minus: from > 0 ? bitmaps[from - 1]! : this.#none }];
  }
}
