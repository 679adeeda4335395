import { BLOCK, countBitPositions, IN_ORDER } from './bit-counter.js';
import { lowestBit } from './bits.js';
import { CHUNK_PRODUCTS } from './chunk.js';
import { type Column, firstEntry } from './column.js';
import type { MatchSet } from './match-set.js';
import { firstPlace } from './scope.js';
import type { Segment } from './segment.js';

/** 32 bits for each row. */
export interface Bank {
  /** Clears some bits in one segment's rows, then gives each row those of its codes. */
  write(
    at: number,
    segment: Segment,
    cleared: number,
    column: Column | null,
    masks: Int32Array,
  ): void;
  /** For each bit, the products of a set that have it. */
  count(matches: MatchSet): Int32Array;
}

/** A word for each product, with the bits of all its variants. */
export class ProductBank implements Bank {
  #words: Int32Array = new Int32Array(0);

  write(
    at: number,
    segment: Segment,
    cleared: number,
    column: Column | null,
    masks: Int32Array,
  ): void {
    this.#makeRoom(at + 1);
    const words = this.#words.subarray(firstPlace(at), firstPlace(at + 1));
    clear(words, cleared);
    if (!column) return;
    const { productOf, chunk } = segment;
    const rowCount = column.perVariant ? productOf.length : chunk.rows.ordinals.length;
    for (let row = 0; row < rowCount; row++) {
      words[column.perVariant ? productOf[row]! : row]! |= maskOf(column, row, masks);
    }
  }

  count({ products, segments }: MatchSet): Int32Array {
    this.#makeRoom(segments.length);
    const counts = new Int32Array(32);
    countBitPositions(this.#words, products, products.length, counts);
    return counts;
  }

  #makeRoom(segmentCount: number): void {
    if (this.#words.length >= firstPlace(segmentCount)) return;
    this.#words = grown(this.#words, firstPlace(Math.ceil(segmentCount * 1.5)));
  }
}

/** The unions of matching variants' words, a few thousand products at a time. */
const unions = new Int32Array(2 * CHUNK_PRODUCTS + BLOCK);

export class VariantBank implements Bank {
  readonly #words: (Int32Array | undefined)[] = [];

  write(
    at: number,
    { productOf }: Segment,
    cleared: number,
    column: Column | null,
    masks: Int32Array,
  ): void {
    const held = this.#words[at];
    if (held) clear(held, cleared);
    if (!column) return;
    const words = held && held.length >= productOf.length ? held : grown(held, productOf.length);
    this.#words[at] = words;
    for (let row = 0; row < productOf.length; row++) {
      words[row]! |= maskOf(column, column.perVariant ? row : productOf[row]!, masks);
    }
  }

  count(matches: MatchSet): Int32Array {
    const counts = new Int32Array(32);
    const last = matches.segments.length - 1;
    for (let at = 0, size = 0; at <= last; at++) {
      const words = this.#words[at];
      if (words) size = addUnions(words, matches, at, size);
      if (size < CHUNK_PRODUCTS && at < last) continue;
      countBitPositions(unions.fill(0, size, size + BLOCK), IN_ORDER, size, counts);
      size = 0;
    }
    return counts;
  }
}

function addUnions(bank: Int32Array, matches: MatchSet, at: number, size: number): number {
  const {
    bits,
    scope: { starts, words },
  } = matches;
  const ends = matches.oneBitEachProduct;
  let next = size;
  let union = 0;
  for (let i = starts[at]!, end = starts[at + 1]!; i < end; i++) {
    const base = words[i]! << 5;
    const matching = bits[i]!;
    const closing = ends[i]!;
    // No branch asks where a product ends: it would be mispredicted half the time.
    for (let rest = matching | closing; rest !== 0; rest &= rest - 1) {
      const bit = lowestBit(rest);
      const closes = (closing >>> bit) & 1;
      union |= bank[base | bit]! & -((matching >>> bit) & 1);
      unions[next] = union;
      next += closes;
      union &= closes - 1;
    }
  }
  return next;
}

function maskOf(column: Column, row: number, masks: Int32Array): number {
  let mask = 0;
  for (let entry = firstEntry(column, row); entry < firstEntry(column, row + 1); entry++) {
    mask |= masks[column.codes[entry]!]!;
  }
  return mask;
}

/** It writes only what it must, so that memory which no facet uses is never touched. */
function clear(words: Int32Array, bits: number): void {
  for (let row = 0; row < words.length; row++) if ((words[row]! & bits) !== 0) words[row]! &= ~bits;
}

function grown(words: Int32Array | undefined, length: number): Int32Array {
  const larger = new Int32Array(length);
  larger.set(words ?? []);
  return larger;
}
