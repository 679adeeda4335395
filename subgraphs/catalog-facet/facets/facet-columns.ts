import { PRICE } from '#schema/rules/tree';
import { type Bits, forEachBit, hasBit, lowerBound } from './bits.js';
import { type FacetChunk, type Rows, type RuleSets, valuesOf } from './chunk.js';
import { Column, type Entries } from './column.js';
import type { Postings } from './postings.js';
import { stringsOf } from './string-table.js';

/** Numbers the keys of one facet, the same way in every chunk. Slot 0 stands for no key. */
export class Dictionary {
  readonly keys = [''];
  readonly #slots = new Map<string, number>();

  add(key: string): number {
    let slot = this.#slots.get(key);
    if (slot === undefined) {
      slot = this.keys.push(key) - 1;
      this.#slots.set(key, slot);
    }
    return slot;
  }

  slotOf(key: string): number | undefined {
    return this.#slots.get(key);
  }
}

/** `meanings` ascend, and tell what each code stands for. That of code 0 is below them all. */
export interface Coded<Meanings> {
  column: Column;
  meanings: Meanings;
}

/** Its codes stand for slots of a dictionary. */
export type KeyColumn = Coded<Int32Array>;
export type NumberColumn = Coded<Float64Array>;

/** The first code whose meaning is not below `meaning`. */
export function codeFrom(meanings: Int32Array | Float64Array, meaning: number): number {
  return lowerBound(meanings, meaning, 1, meanings.length);
}

/** Collects what rows have, and gives the distinct meanings their codes at the end. */
class ColumnBuilder {
  readonly #products: Entries = { codes: [], rows: [] };
  readonly #variants: Entries = { codes: [], rows: [] };
  readonly #arrivals = new Map<number, number>();

  /** Returns the function that adds a row with this meaning. */
  adder(meaning: number, perVariant: boolean): (row: number) => void {
    const arrival = this.#arrivals.get(meaning) ?? this.#arrivals.size;
    this.#arrivals.set(meaning, arrival);
    const { codes, rows } = perVariant ? this.#variants : this.#products;
    return (row) => {
      codes.push(arrival);
      rows.push(row);
    };
  }

  addTerm(meaning: number, perVariant: boolean, { starts, rows }: Postings, term: number): void {
    const add = this.adder(meaning, perVariant);
    for (let i = starts[term]!; i < starts[term + 1]!; i++) add(rows[i]!);
  }

  numbers(rows: Rows): NumberColumn | null {
    if (this.#products.rows.length + this.#variants.rows.length === 0) return null;
    const meanings = new Float64Array([-Infinity, ...this.#arrivals.keys()]).sort();
    const codeOf = Array.from(this.#arrivals.keys(), (meaning) => codeFrom(meanings, meaning));
    for (const { codes } of [this.#products, this.#variants]) {
      for (let i = 0; i < codes.length; i++) codes[i] = codeOf[codes[i]!]!;
    }
    return { column: new Column(rows, codeOf.length, this.#products, this.#variants), meanings };
  }

  keys(rows: Rows): KeyColumn | null {
    const built = this.numbers(rows);
    // As an integer, the meaning of code 0 becomes slot 0.
    return built && { column: built.column, meanings: new Int32Array(built.meanings) };
  }
}

export function attributeColumn(
  chunk: FacetChunk,
  attribute: string,
  dictionary: Dictionary,
): KeyColumn | null {
  const builder = new ColumnBuilder();
  for (const postings of [chunk.shared, chunk.own]) {
    for (const { folded, term } of valuesOf(postings, attribute)) {
      builder.addTerm(dictionary.add(folded), postings === chunk.own, postings, term);
    }
  }
  return builder.keys(chunk.rows);
}

export function sectionColumn(chunk: FacetChunk, dictionary: Dictionary): KeyColumn | null {
  const builder = new ColumnBuilder();
  stringsOf(chunk.sections.terms).forEach((id, term) => {
    builder.addTerm(dictionary.add(id), false, chunk.sections, term);
  });
  return builder.keys(chunk.rows);
}

export function ruleColumn(rows: Rows, sets: RuleSets, dictionary: Dictionary): KeyColumn | null {
  const builder = new ColumnBuilder();
  for (const [key, variants] of Object.entries(sets)) {
    const products = wholeProducts(rows, variants);
    const add = builder.adder(dictionary.add(key), !products);
    if (products) products.forEach(add);
    else forEachBit(variants, add);
  }
  return builder.keys(rows);
}

/** The products that a set holds, or null when it holds only some variants of one. */
function wholeProducts({ variantStarts }: Rows, variants: Bits): number[] | null {
  const products: number[] = [];
  for (let product = 0; product < variantStarts.length - 1; product++) {
    const held = hasBit(variants, variantStarts[product]!);
    for (let row = variantStarts[product]! + 1; row < variantStarts[product + 1]!; row++) {
      if (hasBit(variants, row) !== held) return null;
    }
    if (held) products.push(product);
  }
  return products;
}

export function numberColumn(chunk: FacetChunk, attribute: string): NumberColumn | null {
  const builder = new ColumnBuilder();
  if (attribute === PRICE) {
    chunk.prices.forEach((price, row) => {
      if (price < Infinity) builder.adder(price, true)(row);
    });
    return builder.numbers(chunk.rows);
  }
  for (const postings of [chunk.shared, chunk.own]) {
    for (const { number, term } of valuesOf(postings, attribute)) {
      if (number !== null) builder.addTerm(number, postings === chunk.own, postings, term);
    }
  }
  return builder.numbers(chunk.rows);
}
