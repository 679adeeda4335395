import { type Bits, emptyBits, type Integers, integers, lowerBound, setBit } from './bits.js';
import { type Rows, setProduct, variantCount } from './chunk.js';
import type { Ranking } from './ranking.js';

/** One facet's values over one chunk, as small numbers that count from 1. */
export interface Column {
  /** False when its rows are products, which is when every variant of each is alike. */
  perVariant: boolean;
  /** Where each row's codes start. Null when no row has several: `codes` then has one, or 0. */
  rowStarts: Integers | null;
  codes: Integers | Uint8Array;
  /** What each code stands for, ascending: a number, or a dictionary's slot. Code 0 has none. */
  meanings: Float64Array;
  /** Made when first used. */
  ranking: Ranking | null;
  zones: Float64Array | null;
}

/** The rows that have one meaning. */
export interface Holders {
  meaning: number;
  perVariant: boolean;
  rows: ArrayLike<number>;
}

/** Where a row's codes start, and where the row before's end. */
export function firstEntry({ rowStarts }: Column, row: number): number {
  return rowStarts ? rowStarts[row]! : row;
}

/** The first code whose meaning is not below `meaning`. */
export function codeFrom(meanings: Float64Array, meaning: number): number {
  return lowerBound(meanings, meaning, 1, meanings.length);
}

/** The first code whose meaning is above `meaning`. */
export function codeAbove(meanings: Float64Array, meaning: number): number {
  const code = codeFrom(meanings, meaning);
  return code < meanings.length && meanings[code] === meaning ? code + 1 : code;
}

/** The variants that have any slot that is marked as wanted. */
export function variantsIn(column: Column, chunkRows: Rows, wanted: Uint8Array): Bits {
  const { codes, meanings, perVariant } = column;
  const variants = emptyBits(variantCount(chunkRows));
  const rowCount = perVariant ? variantCount(chunkRows) : chunkRows.ordinals.length;
  for (let row = 0; row < rowCount; row++) {
    for (let entry = firstEntry(column, row); entry < firstEntry(column, row + 1); entry++) {
      const code = codes[entry]!;
      if (code === 0 || wanted[meanings[code]!] === 0) continue;
      if (perVariant) setBit(variants, row);
      else setProduct(variants, chunkRows, row);
    }
  }
  return variants;
}

function codesFor(length: number, meanings: Float64Array): Column['codes'] {
  return meanings.length <= 0x100 ? new Uint8Array(length) : integers(length, meanings.length);
}

function distinct(numbers: Float64Array): Float64Array {
  const sorted = new Float64Array(numbers.length + 1).fill(-Infinity, 0, 1);
  sorted.set(numbers, 1);
  sorted.sort();
  return sorted.filter((it, i) => it < Infinity && (i === 0 || it !== sorted[i - 1]));
}

/** From one number for each variant, of which an infinite one is missing. */
export function columnOfNumbers(numbers: Float64Array): Column | null {
  const meanings = distinct(numbers);
  if (meanings.length === 1) return null;
  const codes = codesFor(numbers.length, meanings);
  for (let row = 0; row < numbers.length; row++) {
    if (numbers[row]! < Infinity) codes[row] = codeFrom(meanings, numbers[row]!);
  }
  return { perVariant: true, rowStarts: null, codes, meanings, ranking: null, zones: null };
}

/** Null when no row has anything. */
export function columnOf(chunkRows: Rows, all: readonly Holders[]): Column | null {
  const held = all.filter(({ rows }) => rows.length > 0);
  if (held.length === 0) return null;
  const perVariant = held.some((holders) => holders.perVariant);
  const meanings = distinct(new Float64Array(held.map(({ meaning }) => meaning)));
  const lists = held.map((holders) => ({
    code: codeFrom(meanings, holders.meaning),
    rows: perVariant && !holders.perVariant ? variantsOf(chunkRows, holders.rows) : holders.rows,
  }));
  const rowCount = perVariant ? variantCount(chunkRows) : chunkRows.ordinals.length;
  const single = codesFor(rowCount, meanings);
  if (lists.every(({ code, rows }) => claim(single, rows, code))) {
    return { perVariant, rowStarts: null, codes: single, meanings, ranking: null, zones: null };
  }

  // A counting sort: each row's start is first its end, and moves down as its codes go in.
  const entryCount = lists.reduce((sum, { rows }) => sum + rows.length, 0);
  const rowStarts = integers(rowCount + 1, entryCount + 1);
  for (const { rows } of lists) for (let i = 0; i < rows.length; i++) rowStarts[rows[i]!]!++;
  for (let row = 0; row < rowCount; row++) rowStarts[row + 1]! += rowStarts[row]!;
  const codes = codesFor(entryCount, meanings);
  for (const { code, rows } of lists) {
    for (let i = 0; i < rows.length; i++) codes[--rowStarts[rows[i]!]!] = code;
  }
  return { perVariant, rowStarts, codes, meanings, ranking: null, zones: null };
}

/** Gives rows a code, and fails as soon as one already has another. */
function claim(codes: Column['codes'], rows: ArrayLike<number>, code: number): boolean {
  for (let i = 0; i < rows.length; i++) {
    if (codes[rows[i]!] !== 0) return false;
    codes[rows[i]!] = code;
  }
  return true;
}

function variantsOf({ variantStarts }: Rows, products: ArrayLike<number>): number[] {
  const rows: number[] = [];
  for (let i = 0; i < products.length; i++) {
    const end = variantStarts[products[i]! + 1]!;
    for (let row = variantStarts[products[i]!]!; row < end; row++) rows.push(row);
  }
  return rows;
}
