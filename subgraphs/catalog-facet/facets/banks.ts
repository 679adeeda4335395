import { countBitPositions, pending } from './bit-counter.js';
import type { Integers } from './bits.js';
import { CHUNK_PRODUCTS } from './chunk.js';
import { type Column, firstEntry } from './column.js';
import type { KeyColumns } from './facet-index.js';
import type { MatchSet } from './match-set.js';
import { remember } from './remember.js';
import type { Segment } from './segment.js';

/** Beyond so many values, one counter for each is cheaper than reading more banks. */
export const MAX_BANKED_VALUES = 96;

interface Tenant {
  /** For each slot but 0, its bit: 32 times its bank, plus its place there. */
  bits: number[];
  /** What its bits now show. */
  columns: readonly (Column | null)[];
}

/**
 * Gives each value of the facets that have few a bit, 32 to a bank, for every product or for every
 * variant. One pass over a bank then counts several facets at once, lists included.
 *
 * Every version of the index shares this, so a facet's bits are brought up to the asking version
 * just before they are counted.
 */
export class Banks {
  readonly #perVariant: boolean;
  readonly #tenants = new Map<string, Tenant>();
  /** By bank, then by segment: a word for each row. */
  readonly #banks: (Int32Array | undefined)[][] = [];
  /** By bank: its counts over each set, until it is next written. */
  readonly #counted: WeakMap<MatchSet, Int32Array>[] = [];
  #nextBit = 0;

  constructor(perVariant: boolean) {
    this.#perVariant = perVariant;
  }

  /** The products of a set that have each slot. */
  count(matches: MatchSet, facet: KeyColumns): number[] {
    const tenant = remember(this.#tenants, facet.name, () => ({ bits: [-1], columns: [] }));
    if (tenant.columns !== facet.columns) this.#update(tenant, facet, matches.segments);
    let [bank, counts] = [-1, NO_COUNTS];
    return tenant.bits.slice(0, facet.slotCount).map((bit) => {
      if (bit < 0) return 0;
      if (bit >>> 5 !== bank) {
        bank = bit >>> 5;
        counts = remember(this.#counted[bank]!, matches, () => this.#countBank(bank, matches));
      }
      return counts[bit & 31]!;
    });
  }

  #update(tenant: Tenant, { columns, slotCount }: KeyColumns, segments: readonly Segment[]): void {
    while (tenant.bits.length < slotCount) tenant.bits.push(this.#nextBit++);
    for (const bank of new Set(tenant.bits.slice(1).map((bit) => bit >>> 5))) {
      const masks = tenant.bits.map((bit) => (bit >>> 5 === bank ? 1 << bit : 0));
      this.#banks[bank] ??= [];
      this.#counted[bank] = new WeakMap();
      columns.forEach((column, at) => {
        if (column === tenant.columns[at]) return;
        const held = this.#banks[bank]![at];
        this.#banks[bank]![at] = this.#write(held, masks, column, segments[at]!);
      });
    }
    tenant.columns = columns;
  }

  /** Clears a facet's bits in one segment's words, and sets those of its column. */
  #write(
    held: Int32Array | undefined,
    masks: number[],
    column: Column | null,
    { productOf }: Segment,
  ): Int32Array | undefined {
    if (!held && !column) return undefined;
    const rowCount = this.#perVariant ? productOf.length : productOf[productOf.length - 1]! + 1;
    const words = withRoom(held, rowCount);
    const others = ~masks.reduce((all, mask) => all | mask);
    for (let row = 0; held && row < words.length; row++) words[row]! &= others;
    if (!column) return words;
    const maskOf = Int32Array.from(column.meanings, (slot, code) => (code > 0 ? masks[slot]! : 0));
    const spread = this.#perVariant && !column.perVariant;
    for (let target = 0; target < rowCount; target++) {
      const row = spread ? productOf[target]! : target;
      for (let entry = firstEntry(column, row); entry < firstEntry(column, row + 1); entry++) {
        words[target]! |= maskOf[column.codes[entry]!]!;
      }
    }
    return words;
  }

  #countBank(bank: number, matches: MatchSet): Int32Array {
    const { rows, starts } = this.#perVariant ? matches.variants : matches.products;
    const counts = new Int32Array(32);
    let size = 0;
    matches.segments.forEach(({ productOf }, at) => {
      const words = this.#banks[bank]![at];
      const [from, to] = [starts[at]!, starts[at + 1]!];
      if (!words || from === to) return;
      size = this.#perVariant
        ? gatherVariants(words, rows, from, to, size, productOf)
        : gatherProducts(words, rows, from, to, size);
      if (size < CHUNK_PRODUCTS) return;
      countBitPositions(size, counts);
      size = 0;
    });
    countBitPositions(size, counts);
    return counts;
  }
}

const NO_COUNTS: Int32Array = new Int32Array(0);

function withRoom(words: Int32Array | undefined, length: number): Int32Array {
  if (words && words.length >= length) return words;
  const larger = new Int32Array(length);
  larger.set(words ?? []);
  return larger;
}

function gatherProducts(words: Int32Array, rows: Integers, from: number, to: number, size: number) {
  for (let i = from, next = size; i < to; i++) pending[next++] = words[rows[i]!]!;
  return size + to - from;
}

/** One word for each product: the union of its variants'. */
function gatherVariants(
  words: Int32Array,
  rows: Integers,
  from: number,
  to: number,
  size: number,
  productOf: Uint16Array,
): number {
  let last = size - 1;
  let previous = -1;
  let union = 0;
  for (let i = from; i < to; i++) {
    const row = rows[i]!;
    const product = productOf[row]!;
    // All ones on a product's first variant. A branch here would be mispredicted half the time.
    const isFirst = (previous - product) >> 31;
    union = (union & ~isFirst) | words[row]!;
    last -= isFirst;
    pending[last] = union;
    previous = product;
  }
  return last + 1;
}
