import { type Bits, lowerBound, lowestBit } from './bits.js';
import type { Scope } from './scope.js';
import type { Segment } from './segment.js';

/** Rows of every segment, end to end. */
export interface RowList {
  rows: Int32Array;
  /** Where each segment's rows start, and one more for the end. */
  starts: Int32Array;
}

/** A set of variants, which lists them and their products when asked. */
export class MatchSet {
  readonly segments: readonly Segment[];
  readonly scope: Scope;
  readonly bits: Bits;
  /** What has been measured of it, by the thing measured and the measure's name. */
  readonly totals = new WeakMap<object, Map<string, unknown>>();
  #products: RowList | undefined;
  #variants: RowList | undefined;

  constructor(segments: readonly Segment[], scope: Scope, bits: Bits) {
    this.segments = segments;
    this.scope = scope;
    this.bits = bits;
  }

  has(segment: number, variantRow: number): boolean {
    const { starts, words } = this.scope;
    const word = variantRow >>> 5;
    const place = lowerBound(words, word, starts[segment]!, starts[segment + 1]!);
    if (place === starts[segment + 1] || words[place] !== word) return false;
    return (this.bits[place]! & (1 << variantRow)) !== 0;
  }

  get variants(): RowList {
    this.#variants ??= listRows(this.scope, this.bits);
    return this.#variants;
  }

  get products(): RowList {
    if (this.#products) return this.#products;
    const { rows, starts } = listRows(this.scope, this.#oneBitEachProduct());
    this.segments.forEach(({ productOf }, segment) => {
      for (let i = starts[segment]!; i < starts[segment + 1]!; i++) rows[i] = productOf[rows[i]!]!;
    });
    this.#products = { rows, starts };
    return this.#products;
  }

  /**
   * The last variant of each product that has any in the set. Adding ones to a product's other
   * bits carries into its last exactly when one of them is set, for 32 variants at a time.
   */
  #oneBitEachProduct(): Bits {
    const { starts, words } = this.scope;
    const bits = this.bits;
    const found = this.scope.emptySet();
    this.segments.forEach(({ lastVariants }, segment) => {
      let carry = 0;
      for (let i = starts[segment]!; i < starts[segment + 1]!; i++) {
        const last = lastVariants[words[i]!]!;
        const others = bits[i]! & ~last;
        const sum = (others + ~last + carry) | 0;
        carry = (others | (~last & ~sum)) >>> 31;
        found[i] = (sum | bits[i]!) & last;
      }
    });
    return found;
  }
}

function listRows({ starts, words }: Scope, bits: Bits): RowList {
  const list = { rows: new Int32Array(countBits(bits)), starts: new Int32Array(starts.length) };
  const { rows } = list;
  let size = 0;
  for (let segment = 0; segment < starts.length - 1; segment++) {
    for (let i = starts[segment]!; i < starts[segment + 1]!; i++) {
      const base = words[i]! << 5;
      for (let word = bits[i]!; word !== 0; word &= word - 1) rows[size++] = base | lowestBit(word);
    }
    list.starts[segment + 1] = size;
  }
  return list;
}

function countBits(bits: Bits): number {
  let count = 0;
  for (let i = 0; i < bits.length; i++) {
    const pairs = (bits[i]! - ((bits[i]! >>> 1) & 0x55555555)) | 0;
    const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
    count += Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return count;
}
