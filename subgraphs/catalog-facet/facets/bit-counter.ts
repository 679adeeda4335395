/** So many words are added at a time. Lists are padded to it with the place of a zero word. */
export const BLOCK = 8;

const SLICE = 0x10000;
const carries = new Int32Array(SLICE / BLOCK + BLOCK);

/** Places for counting the first words of an array. */
export const IN_ORDER = Int32Array.from({ length: SLICE / 4 }, (_, place) => place);

export function padded(length: number): number {
  return Math.ceil(length / BLOCK) * BLOCK;
}

/**
 * Adds to `counts[b]` how many of the words at the first `size` places have bit `b` set.
 *
 * It is binary addition for 32 counters at once (Harley and Seal's method), which is several times
 * quicker than a counter in memory for each. Every 8 words leave one word of carries, and those
 * are counted in the same way.
 */
export function countBitPositions(
  words: Int32Array,
  places: Int32Array,
  size: number,
  counts: Int32Array,
): void {
  for (let from = 0; from < size; from += SLICE) {
    let left = addUp(words, places, from, Math.min(size, from + SLICE), 0, counts);
    for (let digit = 3; left > 0; digit += 3) {
      left = addUp(carries.fill(0, left, left + BLOCK), IN_ORDER, 0, left, digit, counts);
    }
  }
}

/** Adds three binary digits of the sums to the counts, from `digit` up. Returns how many carries remain. */
function addUp(
  words: Int32Array,
  places: Int32Array,
  from: number,
  to: number,
  digit: number,
  counts: Int32Array,
): number {
  let ones = 0;
  let twos = 0;
  let fours = 0;
  let left = 0;
  for (let i = from; i < to; i += BLOCK) {
    const a = words[places[i]!]!;
    const b = words[places[i | 1]!]!;
    const c = words[places[i | 2]!]!;
    const d = words[places[i | 3]!]!;
    const e = words[places[i | 4]!]!;
    const f = words[places[i | 5]!]!;
    const g = words[places[i | 6]!]!;
    const h = words[places[i | 7]!]!;
    const twosA = carry(ones, a, b);
    ones ^= a ^ b;
    const twosB = carry(ones, c, d);
    ones ^= c ^ d;
    const twosC = carry(ones, e, f);
    ones ^= e ^ f;
    const twosD = carry(ones, g, h);
    ones ^= g ^ h;
    const foursA = carry(twos, twosA, twosB);
    twos ^= twosA ^ twosB;
    const foursB = carry(twos, twosC, twosD);
    twos ^= twosC ^ twosD;
    carries[left++] = carry(fours, foursA, foursB);
    fours ^= foursA ^ foursB;
  }
  for (let bit = 0; bit < 32; bit++) {
    const sum = ((ones >>> bit) & 1) | (((twos >>> bit) & 1) << 1) | (((fours >>> bit) & 1) << 2);
    counts[bit]! += sum << digit;
  }
  return to - from < BLOCK ? 0 : left;
}

const carry = (a: number, b: number, c: number) => (a & b) | ((a ^ b) & c);
