import { padded } from './bit-counter.js';
import { type Bits, countBits, lowerBound } from './bits.js';
import type { Scope } from './scope.js';
import type { Segment } from './segment.js';
import { workingWords } from './workspace.js';

/** A set of variants, which works out its products when asked, in the workspace. */
export class MatchSet {
  readonly segments: readonly Segment[];
  readonly scope: Scope;
  readonly bits: Bits;
  /** True when it is known to hold every variant of each of its products. */
  readonly wholeProducts: boolean;
  #oneBitEachProduct: Bits | undefined;
  #productCount = 0;
  #products: Int32Array | undefined;

  constructor(segments: readonly Segment[], scope: Scope, bits: Bits, wholeProducts: boolean) {
    this.segments = segments;
    this.scope = scope;
    this.bits = bits;
    this.wholeProducts = wholeProducts;
  }

  has(segment: number, variantRow: number): boolean {
    const { starts, words } = this.scope;
    const word = variantRow >>> 5;
    const place = lowerBound(words, word, starts[segment]!, starts[segment + 1]!);
    if (place === starts[segment + 1] || words[place] !== word) return false;
    return (this.bits[place]! & (1 << variantRow)) !== 0;
  }

  /** The last variant of each product that has any in the set. */
  get oneBitEachProduct(): Bits {
    return this.#oneBitEachProduct ?? this.#findProducts();
  }

  get productCount(): number {
    if (!this.#oneBitEachProduct) this.#findProducts();
    return this.#productCount;
  }

  /** The places of its products, ascending, then zeros up to a whole block. */
  get products(): Int32Array {
    if (this.#products) return this.#products;
    const found = this.oneBitEachProduct;
    const { firstProducts, lastVariants } = this.scope;
    const places = workingWords(padded(this.#productCount)).fill(0, this.#productCount);
    for (let i = 0, size = 0; i < found.length; i++) {
      let rest = found[i]!;
      if (rest === 0) continue;
      const first = firstProducts[i]!;
      const ends = lastVariants[i]!;
      do {
        const below = (rest - 1) | 0;
        places[size++] = first + countBits(ends & below & ~rest);
        rest &= below;
      } while (rest !== 0);
    }
    this.#products = places;
    return places;
  }

  /**
   * Adding ones to a product's other bits carries into its last exactly when one of them is set,
   * which settles 32 variants at a time.
   */
  #findProducts(): Bits {
    const { bits } = this;
    const { lastVariants } = this.scope;
    const found = workingWords(bits.length);
    let count = 0;
    for (let i = 0, carry = 0; i < bits.length; i++) {
      const last = lastVariants[i]!;
      const word = bits[i]!;
      const others = word & ~last;
      const sum = (others + ~last + carry) | 0;
      const ends = (sum | word) & last;
      carry = (others | (~last & ~sum)) >>> 31;
      found[i] = ends;
      count += countBits(ends);
    }
    this.#oneBitEachProduct = found;
    this.#productCount = count;
    return found;
  }
}
