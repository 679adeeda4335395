import { type Bits, forEachBit, setBit } from './bits.js';
import { type Column, firstEntry } from './column.js';
import { flip, rankingOf, stretchOf } from './ranking.js';
import type { Scope } from './scope.js';
import type { Segment } from './segment.js';

/**
 * Puts one segment's variants that have a number in a range into a set in scope. It takes the
 * ranking's nearest whole steps, and puts right the few variants by which they miss each end.
 */
export function selectRange(
  { starts, words, scratch: corrections }: Scope,
  at: number,
  segment: Segment,
  column: Column,
  { min, max }: { min: number; max: number },
  into: Bits,
): void {
  const ranking = rankingOf(column, segment);
  const [below, upTo] = stretchOf(column, ranking, min, max).map((place) => {
    const steps = Math.round(place / ranking.step);
    flip(corrections, ranking.variants, place, steps * ranking.step);
    return ranking.firsts[steps]!;
  }) as [Bits, Bits];
  if (column.rowStarts) {
    forEachBit(ranking.lists, (variant) => {
      const row = column.perVariant ? variant : segment.productOf[variant]!;
      for (let entry = firstEntry(column, row); entry < firstEntry(column, row + 1); entry++) {
        const number = column.meanings[column.codes[entry]!]!;
        if (number >= min && number <= max) setBit(corrections, variant);
      }
    });
  }
  for (let i = starts[at]!, end = starts[at + 1]!; i < end; i++) {
    const word = words[i]!;
    into[i] = upTo[word]! ^ below[word]! ^ corrections[word]!;
  }
  corrections.fill(0, 0, below.length);
}
