const MAX_KEYS = 20_000;
const MAX_KEY_LENGTH = 256;
const MISSES_BEFORE_FORGETTING = 200_000;
/** V8 copies a shorter substring. */
const MIN_SLICE_LENGTH = 13;

/** A substring keeps the whole of its source alive. This copy of it does not. */
export function detached(text: string): string {
  return text.length < MIN_SLICE_LENGTH ? text : ` ${text}`.slice(1);
}

/**
 * Remembers what a function makes of each key, for keys that repeat millions of times. A hit costs
 * one look-up, with no order of use to keep. Once full, it has the common keys and lets the rare ones
 * pass, until so many have passed that it starts afresh.
 */
export class Memo<Value> {
  readonly #known = new Map<string, Value>();
  readonly #make: (key: string, willBeKept: boolean) => Value;
  #misses = 0;

  constructor(make: (key: string, willBeKept: boolean) => Value) {
    this.#make = make;
  }

  get(key: string): Value {
    return this.#known.get(key) ?? this.#miss(key);
  }

  #miss(key: string): Value {
    if (++this.#misses > MISSES_BEFORE_FORGETTING) {
      this.#known.clear();
      this.#misses = 0;
    }
    if (key.length > MAX_KEY_LENGTH || this.#known.size >= MAX_KEYS) return this.#make(key, false);
    const kept = detached(key);
    const value = this.#make(kept, true);
    this.#known.set(kept, value);
    return value;
  }
}
