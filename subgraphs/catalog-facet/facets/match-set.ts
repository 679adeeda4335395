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
    this.#products ??= placesOf(this.oneBitEachProduct, this.productCount, this.scope);
    return this.#products;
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

/**
 * The time would go on mispredicted branches. So empty words are dropped first, and the others give
 * four places a turn whether they have so many or not: the next word overwrites what is too much.
 */
function placesOf(found: Bits, count: number, { firstProducts, lastVariants }: Scope): Int32Array {
  const filled = workingWords(found.length);
  let filledCount = 0;
  for (let i = 0; i < found.length; i++) {
    filled[filledCount] = i;
    filledCount += Number(found[i] !== 0);
  }
  const places = workingWords(padded(count) + 4);
  for (let n = 0, size = 0; n < filledCount; n++) {
    const i = filled[n]!;
    const first = firstProducts[i]!;
    const ends = lastVariants[i]!;
    let rest = found[i]!;
    let next = size;
    size += countBits(rest);
    for (; rest !== 0; next += 4) {
      places[next] = first + countBelowLowest(ends, rest);
      rest &= rest - 1;
      places[next + 1] = first + countBelowLowest(ends, rest);
      rest &= rest - 1;
      places[next + 2] = first + countBelowLowest(ends, rest);
      rest &= rest - 1;
      places[next + 3] = first + countBelowLowest(ends, rest);
      rest &= rest - 1;
    }
  }
  return places.subarray(0, padded(count)).fill(0, count);
}

const countBelowLowest = (bits: number, word: number): number =>
  countBits(bits & (word - 1) & ~word);
