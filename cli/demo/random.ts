/** A small seeded generator. Each product has its own, so a larger shop starts like a smaller one. */
export class Random {
  #state: number;

  constructor(seed: number, stream: number) {
    this.#state = scramble(scramble(seed) ^ stream);
  }

  /** From 0 up to, but not including, 1. */
  next(): number {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    return (scramble(this.#state) >>> 0) / 2 ** 32;
  }

  chance(probability: number): boolean {
    return this.next() < probability;
  }

  /** A whole number, both ends included. */
  between(min: number, max: number): number {
    return min + Math.floor(this.next() * (max - min + 1));
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.between(0, items.length - 1)] as Item;
  }

  /** Earlier items come up more often, as a shop's big brands do. */
  favour<Item>(items: readonly Item[]): Item {
    return items[Math.floor(this.next() ** 1.8 * items.length)] as Item;
  }

  /** From one to `most` different items. */
  several<Item>(items: readonly Item[], most: number): Item[] {
    return [...new Set(Array.from({ length: this.between(1, most) }, () => this.favour(items)))];
  }
}

function scramble(bits: number): number {
  const once = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}
