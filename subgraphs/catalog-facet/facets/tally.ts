import { lowestBit } from './bits.js';
import { type Column, firstEntry } from './column.js';
import type { MatchSet } from './match-set.js';
import { firstPlace } from './scope.js';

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
  const { starts, words } = matches.scope;
  const counts = new Int32Array(slotCount);
  // The product that each slot last counted, so that none counts twice.
  const counted = new Int32Array(slotCount);
  const slots = new Int32Array(Math.max(0, ...columns.map((it) => it?.meanings.length ?? 0)));
  columns.forEach((column, at) => {
    if (!column || !matches.scope.touches(at)) return;
    fillSlots(column.meanings, slots);
    const { perVariant, codes } = column;
    const { productOf } = matches.segments[at]!;
    const bits = perVariant ? matches.bits : matches.oneBitEachProduct;
    for (let i = starts[at]!, end = starts[at + 1]!; i < end; i++) {
      for (let rest = bits[i]!; rest !== 0; rest &= rest - 1) {
        const variant = (words[i]! << 5) | lowestBit(rest);
        const row = perVariant ? variant : productOf[variant]!;
        const product = firstPlace(at) + productOf[variant]!;
        for (let entry = firstEntry(column, row); entry < firstEntry(column, row + 1); entry++) {
          const slot = slots[codes[entry]!]!;
          // Products ascend, so the sign bit tells whether this is a new one, with no branch.
          counts[slot]! += (counted[slot]! - product) >>> 31;
          counted[slot] = product;
        }
      }
    }
  });
  counts[0] = 0;
  return counts;
}
