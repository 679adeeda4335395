import { type Bits, emptyBits, setBit, unite } from './bits.js';
import { type Column, firstEntry } from './column.js';
import type { Segment } from './segment.js';

const BINS = 32;

/** A column of numbers cut into bins of about equal use, so that a range is a few bitmaps. */
export interface Bins {
  /** The first number of each bin, then infinity. */
  lowest: Float64Array;
  /** The last number of each bin. */
  highest: Float64Array;
  /** For each bin, and one more: the variants that have one number, in an earlier bin. */
  before: Bits[];
  /** The variants that have several numbers, which no bin can speak for. */
  lists: Bits;
}

export function binsOf(column: Column, { productOf }: Segment): Bins {
  if (column.bins) return column.bins;
  const { codes, meanings, perVariant } = column;
  const uses = new Int32Array(meanings.length);
  for (let entry = 0; entry < codes.length; entry++) uses[codes[entry]!]!++;
  const binOf = new Int32Array(meanings.length);
  const starts = [1];
  for (let code = 1, size = 0; code < meanings.length; code++) {
    size += uses[code]!;
    if (code > 1 && size > codes.length / BINS) {
      starts.push(code);
      size = uses[code]!;
    }
    binOf[code] = starts.length - 1;
  }
  starts.push(meanings.length);

  const before = starts.map(() => emptyBits(productOf.length));
  const lists = emptyBits(productOf.length);
  for (let variant = 0; variant < productOf.length; variant++) {
    const row = perVariant ? variant : productOf[variant]!;
    const entry = firstEntry(column, row);
    const count = firstEntry(column, row + 1) - entry;
    if (count > 1) setBit(lists, variant);
    else if (count === 1 && codes[entry] !== 0) setBit(before[binOf[codes[entry]!]! + 1]!, variant);
  }
  before.reduce((earlier, bits) => unite(bits, earlier));
  column.bins = {
    lowest: Float64Array.from(starts, (code) => meanings[code] ?? Infinity),
    highest: Float64Array.from(starts.slice(1), (code) => meanings[code - 1]!),
    before,
    lists,
  };
  return column.bins;
}
