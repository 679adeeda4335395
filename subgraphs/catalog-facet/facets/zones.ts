import { lowestBit, wordsFor } from './bits.js';
import { type Column, codeAbove, codeFrom, firstEntry } from './column.js';
import type { MatchSet } from './match-set.js';
import { remember } from './remember.js';
import type { Segment } from './segment.js';

/** The lowest and highest code among each word's 32 variants, by which most words are skipped. */
export interface Zones {
  lowest: Int32Array;
  highest: Int32Array;
}

const known = new WeakMap<Column, Zones>();

export function zonesOf(column: Column, segment: Segment): Zones {
  return remember(known, column, () => {
    const variantCount = segment.productOf.length;
    const zones = {
      lowest: new Int32Array(wordsFor(variantCount)),
      highest: new Int32Array(wordsFor(variantCount)),
    };
    for (let word = 0; word < zones.lowest.length; word++) {
      const extremes = { lowest: column.meanings.length, highest: 0 };
      const all = word < variantCount >>> 5 ? -1 : (1 << variantCount) - 1;
      widen(extremes, column, segment, word, all);
      zones.lowest[word] = extremes.lowest;
      zones.highest[word] = extremes.highest;
    }
    return zones;
  });
}

export function boundsOf(
  { segments, scope: { starts, words }, bits }: MatchSet,
  columns: readonly (Column | null)[],
): { min: number; max: number } | null {
  let min = Infinity;
  let max = -Infinity;
  columns.forEach((column, at) => {
    if (!column || starts[at] === starts[at + 1]) return;
    const { meanings } = column;
    const { lowest, highest } = zonesOf(column, segments[at]!);
    // Only codes beyond these would move the bounds found so far.
    const [low, high] = [codeFrom(meanings, min), codeAbove(meanings, max) - 1];
    const found = { lowest: low, highest: high };
    for (let i = starts[at]!, end = starts[at + 1]!; i < end; i++) {
      const word = words[i]!;
      if (lowest[word]! >= found.lowest && highest[word]! <= found.highest) continue;
      widen(found, column, segments[at]!, word, bits[i]!);
    }
    if (found.lowest < low) min = meanings[found.lowest]!;
    if (found.highest > high) max = meanings[found.highest]!;
  });
  return min <= max ? { min, max } : null;
}

/** Widens extremes to the codes of some variants of one word. */
function widen(
  extremes: { lowest: number; highest: number },
  column: Column,
  { productOf }: Segment,
  word: number,
  variants: number,
): void {
  for (let rest = variants; rest !== 0; rest &= rest - 1) {
    const variant = (word << 5) | lowestBit(rest);
    const row = column.perVariant ? variant : productOf[variant]!;
    for (let entry = firstEntry(column, row); entry < firstEntry(column, row + 1); entry++) {
      const code = column.codes[entry]!;
      if (code > extremes.highest) extremes.highest = code;
      if (code < extremes.lowest && code !== 0) extremes.lowest = code;
    }
  }
}
