import { CHUNK_PRODUCTS } from './chunk.js';
import type { Coded, NumberColumn } from './facet-columns.js';
import type { MatchSet } from './match-set.js';

const OWN_ROWS = Uint16Array.from({ length: CHUNK_PRODUCTS }, (_, row) => row);

/**
 * Counts, for each slot, the products of a set that have a code of that slot on a variant in the
 * set. `slotsOf` maps a column's codes to slots; slot 0 is for those not to be counted.
 */
export function tally<Meanings>(
  matches: MatchSet,
  columns: readonly (Coded<Meanings> | null)[],
  slotCount: number,
  slotsOf: (meanings: Meanings) => Int32Array,
): Int32Array {
  const counts = new Int32Array(slotCount);
  // The product that each slot last counted, so that none counts twice.
  let counted: Int32Array | undefined;
  for (let segment = 0; segment < columns.length; segment++) {
    const coded = columns[segment];
    if (!coded) continue;
    const { perVariant, rowStarts, codes } = coded.column;
    const { rows, starts } = perVariant ? matches.variants : matches.products;
    const [from, to] = [starts[segment]!, starts[segment + 1]!];
    if (from === to) continue;
    const slots = slotsOf(coded.meanings);
    if (!perVariant && !rowStarts) {
      for (let i = from; i < to; i++) counts[slots[codes[rows[i]!]!]!]!++;
      continue;
    }
    counted ??= new Int32Array(slotCount);
    const productOf = perVariant ? matches.segments[segment]!.productOf : OWN_ROWS;
    const base = segment * CHUNK_PRODUCTS + 1;
    for (let i = from; i < to; i++) {
      const row = rows[i]!;
      const product = base + productOf[row]!;
      const end = rowStarts ? rowStarts[row + 1]! : row + 1;
      for (let entry = rowStarts ? rowStarts[row]! : row; entry < end; entry++) {
        const slot = slots[codes[entry]!]!;
        // Products ascend, so the sign bit tells whether this is a new one, with no branch.
        counts[slot]! += (counted[slot]! - product) >>> 31;
        counted[slot] = product;
      }
    }
  }
  counts[0] = 0;
  return counts;
}

export function boundsOf(
  matches: MatchSet,
  columns: readonly (NumberColumn | null)[],
): { min: number; max: number } | null {
  let min = Infinity;
  let max = -Infinity;
  columns.forEach((coded, segment) => {
    if (!coded) return;
    const { meanings } = coded;
    if (meanings[1]! >= min && meanings[meanings.length - 1]! <= max) return;
    const { perVariant, rowStarts, codes } = coded.column;
    const { rows, starts } = perVariant ? matches.variants : matches.products;
    let lowest = meanings.length;
    let highest = 0;
    for (let i = starts[segment]!; i < starts[segment + 1]!; i++) {
      const row = rows[i]!;
      const end = rowStarts ? rowStarts[row + 1]! : row + 1;
      for (let entry = rowStarts ? rowStarts[row]! : row; entry < end; entry++) {
        const code = codes[entry]!;
        if (code > highest) highest = code;
        if (code < lowest && code !== 0) lowest = code;
      }
    }
    if (highest === 0) return;
    min = Math.min(min, meanings[lowest]!);
    max = Math.max(max, meanings[highest]!);
  });
  return min <= max ? { min, max } : null;
}
