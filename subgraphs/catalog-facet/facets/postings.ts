import { type Integers, integers } from './bits.js';
import { type StringTable, stringsOf, stringTable } from './string-table.js';

/** For each term, in sorted order, the rows that have it, ascending. */
export interface Postings {
  terms: StringTable;
  /** Where each term's rows start, and one more for the end. */
  starts: Uint32Array;
  rows: Integers;
}

export class PostingsBuilder {
  readonly #lists = new Map<string, number[]>();

  /** Rows must come in ascending order. A repeat is dropped. */
  add(term: string, row: number): void {
    const list = this.#lists.get(term);
    if (!list) this.#lists.set(term, [row]);
    else if (list[list.length - 1] !== row) list.push(row);
  }

  build(rowCount: number): Postings {
    const terms = [...this.#lists.keys()].sort();
    const lists = terms.map((term) => this.#lists.get(term)!);
    const starts = new Uint32Array(terms.length + 1);
    for (let i = 0; i < lists.length; i++) starts[i + 1] = starts[i]! + lists[i]!.length;
    const rows = integers(starts[terms.length]!, rowCount);
    let next = 0;
    for (const list of lists) for (const row of list) rows[next++] = row;
    return { terms: stringTable(terms), starts, rows };
  }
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
    let [nextA, endA] = inA ? [a.starts[i]!, a.starts[++i]!] : [0, 0];
    let [nextB, endB] = termsB[j] === term ? [b.starts[j]!, b.starts[++j]!] : [0, 0];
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
