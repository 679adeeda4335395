import { remember } from '#platform/remember';
import { countBits, lowestBit } from './bits.js';
import { firstEntry } from './column.js';
import type { KeyColumns } from './facet-index.js';
import type { MatchSet } from './match-set.js';
import type { Scope } from './scope.js';
import type { Segment } from './segment.js';

type Groups = readonly (readonly string[])[];

const known = new WeakMap<Scope, WeakMap<Groups, Int32Array>>();

/** For each group of section ids, the products of a set that are directly in any of them. */
export function sectionCounts(matches: MatchSet, sections: KeyColumns, groups: Groups): Int32Array {
  const { scope, segments, oneBitEachProduct } = matches;
  const ofScope = remember(known, scope, () => new WeakMap());
  const shares = remember(ofScope, groups, () => sharesOf(scope, segments, sections, groups));
  const counts = new Int32Array(groups.length);
  for (let i = 0; i < shares.length; i += 3) {
    counts[shares[i]!]! += countBits(oneBitEachProduct[shares[i + 1]!]! & shares[i + 2]!);
  }
  return counts;
}

/** Triples: a group, a word in scope, and the last variants of the group's products in that word. */
function sharesOf(
  { starts, words, members, lastVariants }: Scope,
  segments: readonly Segment[],
  { dictionary, columns }: KeyColumns,
  groups: Groups,
): Int32Array {
  const groupOf = new Int32Array(dictionary.keys.length).fill(-1);
  groups.forEach((ids, group) => {
    for (const slot of ids.flatMap((id) => dictionary.slotOf(id) ?? [])) groupOf[slot] = group;
  });
  const shares: number[] = [];
  const latest = new Int32Array(groups.length).fill(-1);
  const add = (group: number, word: number, bit: number) => {
    if (latest[group]! < 0 || shares[latest[group]! + 1] !== word) {
      latest[group] = shares.push(group, word, 0) - 3;
    }
    shares[latest[group]! + 2]! |= 1 << bit;
  };
  columns.forEach((column, at) => {
    for (let i = starts[at]!; column && i < starts[at + 1]!; i++) {
      for (let rest = members[i]! & lastVariants[i]!; rest !== 0; rest &= rest - 1) {
        const row = segments[at]!.productOf[(words[i]! << 5) | lowestBit(rest)]!;
        for (let entry = firstEntry(column, row); entry < firstEntry(column, row + 1); entry++) {
          const code = column.codes[entry]!;
          const group = code === 0 ? -1 : groupOf[column.meanings[code]!]!;
          if (group >= 0) add(group, i, lowestBit(rest));
        }
      }
    }
  });
  return new Int32Array(shares);
}
