/** A set of rows, 32 to a word. Bits past the last row are zero. */
export type Bits = Int32Array;

export function wordsFor(rowCount: number): number {
  return (rowCount + 31) >>> 5;
}

export function emptyBits(rowCount: number): Bits {
  return new Int32Array(wordsFor(rowCount));
}

export function hasBit(bits: Bits, row: number): boolean {
  return (bits[row >>> 5]! & (1 << row)) !== 0;
}

export function setBit(bits: Bits, row: number): void {
  bits[row >>> 5]! |= 1 << row;
}

export function clearBit(bits: Bits, row: number): void {
  bits[row >>> 5]! &= ~(1 << row);
}

/** Sets at least one row. The end is exclusive. */
export function setRange(bits: Bits, from: number, to: number): void {
  const lastWord = (to - 1) >>> 5;
  let mask = -1 << from;
  for (let word = from >>> 5; word < lastWord; word++) {
    bits[word]! |= mask;
    mask = -1;
  }
  bits[lastWord]! |= mask & (-1 >>> -to);
}

export function lowestBit(word: number): number {
  return 31 - Math.clz32(word & -word);
}

export function countBits(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const nibbles = ((pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333)) | 0;
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function forEachBit(bits: Bits, visit: (row: number) => void): void {
  for (let index = 0; index < bits.length; index++) {
    for (let word = bits[index]!; word !== 0; word &= word - 1) {
      visit((index << 5) | lowestBit(word));
    }
  }
}

export function intersect(into: Bits, other: Bits): Bits {
  for (let i = 0; i < into.length; i++) into[i]! &= other[i]!;
  return into;
}

/** Four words a turn, because a turn's checks cost more than its work. */
export function common(a: Bits, b: Bits, both: Bits): Bits {
  let i = 0;
  for (; i + 4 <= both.length; i += 4) {
    both[i] = a[i]! & b[i]!;
    both[i + 1] = a[i + 1]! & b[i + 1]!;
    both[i + 2] = a[i + 2]! & b[i + 2]!;
    both[i + 3] = a[i + 3]! & b[i + 3]!;
  }
  for (; i < both.length; i++) both[i] = a[i]! & b[i]!;
  return both;
}

export function unite(into: Bits, other: Bits): Bits {
  for (let i = 0; i < into.length; i++) into[i]! |= other[i]!;
  return into;
}

export function invert(bits: Bits, rowCount: number): Bits {
  for (let i = 0; i < bits.length; i++) bits[i] = ~bits[i]!;
  if (bits.length > 0) bits[bits.length - 1]! &= -1 >>> -rowCount;
  return bits;
}

export type Integers = Uint16Array | Uint32Array;

/** The narrowest array that can hold numbers below `limit`. */
export function integers(length: number, limit: number): Integers {
  return limit <= 0x10000 ? new Uint16Array(length) : new Uint32Array(length);
}

/** In an ascending stretch of numbers, the first place whose number is not below `target`. */
export function lowerBound(
  numbers: ArrayLike<number>,
  target: number,
  from: number,
  to: number,
): number {
  let low = from;
  let high = to;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (numbers[middle]! < target) low = middle + 1;
    else high = middle;
  }
  return low;
}
