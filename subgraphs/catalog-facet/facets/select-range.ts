import { binsOf } from './bins.js';
import { type Bits, lowerBound, lowestBit } from './bits.js';
import { type Column, firstEntry } from './column.js';
import type { Scope } from './scope.js';
import type { Segment } from './segment.js';

/**
 * Adds one segment's variants that have a number in a range to a set in scope. Bins that the range
 * covers are taken whole, so single variants are looked at only in the two at its ends.
 */
export function selectRange(
  { starts, words }: Scope,
  at: number,
  segment: Segment,
  column: Column,
  { min, max }: { min: number; max: number },
  into: Bits,
): void {
  const { lowest, highest, before, lists } = binsOf(column, segment);
  const count = highest.length;
  const first = lowerBound(highest, min, 0, count);
  const endOfWhole = lowerBound(highest, max, first, count);
  const reachesLast = endOfWhole < count && lowest[endOfWhole]! <= max;
  const end = reachesLast ? endOfWhole + 1 : endOfWhole;
  const innerStart = Math.min(lowest[first]! < min ? first + 1 : first, end);
  const innerEnd = Math.max(
    reachesLast && highest[endOfWhole] === max ? end : endOfWhole,
    innerStart,
  );
  const outerTo = before[end]!;
  const outerFrom = before[first]!;
  const innerTo = before[innerEnd]!;
  const innerFrom = before[innerStart]!;
  const { productOf } = segment;
  const { codes, meanings, perVariant, rowStarts } = column;
  for (let i = starts[at]!, last = starts[at + 1]!; i < last; i++) {
    const word = words[i]!;
    let taken = innerTo[word]! & ~innerFrom[word]!;
    let doubtful = outerTo[word]! & ~outerFrom[word]! & ~taken;
    if (rowStarts) doubtful |= lists[word]!;
    for (; doubtful !== 0; doubtful &= doubtful - 1) {
      const variant = (word << 5) | lowestBit(doubtful);
      const row = perVariant ? variant : productOf[variant]!;
      for (let entry = firstEntry(column, row); entry < firstEntry(column, row + 1); entry++) {
        const number = meanings[codes[entry]!]!;
        taken |= (Number(number >= min) & Number(number <= max)) << variant;
      }
    }
    into[i] = taken;
  }
}
