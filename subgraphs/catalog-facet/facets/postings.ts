import type { Integers } from './bits.js';
import type { StringTable } from './string-table.js';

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
