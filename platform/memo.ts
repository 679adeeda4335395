/**
 * Remembers what a function makes of each key, for keys that repeat millions of times. When full it
 * starts afresh, which costs a hit nothing, unlike keeping an order of use.
 */
export class Memo<Value> {
  readonly #known = new Map<string, Value>();
  readonly #make: (key: string) => Value;

  constructor(make: (key: string) => Value) {
    this.#make = make;
  }

  get(key: string): Value {
    return this.#known.get(key) ?? this.#learn(key);
  }

  #learn(key: string): Value {
    if (key.length > MAX_KEY_LENGTH) return this.#make(key);
    if (this.#known.size >= MAX_KEYS) this.#known.clear();
    const kept = detached(key);
    const value = this.#make(kept);
    this.#known.set(kept, value);
    return value;
  }
}

const MAX_KEYS = 20_000;
const MAX_KEY_LENGTH = 256;
/** V8 copies a shorter substring. */
const MIN_SLICE_LENGTH = 13;

/** A substring keeps the whole of its source alive. This copy of it does not. */
export function detached(text: string): string {
  return text.length < MIN_SLICE_LENGTH ? text : ` ${text}`.slice(1);
}
