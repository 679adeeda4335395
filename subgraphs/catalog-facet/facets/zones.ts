import { lowestBit, wordsFor } from './bits.js';
import { type Column, firstEntry } from './column.js';
import type { MatchSet } from './match-set.js';
import type { Segment } from './segment.js';

/** The lowest and the highest number among each word's 32 variants, by which most are skipped. */
export function zonesOf(column: Column, segment: Segment): Float64Array {
  if (column.zones) return column.zones;
  const variantCount = segment.productOf.length;
  const zones = new Float64Array(2 * wordsFor(variantCount));
  for (let word = 0; word < wordsFor(variantCount); word++) {
    const zone = zones.subarray(2 * word, 2 * word + 2);
    zone.set([Infinity, -Infinity]);
    widen(zone, column, segment, word, word < variantCount >>> 5 ? -1 : (1 << variantCount) - 1);
  }
  column.zones = zones;
  return zones;
}

export interface Bounds {
  min: number;
  max: number;
}

/** It stops as soon as it reaches the `widest` that they can be. */
export function boundsOf(
  matches: MatchSet,
  columns: readonly (Column | null)[],
  widest: Bounds = { min: -Infinity, max: Infinity },
): Bounds | null {
  const { starts, words } = matches.scope;
  const bounds = Float64Array.of(Infinity, -Infinity);
  let min = Infinity;
  let max = -Infinity;
  for (let at = 0; at < columns.length && (min > widest.min || max < widest.max); at++) {
    const column = columns[at];
    if (!column) continue;
    const segment = matches.segments[at]!;
    const zones = zonesOf(column, segment);
    const bits = column.perVariant ? matches.bits : matches.oneBitEachProduct;
    for (let i = starts[at]!, end = starts[at + 1]!; i < end; i++) {
      const word = words[i]!;
      const wider = Number(zones[2 * word]! < min) | Number(zones[2 * word + 1]! > max);
      if ((bits[i]! & -wider) === 0) continue;
      widen(bounds, column, segment, word, bits[i]!);
      min = bounds[0]!;
      max = bounds[1]!;
    }
  }
  return min <= max ? { min, max } : null;
}

/** Widens a lowest and a highest number to those of some variants of one word. */
function widen(
  bounds: Float64Array,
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
      if (code === 0) continue;
      const number = column.meanings[code]!;
      if (number < bounds[0]!) bounds[0] = number;
      if (number > bounds[1]!) bounds[1] = number;
    }
  }
}
