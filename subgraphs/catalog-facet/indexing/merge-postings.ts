import { integers } from '../facets/bits.js';
import type { Postings } from '../facets/postings.js';
import { compareAt, stringAt, stringsOf, stringTable } from '../facets/string-table.js';

/** Where each row goes in a merge, keeping their order. -1 drops it. */
export type Moves = Int32Array;

interface Moved {
  postings: Postings;
  moves: Moves;
}

export function staysInPlace(moves: Moves, rowCount: number): boolean {
  if (moves.length !== rowCount) return false;
  for (let row = 0; row < rowCount; row++) if (moves[row] !== row && moves[row]! >= 0) return false;
  return true;
}

/** Returns the stored postings themselves when the fresh rows have what the dropped ones had. */
export function mergePostings(stored: Moved, fresh: Moved, rowCount: number): Postings {
  if (staysInPlace(stored.moves, rowCount) && replacesLikeWithLike(stored, fresh)) {
    return stored.postings;
  }
  const { postings: a, moves: movesA } = stored;
  const { postings: b, moves: movesB } = fresh;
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
  return { terms: stringTable(terms), starts: new Uint32Array(starts), rows: rows.slice(0, size) };
}

function replacesLikeWithLike({ postings: a, moves: movesA }: Moved, fresh: Moved): boolean {
  const { postings: b, moves: movesB } = fresh;
  const { rows } = a;
  let entryB = 0;
  for (let entryA = 0, termA = 0, termB = 0; entryA < rows.length; entryA++) {
    if (movesA[rows[entryA]!]! >= 0) continue;
    if (entryB === b.rows.length || movesB[b.rows[entryB]!] !== rows[entryA]) return false;
    while (a.starts[termA + 1]! <= entryA) termA++;
    while (b.starts[termB + 1]! <= entryB) termB++;
    if (compareAt(a.terms, termA, stringAt(b.terms, termB)) !== 0) return false;
    entryB++;
  }
  return entryB === b.rows.length;
}
