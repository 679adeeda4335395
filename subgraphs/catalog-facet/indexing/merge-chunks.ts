import { type Bits, emptyBits, forEachBit, setBit } from '../facets/bits.js';
import { type Chunk, isSetsName, type Rows, variantCount } from '../facets/chunk.js';
import { stringAt, stringTable } from '../facets/string-table.js';
import { type Moves, mergePostings, staysInPlace } from './merge-postings.js';

type Level = 'products' | 'variants';

interface Side extends Record<Level, Moves> {
  chunk: Chunk;
}

/**
 * The stored chunk without the replaced products, and with those of the fresh one. Verdicts of
 * rules move with their rows, so only the fresh products are ever evaluated. The outcome is what
 * building the whole chunk anew would give. Large parts that stay as they were are not copied.
 */
export function mergeChunks(stored: Chunk, replaced: ReadonlySet<number>, fresh: Chunk): Chunk {
  const merge = new Merge(stored, replaced, fresh);
  const merged: Chunk = {
    rows: merge.rows(),
    versions: merge.numbers('products', (chunk) => chunk.versions),
    prices: merge.numbers('variants', (chunk) => chunk.prices),
    soldOut: merge.bits((chunk) => chunk.soldOut),
    sections: merge.postings('products', 'sections'),
    shared: merge.postings('products', 'shared'),
    own: merge.postings('variants', 'own'),
    nameWords: merge.postings('products', 'nameWords'),
    detailWords: merge.postings('products', 'detailWords'),
  };
  for (const name of Object.keys(fresh).filter(isSetsName)) {
    const keys = Object.keys(fresh[name]!);
    merged[name] = Object.fromEntries(
      keys.map((key) => [key, merge.bits((it) => it[name]?.[key])]),
    );
  }
  return merged;
}

class Merge {
  readonly #stored: Side;
  readonly #fresh: Side;
  readonly #variantStarts = [0];
  readonly #sizes: Record<Level, number>;

  constructor(stored: Chunk, replaced: ReadonlySet<number>, fresh: Chunk) {
    this.#stored = side(stored);
    this.#fresh = side(fresh);
    let next = 0;
    stored.rows.ordinals.forEach((ordinal, row) => {
      if (replaced.has(ordinal)) return;
      while (comesFirst(fresh.rows, next, stored.rows, row)) this.#place(this.#fresh, next++);
      this.#place(this.#stored, row);
    });
    while (next < fresh.rows.ordinals.length) this.#place(this.#fresh, next++);
    const products = this.#variantStarts.length - 1;
    this.#sizes = { products, variants: this.#variantStarts[products]! };
  }

  rows(): Rows {
    if (this.#keepsRows()) return this.#stored.chunk.rows;
    return {
      ordinals: new Uint32Array(this.numbers('products', ({ rows }) => rows.ordinals)),
      shelves: this.numbers('products', ({ rows }) => rows.shelves),
      ids: this.#strings('ids'),
      names: this.#strings('names'),
      variantStarts: new Uint32Array(this.#variantStarts),
      variantOrdinals: new Uint32Array(
        this.numbers('variants', ({ rows }) => rows.variantOrdinals),
      ),
    };
  }

  postings(level: Level, name: 'sections' | 'shared' | 'own' | 'nameWords' | 'detailWords') {
    const of = (from: Side) => ({ postings: from.chunk[name], moves: from[level] });
    return mergePostings(of(this.#stored), of(this.#fresh), this.#sizes[level]);
  }

  numbers(level: Level, pick: (chunk: Chunk) => Float64Array | Uint32Array): Float64Array {
    const merged = new Float64Array(this.#sizes[level]);
    for (const from of [this.#stored, this.#fresh]) {
      const [values, moves] = [pick(from.chunk), from[level]];
      for (let row = 0; row < moves.length; row++) {
        if (moves[row]! >= 0) merged[moves[row]!] = values[row]!;
      }
    }
    return merged;
  }

  bits(pick: (chunk: Chunk) => Bits | undefined): Bits {
    const merged = emptyBits(this.#sizes.variants);
    for (const { chunk, variants } of [this.#stored, this.#fresh]) {
      forEachBit(pick(chunk) ?? emptyBits(0), (row) => {
        if (variants[row]! >= 0) setBit(merged, variants[row]!);
      });
    }
    return merged;
  }

  #strings(name: 'ids' | 'names') {
    const merged = new Array<string>(this.#sizes.products);
    for (const { chunk, products } of [this.#stored, this.#fresh]) {
      products.forEach((target, row) => {
        if (target >= 0) merged[target] = stringAt(chunk.rows[name], row);
      });
    }
    return stringTable(merged);
  }

  /** Whether each fresh product takes the place of one with its ordinal, name and variants. */
  #keepsRows(): boolean {
    const [was, is] = [this.#stored.chunk.rows, this.#fresh.chunk.rows];
    return (
      staysInPlace(this.#stored.products, this.#sizes.products) &&
      staysInPlace(this.#stored.variants, this.#sizes.variants) &&
      this.#fresh.variants.every(
        (to, row) => is.variantOrdinals[row] === was.variantOrdinals[to],
      ) &&
      this.#fresh.products.every(
        (to, row) =>
          is.ordinals[row] === was.ordinals[to] &&
          is.shelves[row] === was.shelves[to] &&
          stringAt(is.names, row) === stringAt(was.names, to),
      )
    );
  }

  #place({ chunk: { rows }, products, variants }: Side, row: number): void {
    let next = this.#variantStarts[this.#variantStarts.length - 1]!;
    for (let v = rows.variantStarts[row]!; v < rows.variantStarts[row + 1]!; v++)
      variants[v] = next++;
    products[row] = this.#variantStarts.push(next) - 2;
  }
}

function side(chunk: Chunk): Side {
  const products = new Int32Array(chunk.rows.ordinals.length).fill(-1);
  return { chunk, products, variants: new Int32Array(variantCount(chunk.rows)).fill(-1) };
}

function comesFirst(a: Rows, rowA: number, b: Rows, rowB: number): boolean {
  if (rowA === a.ordinals.length) return false;
  return (a.shelves[rowA]! - b.shelves[rowB]! || a.ordinals[rowA]! - b.ordinals[rowB]!) < 0;
}
