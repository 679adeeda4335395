/** So many words are added at a time. Lists are padded to it with the place of a zero word. */
export const BLOCK = 16;

/** The sums of a byte each overflow after 255 blocks. */
const BLOCKS_IN_ROUND = 255;
const lanes = new Int32Array(8);

export function padded(length: number): number {
  return Math.ceil(length / BLOCK) * BLOCK;
}

/**
 * Adds to `counts[b]` how many of the words at the first `size` places have bit `b` set.
 *
 * It is binary addition done for 32 counters at once (Harley and Seal's method): `ones` to `eights`
 * hold their low digits, and only a carry out of those, once in 16 words, is spread to counters.
 */
export function countBitPositions(
  words: Int32Array,
  places: Int32Array,
  size: number,
  counts: Int32Array,
): void {
  let ones = 0;
  let twos = 0;
  let fours = 0;
  let eights = 0;
  for (let i = 0, blocks = 0; i < size; i += BLOCK) {
    let sixteens = 0;
    for (let half = i; half < i + BLOCK; half += 8) {
      const a = words[places[half]!]!;
      const b = words[places[half + 1]!]!;
      const c = words[places[half + 2]!]!;
      const d = words[places[half + 3]!]!;
      const e = words[places[half + 4]!]!;
      const f = words[places[half + 5]!]!;
      const g = words[places[half + 6]!]!;
      const h = words[places[half + 7]!]!;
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
      const eight = carry(fours, foursA, foursB);
      fours ^= foursA ^ foursB;
      sixteens |= eights & eight;
      eights ^= eight;
    }
    spread(sixteens, 0);
    if (++blocks % BLOCKS_IN_ROUND === 0) drain(counts, 4);
  }
  drain(counts, 4);
  spread(ones, 0);
  spread(twos, 1);
  spread(fours, 2);
  spread(eights, 3);
  drain(counts, 0);
}

function carry(a: number, b: number, c: number): number {
  return (a & b) | ((a ^ b) & c);
}

/** Byte `k` of lane `n` counts bit `8k + n`. */
function spread(word: number, digit: number): void {
  for (let lane = 0; lane < 8; lane++) {
    lanes[lane] = (lanes[lane]! + (((word >>> lane) & 0x01010101) << digit)) | 0;
  }
}

function drain(counts: Int32Array, digit: number): void {
  for (let bit = 0; bit < 32; bit++)
    counts[bit]! += ((lanes[bit & 7]! >>> (bit & 24)) & 255) << digit;
  lanes.fill(0);
}
