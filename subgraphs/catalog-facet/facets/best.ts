/** Keeps the first few of many items, in order, without sorting them all. */
export class Best<Item> {
  readonly items: Item[] = [];
  readonly #size: number;
  readonly #compare: (a: Item, b: Item) => number;

  constructor(size: number, compare: (a: Item, b: Item) => number) {
    this.#size = size;
    this.#compare = compare;
  }

  /** What an item must come before to be kept. Undefined while there is room. */
  get last(): Item | undefined {
    return this.items.length === this.#size ? this.items[this.#size - 1] : undefined;
  }

  offer(item: Item): void {
    const { items } = this;
    let place = items.length;
    if (place === this.#size) {
      if (place === 0 || this.#compare(item, items[place - 1]!) >= 0) return;
      place--;
    }
    for (; place > 0 && this.#compare(item, items[place - 1]!) < 0; place--) {
      items[place] = items[place - 1]!;
    }
    items[place] = item;
  }
}

export function compareText(a: string, b: string): number {
  return a < b ? -1 : a > b ? 1 : 0;
}
