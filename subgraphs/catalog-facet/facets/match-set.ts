import { type Bits, type Integers, integers, lowerBound, lowestBit } from './bits.js';
import type { Scope } from './scope.js';
import type { Segment } from './segment.js';

/** Rows of every segment, end to end. */
export interface RowList {
  rows: Integers;
  /** Where each segment's rows start, and one more for the end. */
  starts: Int32Array;
}

/** A set of variants, which lists them and their products when asked. */
export class MatchSet {
  readonly segments: readonly Segment[];
  readonly scope: Scope;
  readonly bits: Bits;
  #lastVariants: Bits | undefined;
  #productCount: number | undefined;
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

  get productCount(): number {
    this.#productCount ??= countBits(this.#oneBitEachProduct());
    return this.#productCount;
  }

  get variants(): RowList {
    this.#variants ??= this.#list(this.bits, countBits(this.bits), false);
    return this.#variants;
  }

  get products(): RowList {
    this.#products ??= this.#list(this.#oneBitEachProduct(), this.productCount, true);
    return this.#products;
  }

  #list(bits: Bits, length: number, asProducts: boolean): RowList {
    const { scope, segments } = this;
    const { words } = scope;
    const rows = integers(length, scope.scratch.length * 32);
    const starts = new Int32Array(segments.length + 1);
    let size = 0;
    for (let at = 0; at < segments.length; at++) {
      const { productOf } = segments[at]!;
      for (let i = scope.starts[at]!, end = scope.starts[at + 1]!; i < end; i++) {
        const base = words[i]! << 5;
        for (let rest = bits[i]!; rest !== 0; rest &= rest - 1) {
          const variant = base | lowestBit(rest);
          rows[size++] = asProducts ? productOf[variant]! : variant;
        }
      }
      starts[at + 1] = size;
    }
    return { rows, starts };
  }

  /**
   * The last variant of each product that has any in the set. Adding ones to a product's other
   * bits carries into its last exactly when one of them is set, for 32 variants at a time.
   */
  #oneBitEachProduct(): Bits {
    if (this.#lastVariants) return this.#lastVariants;
    const { bits } = this;
    const { lastVariants } = this.scope;
    const found = this.scope.emptySet();
    for (let i = 0, carry = 0; i < bits.length; i++) {
      const last = lastVariants[i]!;
      const word = bits[i]!;
      const others = word & ~last;
      const sum = (others + ~last + carry) | 0;
      carry = (others | (~last & ~sum)) >>> 31;
      found[i] = (sum | word) & last;
    }
    this.#lastVariants = found;
    return found;
  }
}

function countBits(bits: Bits): number {
  let count = 0;
  for (let i = 0; i < bits.length; i++) {
    const word = bits[i]!;
    const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
    const nibbles = ((pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)) | 0;
    count += Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
  }
  return count;
}
