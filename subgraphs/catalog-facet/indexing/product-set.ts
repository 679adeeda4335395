import { type Bits, emptyBits, hasBit, setBit } from '../facets/bits.js';
import { CHUNK_PRODUCTS, productRowsIn, type Rows } from '../facets/chunk.js';
import { stringAt } from '../facets/string-table.js';

interface Share {
  rows: Rows;
  members: number[];
  /** The members by ordinal, which means the same in every version of the index. */
  ordinals: Bits;
}

/** Published products, such as those that a rule matches. */
export class ProductSet {
  readonly #shares = new Map<number, Share>();

  get size(): number {
    return [...this.#shares.values()].reduce((sum, { members }) => sum + members.length, 0);
  }

  /** Adds the products of one chunk that have a variant in a set. */
  add(chunk: number, rows: Rows, variants: Bits): void {
    this.#keep(chunk, rows, productRowsIn(rows, variants));
  }

  without(other: ProductSet): ProductSet {
    const rest = new ProductSet();
    for (const [chunk, { rows, members }] of this.#shares) {
      const taken = other.#shares.get(chunk)?.ordinals;
      const isLeft = (row: number) =>
        !taken || !hasBit(taken, rows.ordinals[row]! % CHUNK_PRODUCTS);
      rest.#keep(chunk, rows, members.filter(isLeft));
    }
    return rest;
  }

  /** The ids of its first products, in the order they were added to the catalog. */
  sample(count: number): string[] {
    const ids: string[] = [];
    for (const { rows, members } of this.#shares.values()) {
      if (ids.length >= count) break;
      const first = members.toSorted((a, b) => rows.ordinals[a]! - rows.ordinals[b]!);
      ids.push(...first.slice(0, count - ids.length).map((row) => stringAt(rows.ids, row)));
    }
    return ids;
  }

  #keep(chunk: number, rows: Rows, members: number[]): void {
    const ordinals = emptyBits(CHUNK_PRODUCTS);
    for (const row of members) setBit(ordinals, rows.ordinals[row]! % CHUNK_PRODUCTS);
    this.#shares.set(chunk, { rows, members, ordinals });
  }
}
