import { type Bits, emptyBits, type Integers, integers, setBit } from './bits.js';
import { type Column, codeAbove, codeFrom, firstEntry } from './column.js';
import type { Segment } from './segment.js';

const STEPS = 16;

/** The variants that have one number each, in its order. A range of numbers is a stretch of them. */
export interface Ranking {
  variants: Integers;
  /** For each code, and one more: where its variants start. */
  starts: Uint32Array;
  step: number;
  /** `firsts[n]` holds the first `n * step` variants, so that most of a stretch needs no visit. */
  firsts: Bits[];
  /** The variants that have several numbers, and so no one place. */
  lists: Bits;
}

export function rankingOf(column: Column, { productOf }: Segment): Ranking {
  if (column.ranking) return column.ranking;
  const { codes, meanings, perVariant } = column;
  const lists = emptyBits(productOf.length);
  const codeOf = integers(productOf.length, meanings.length);
  // A counting sort: each code's start is first its end, and moves down as its variants go in.
  const starts = new Uint32Array(meanings.length + 1);
  for (let variant = 0; variant < productOf.length; variant++) {
    const row = perVariant ? variant : productOf[variant]!;
    const entry = firstEntry(column, row);
    const count = firstEntry(column, row + 1) - entry;
    if (count > 1) setBit(lists, variant);
    else if (count === 1) codeOf[variant] = codes[entry]!;
    if (codeOf[variant] !== 0) starts[codeOf[variant]!]!++;
  }
  for (let code = 0; code < meanings.length; code++) starts[code + 1]! += starts[code]!;
  const variants = integers(starts[meanings.length]!, productOf.length);
  for (let variant = 0; variant < productOf.length; variant++) {
    if (codeOf[variant] !== 0) variants[--starts[codeOf[variant]!]!] = variant;
  }

  const step = Math.ceil(variants.length / STEPS) || 1;
  const firsts = [emptyBits(productOf.length)];
  for (let from = 0; from < variants.length; from += step) {
    const more = firsts.at(-1)!.slice();
    flip(more, variants, from, from + step);
    firsts.push(more);
  }
  column.ranking = { variants, starts, step, firsts, lists };
  return column.ranking;
}

/** The places of the variants with a number from `min` to `max`. The end is exclusive. */
export function stretchOf(
  { meanings }: Column,
  { starts }: Ranking,
  min: number,
  max: number,
): [from: number, to: number] {
  const from = starts[codeFrom(meanings, min)]!;
  return [from, Math.max(from, starts[codeAbove(meanings, max)]!)];
}

/** Flips the bits of the variants between two places, whichever comes first. */
export function flip(bits: Bits, variants: Integers, one: number, other: number): void {
  const end = Math.min(Math.max(one, other), variants.length);
  for (let place = Math.min(one, other); place < end; place++) {
    const variant = variants[place]!;
    bits[variant >>> 5]! ^= 1 << variant;
  }
}
