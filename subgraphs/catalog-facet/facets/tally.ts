import { CHUNK_PRODUCTS } from './chunk.js';
import { type Column, firstEntry } from './column.js';
import type { MatchSet } from './match-set.js';

/**
 * Counts, for each slot, the products of a set that have a code of that slot on a variant in the
 * set. `fillSlots` gives each of a column's codes its slot; slot 0 is for those not to be counted.
 */
export function tally(
  matches: MatchSet,
  columns: readonly (Column | null)[],
  slotCount: number,
  fillSlots: (meanings: Float64Array, slots: Int32Array) => void,
): Int32Array {
  const counts = new Int32Array(slotCount);
  // The product that each slot last counted, so that none counts twice.
  const counted = new Int32Array(slotCount);
  const slots = new Int32Array(Math.max(0, ...columns.map((it) => it?.meanings.length ?? 0)));
  columns.forEach((column, at) => {
    if (!column) return;
    const { perVariant, codes } = column;
    const { rows, starts } = perVariant ? matches.variants : matches.products;
    const [from, to] = [starts[at]!, starts[at + 1]!];
    if (from === to) return;
    fillSlots(column.meanings, slots);
    if (!perVariant && !column.rowStarts) {
      for (let i = from; i < to; i++) counts[slots[codes[rows[i]!]!]!]!++;
      return;
    }
    const { productOf } = matches.segments[at]!;
    for (let i = from; i < to; i++) {
      const row = rows[i]!;
      const product = at * CHUNK_PRODUCTS + 1 + (perVariant ? productOf[row]! : row);
      for (let entry = firstEntry(column, row); entry < firstEntry(column, row + 1); entry++) {
        const slot = slots[codes[entry]!]!;
        // Products ascend, so the sign bit tells whether this is a new one, with no branch.
        counts[slot]! += (counted[slot]! - product) >>> 31;
        counted[slot] = product;
      }
    }
  });
  counts[0] = 0;
  return counts;
}
