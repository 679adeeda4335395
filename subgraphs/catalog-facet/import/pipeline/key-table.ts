import { randomInt } from 'node:crypto';

/** A list of numbers outside the JavaScript heap, in which what was never set is 0. */
export class NumberList {
  #values = new Float64Array(1024);

  at(index: number): number {
    return this.#values[index] ?? 0;
  }

  set(index: number, value: number): void {
    if (index >= this.#values.length) {
      const grown = new Float64Array(Math.ceil((index + 1) * 1.5));
      grown.set(this.#values);
      this.#values = grown;
    }
    this.#values[index] = value;
  }
}

const SLOT_WORDS = 3;
// Random, so that no file can be made to have keys that collide.
const HIGH_SEED = randomInt(2 ** 30);
const LOW_SEED = randomInt(2 ** 30);

/**
 * Maps text to a positive integer in twelve bytes a slot. It keeps 64 bits of hash and not the
 * text, which a Map would hold along with the whole chunk of the file that it was sliced from.
 */
export class KeyTable {
  #slots = new Int32Array(1024 * SLOT_WORDS);
  #size = 0;
  #high = 0;
  #low = 0;

  get size(): number {
    return this.#size;
  }

  /** 0 for a key that was never set. */
  get(key: string): number {
    this.#hash(key);
    return this.#slots[this.#find(this.#high, this.#low) + 2]!;
  }

  /** Returns the value before. */
  set(key: string, value: number): number {
    if (this.#size * SLOT_WORDS > this.#slots.length * 0.7) this.#grow();
    this.#hash(key);
    const previous = this.#put(this.#high, this.#low, value);
    if (previous === 0) this.#size++;
    return previous;
  }

  #put(high: number, low: number, value: number): number {
    const at = this.#find(high, low);
    const previous = this.#slots[at + 2]!;
    this.#slots[at] = high;
    this.#slots[at + 1] = low;
    this.#slots[at + 2] = value;
    return previous;
  }

  #find(high: number, low: number): number {
    const slots = this.#slots;
    const mask = slots.length / SLOT_WORDS - 1;
    for (let slot = low & mask; ; slot = (slot + 1) & mask) {
      const at = slot * SLOT_WORDS;
      if (slots[at + 2] === 0 || (slots[at] === high && slots[at + 1] === low)) return at;
    }
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(old.length * 2);
    for (let at = 0; at < old.length; at += SLOT_WORDS) {
      if (old[at + 2] !== 0) this.#put(old[at]!, old[at + 1]!, old[at + 2]!);
    }
  }

  /** For a short key, calling one of Node's hashes costs more than all the rest. */
  #hash(key: string): void {
    let high = HIGH_SEED;
    let low = LOW_SEED;
    for (let at = 0; at < key.length; at++) {
      const code = key.charCodeAt(at);
      high = stirred(high ^ code, 0x85ebca6b);
      low = stirred(low ^ code, 0xc2b2ae35) + high;
    }
    this.#high = stirred(high ^ key.length, 0xc2b2ae35);
    this.#low = stirred(low, 0x85ebca6b);
  }
}

function stirred(word: number, factor: number): number {
  const once = Math.imul(word, factor);
  const twice = Math.imul(once ^ (once >>> 15), factor);
  return twice ^ (twice >>> 13);
}
