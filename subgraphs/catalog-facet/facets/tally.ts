import { lowestBit } from './bits.js';
import { type Column, firstEntry } from './column.js';
import type { MatchSet } from './match-set.js';
import { firstPlace } from './scope.js';

interface Tally {
  counts: Int32Array;
  /** The product that each slot last counted, so that none counts twice. */
  counted: Int32Array;
  /** By code, in the segment at hand. */
  slots: Int32Array;
}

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
  const into: Tally = {
    counts: new Int32Array(slotCount),
    counted: new Int32Array(slotCount),
    slots: new Int32Array(Math.max(0, ...columns.map((column) => column?.meanings.length ?? 0))),
  };
  columns.forEach((column, at) => {
    if (!column || !matches.scope.touches(at)) return;
    fillSlots(column.meanings, into.slots);
    if (column.rowStarts) addLists(matches, at, column, into);
    else addSingles(matches, at, column, into);
  });
  return into.counts.fill(0, 0, 1);
}

function addSingles(matches: MatchSet, at: number, column: Column, into: Tally): void {
  const { starts, words } = matches.scope;
  const { productOf } = matches.segments[at]!;
  const { perVariant, codes } = column;
  const { counts, counted, slots } = into;
  const bits = perVariant ? matches.bits : matches.oneBitEachProduct;
  const first = firstPlace(at);
  for (let i = starts[at]!, end = starts[at + 1]!; i < end; i++) {
    const base = words[i]! << 5;
    for (let rest = bits[i]!; rest !== 0; rest &= rest - 1) {
      const variant = base | lowestBit(rest);
      const product = productOf[variant]!;
      if (perVariant) countOnce(counts, counted, slots[codes[variant]!]!, first + product);
      else counts[slots[codes[product]!]!]!++;
    }
  }
}

function addLists(matches: MatchSet, at: number, column: Column, into: Tally): void {
  const { starts, words } = matches.scope;
  const { productOf } = matches.segments[at]!;
  const { perVariant, codes } = column;
  const { counts, counted, slots } = into;
  const bits = perVariant ? matches.bits : matches.oneBitEachProduct;
  for (let i = starts[at]!, end = starts[at + 1]!; i < end; i++) {
    for (let rest = bits[i]!; rest !== 0; rest &= rest - 1) {
      const variant = (words[i]! << 5) | lowestBit(rest);
      const product = productOf[variant]!;
      const row = perVariant ? variant : product;
      for (let entry = firstEntry(column, row); entry < firstEntry(column, row + 1); entry++) {
        countOnce(counts, counted, slots[codes[entry]!]!, firstPlace(at) + product);
      }
    }
  }
}

function countOnce(counts: Int32Array, counted: Int32Array, slot: number, product: number): void {
  // Products ascend, so the sign bit tells whether this is a new one, with no branch.
  counts[slot]! += (counted[slot]! - product) >>> 31;
  counted[slot] = product;
}
