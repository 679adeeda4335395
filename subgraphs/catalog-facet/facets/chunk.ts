import type { Value } from '#schema/rules/tree';
import { type Bits, emptyBits, forEachBit, lowestBit, setBit, setRange } from './bits.js';
import { type Postings, rowsOf } from './postings.js';
import { type StringTable, stringAt, withPrefix } from './string-table.js';

/**
 * The index is cut into chunks by product ordinal. An edit rewrites one, so its cost does not grow
 * with the catalog, while a query pays a little for each.
 */
export const CHUNK_PRODUCTS = 4096;

export function chunkOf(productOrdinal: number): number {
  return Math.floor(productOrdinal / CHUNK_PRODUCTS);
}

/** Products stand by shelf, then by ordinal, and each one's variants are next to each other. */
export interface Rows {
  ordinals: Uint32Array;
  /** Near for products of one section, which is then a few runs of bits. Nothing relies on it. */
  shelves: Float64Array;
  ids: StringTable;
  names: StringTable;
  /** Each product's first variant row, and one more for the end. */
  variantStarts: Uint32Array;
  variantOrdinals: Uint32Array;
}

/** The variants that pass each rule of one filter, by the rule's key. */
export type RuleSets = Record<string, Bits>;

/** Each property is a part: stored on its own, written only when it changes, never mutated. */
export interface FacetChunk {
  rows: Rows;
  /** The version of each product's document. */
  versions: Float64Array;
  /** For each variant, in major units. Infinite when it has none, so that it is never cheapest. */
  prices: Float64Array;
  soldOut: Bits;
  /** Section ids, over product rows. */
  sections: Postings;
  /** Attribute terms over product rows. */
  shared: Postings;
  /** Attribute terms over variant rows. */
  own: Postings;
  [filter: SetsName]: RuleSets;
}

export interface Chunk extends FacetChunk {
  nameWords: Postings;
  detailWords: Postings;
}

export type SetsName = `sets:${string}`;

export function setsName(filterId: string): SetsName {
  return `sets:${filterId}`;
}

export function isSetsName(name: string): name is SetsName {
  return name.startsWith('sets:');
}

export function variantCount({ variantOrdinals }: Rows): number {
  return variantOrdinals.length;
}

/** The version of each product's document, by ordinal. */
export function versionsOf({ rows, versions }: FacetChunk): Map<number, number> {
  const byOrdinal = new Map<number, number>();
  for (let row = 0; row < versions.length; row++)
    byOrdinal.set(rows.ordinals[row]!, versions[row]!);
  return byOrdinal;
}

export function setProduct(variants: Bits, { variantStarts }: Rows, productRow: number): void {
  setRange(variants, variantStarts[productRow]!, variantStarts[productRow + 1]!);
}

/** Sets the variants of a set of products, a run of neighbours at a time. */
export function setProducts(variants: Bits, { variantStarts }: Rows, products: Bits): void {
  for (let index = 0; index < products.length; index++) {
    for (let rest = products[index]!; rest !== 0; ) {
      // Adding its lowest bit clears the lowest run, and sets the bit after it.
      const carried = (rest + (rest & -rest)) | 0;
      const end = (index << 5) + (carried === 0 ? 32 : lowestBit(carried));
      setRange(variants, variantStarts[(index << 5) | lowestBit(rest)]!, variantStarts[end]!);
      rest &= carried;
    }
  }
}

/** The rows of the products that have a variant in a set. */
export function productRowsIn({ variantStarts }: Rows, variants: Bits): number[] {
  const rows: number[] = [];
  let product = 0;
  forEachBit(variants, (row) => {
    while (row >= variantStarts[product + 1]!) product++;
    if (rows[rows.length - 1] !== product) rows.push(product);
  });
  return rows;
}

// PostgreSQL stores no NUL, so no name or value holds one.
export function attributeTerm(attribute: string, { folded, number }: Value): string {
  return `${attribute}\0${folded}\0${number ?? ''}`;
}

/** The variants that have any of some folded values of an attribute. Null when none has. */
export function variantsWith(
  chunk: FacetChunk,
  attribute: string,
  values: readonly string[],
): Bits | null {
  let variants: Bits | null = null;
  for (const postings of [chunk.shared, chunk.own]) {
    for (const folded of values) {
      const [from, to] = withPrefix(postings.terms, `${attribute}\0${folded}\0`);
      if (from === to) continue;
      variants ??= emptyBits(variantCount(chunk.rows));
      for (const row of rowsOf(postings, from, to)) {
        if (postings === chunk.own) setBit(variants, row);
        else setProduct(variants, chunk.rows, row);
      }
    }
  }
  return variants;
}

/** An attribute's distinct values, each with the index of its term. */
export function valuesOf({ terms }: Postings, attribute: string): (Value & { term: number })[] {
  const [from, to] = withPrefix(terms, `${attribute}\0`);
  return Array.from({ length: to - from }, (_, offset) => {
    const text = stringAt(terms, from + offset);
    const split = text.indexOf('\0', attribute.length + 1);
    const folded = text.slice(attribute.length + 1, split);
    const number = text.slice(split + 1);
    return { term: from + offset, folded, number: number === '' ? null : Number(number) };
  });
}
