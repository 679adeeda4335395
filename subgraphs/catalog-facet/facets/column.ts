import { type Bits, emptyBits, type Integers, integers, setBit } from './bits.js';
import { type Rows, setProduct, variantCount } from './chunk.js';

/** Pairs of a code and a row, in any order and perhaps repeated. Codes count from 1. */
export interface Entries {
  codes: number[];
  rows: number[];
}

const BINS = 24;

/** One facet's values over one chunk, as small numbers, readable by row and by code. */
export class Column {
  /** False when its rows are products, which is when every variant of each is alike. */
  readonly perVariant: boolean;
  /** Where each row's codes start. Null when no row has several: `codes` then has one, or 0. */
  readonly rowStarts: Uint32Array | null;
  readonly codes: Integers;
  readonly #rows: Rows;
  readonly #codeStarts: Uint32Array;
  readonly #rowsByCode: Integers;
  /** Runs of codes with a bitmap of their own, made when first used. A common code stands alone. */
  readonly #binStarts: number[] = [1];
  readonly #bins: (Bits | undefined)[] = [];

  constructor(rows: Rows, codeCount: number, ofProducts: Entries, ofVariants: Entries) {
    this.#rows = rows;
    this.perVariant = ofVariants.rows.length > 0;
    const entries = this.perVariant ? spread(rows, ofProducts, ofVariants) : ofProducts;
    const rowCount = this.perVariant ? variantCount(rows) : rows.ordinals.length;
    [this.#codeStarts, this.#rowsByCode] = group(
      entries.codes,
      codeCount + 1,
      entries.rows,
      rowCount,
    );
    const single = oneCodeEach(entries, rowCount, codeCount);
    [this.rowStarts, this.codes] = single
      ? [null, single]
      : group(entries.rows, rowCount, entries.codes, codeCount + 1);

    const binSize = rowCount / BINS;
    for (let code = 2, start = 0; code <= codeCount; code++) {
      if (this.#codeStarts[code + 1]! - start <= binSize) continue;
      this.#binStarts.push(code);
      start = this.#codeStarts[code]!;
    }
    this.#binStarts.push(codeCount + 1);
  }

  /**
   * Gives the variants that have a code from `from` up to `to`: as ready bitmaps, added to
   * `bitmaps`, and the rest as bits set in `loose`. Returns whether it touched `loose`.
   */
  select(from: number, to: number, bitmaps: Bits[], loose: Bits): boolean {
    const starts = this.#binStarts;
    let touched = false;
    for (let bin = 0; bin < starts.length - 1 && starts[bin]! < to; bin++) {
      const first = Math.max(from, starts[bin]!);
      const end = Math.min(to, starts[bin + 1]!);
      if (first >= end) continue;
      if (end - first < starts[bin + 1]! - starts[bin]!) {
        this.#mark(first, end, loose);
        touched = true;
      } else {
        this.#bins[bin] ??= this.#mark(first, end, emptyBits(variantCount(this.#rows)));
        bitmaps.push(this.#bins[bin]!);
      }
    }
    return touched;
  }

  #mark(from: number, to: number, bits: Bits): Bits {
    const rows = this.#rowsByCode;
    const end = this.#codeStarts[to]!;
    for (let i = this.#codeStarts[from]!; i < end; i++) {
      if (this.perVariant) setBit(bits, rows[i]!);
      else setProduct(bits, this.#rows, rows[i]!);
    }
    return bits;
  }
}

/** Adds what products have to each of their variants. */
function spread({ variantStarts }: Rows, ofProducts: Entries, ofVariants: Entries): Entries {
  ofProducts.rows.forEach((product, index) => {
    for (let row = variantStarts[product]!; row < variantStarts[product + 1]!; row++) {
      ofVariants.codes.push(ofProducts.codes[index]!);
      ofVariants.rows.push(row);
    }
  });
  return ofVariants;
}

function oneCodeEach(entries: Entries, rowCount: number, codeCount: number): Integers | null {
  const codes = integers(rowCount, codeCount + 1);
  for (let i = 0; i < entries.rows.length; i++) {
    if (codes[entries.rows[i]!] !== 0) return null;
    codes[entries.rows[i]!] = entries.codes[i]!;
  }
  return codes;
}

/** A counting sort of values by their keys. Returns where each key starts, and the values. */
function group(
  keys: number[],
  keyLimit: number,
  values: number[],
  valueLimit: number,
): [Uint32Array, Integers] {
  const starts = new Uint32Array(keyLimit + 1);
  for (let i = 0; i < keys.length; i++) starts[keys[i]! + 1]!++;
  for (let key = 0; key < keyLimit; key++) starts[key + 1]! += starts[key]!;
  const next = starts.slice();
  const sorted = integers(values.length, valueLimit);
  for (let i = 0; i < keys.length; i++) sorted[next[keys[i]!]!++] = values[i]!;
  return [starts, sorted];
}
