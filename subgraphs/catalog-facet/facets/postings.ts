import { type Integers, integers } from './bits.js';
import { type StringTable, stringsOf, stringTable } from './string-table.js';

/** For each term, in sorted order, the rows that have it, ascending. */
export interface Postings {
  terms: StringTable;
  /** Where each term's rows start, and one more for the end. */
  starts: Uint32Array;
  rows: Integers;
}

/** The rows of the terms from `from` up to `to`. */
export function rowsOf({ starts, rows }: Postings, from: number, to = from + 1): Integers {
  return rows.subarray(starts[from], starts[to]);
}

/** Where each row goes in a merge, keeping their order. -1 drops it. */
export type Moves = Int32Array;

export function mergePostings(
  [a, movesA]: [Postings, Moves],
  [b, movesB]: [Postings, Moves],
  rowCount: number,
): Postings {
  const termsA = stringsOf(a.terms);
  const termsB = stringsOf(b.terms);
  const terms: string[] = [];
  const starts = [0];
  const rows = integers(a.rows.length + b.rows.length, rowCount);
  let size = 0;
  for (let i = 0, j = 0; i < termsA.length || j < termsB.length; ) {
    const inA = j === termsB.length || (i < termsA.length && termsA[i]! <= termsB[j]!);
    const term = inA ? termsA[i]! : termsB[j]!;
    let nextA = a.starts[i]!;
    let nextB = b.starts[j]!;
    const endA = a.starts[inA ? ++i : i]!;
    const endB = b.starts[j < termsB.length && termsB[j] === term ? ++j : j]!;
    while (nextA < endA || nextB < endB) {
      const rowA = nextA < endA ? movesA[a.rows[nextA]!]! : rowCount;
      const rowB = nextB < endB ? movesB[b.rows[nextB]!]! : rowCount;
      if (rowA < rowB) nextA++;
      else nextB++;
      const row = Math.min(rowA, rowB);
      if (row >= 0) rows[size++] = row;
    }
    if (size === starts[terms.length]) continue;
    terms.push(term);
    starts.push(size);
  }
  return { terms: stringTable(terms), starts: Uint32Array.from(starts), rows: rows.slice(0, size) };
}
