import { type CacheServices, type HotOptions, HotTiers } from './hot-tiers.js';

export type HotCacheOptions<Value> = Omit<HotOptions<Value>, 'backupFactor'>;

/** Must read the primary database: a lagging replica would bring an invalidated value back. */
export type Load<Value> = (keys: string[]) => Promise<ReadonlyMap<string, Value>>;

/** A read-through cache. Values must be JSON, and are shared between readers: never change one. */
export class HotCache<Value> {
  readonly #tiers: HotTiers<Value>;
  readonly #loading = new Map<string, Promise<ReadonlyMap<string, Value>>>();

  constructor(services: CacheServices, options: HotCacheOptions<Value>) {
    // A reader that comes after an invalidation must not join a load that began before it.
    this.#tiers = new HotTiers(services, options, (keys) => {
      if (keys === null) this.#loading.clear();
      else for (const key of keys) this.#loading.delete(key);
    });
  }

  /** Reads memory alone. */
  peek(key: string): Value | undefined {
    return this.#tiers.read(key, Date.now())?.value;
  }

  /**
   * Answers in the order of `keys`. Simultaneous readers share one load. A key that `load` leaves
   * out is undefined and not remembered; give it null to remember that it does not exist.
   */
  async getMany(keys: readonly string[], load: Load<Value>): Promise<(Value | undefined)[]> {
    const held = keys.map((key) => this.peek(key));
    const missing = keys.filter((_, at) => held[at] === undefined);
    if (missing.length === 0) return held;
    this.#startLoading([...new Set(missing.filter((key) => !this.#loading.has(key)))], load);
    return Promise.all(
      keys.map((key, at) =>
        held[at] === undefined ? this.#loading.get(key)?.then((all) => all.get(key)) : held[at],
      ),
    );
  }

  /** Synchronous on a memory hit. */
  get(key: string, load: () => Promise<Value>): Value | Promise<Value> {
    const held = this.peek(key);
    if (held !== undefined) return held;
    const loading = this.getMany([key], async () => new Map([[key, await load()]]));
    return loading.then(([value]) => value as Value);
  }

  /** Call once the change is committed. Takes effect here at once, and never rejects. */
  invalidate(keys: readonly string[]): Promise<void> {
    return this.#tiers.drop(keys);
  }

  /** As `invalidate`, for every key, in constant time. */
  clear(): Promise<void> {
    return this.#tiers.drop(null);
  }

  close(): void {
    this.#tiers.close();
  }

  #startLoading(keys: string[], load: Load<Value>): void {
    if (keys.length === 0) return;
    const loading = this.#tiers
      .fill(keys, async ({ found, store }) => {
        const absent = keys.filter((key) => !found.has(key));
        const values = new Map(absent.length > 0 ? await load(absent) : []);
        store(values);
        for (const [key, entry] of found) values.set(key, entry.value);
        return values;
      })
      .finally(() => {
        for (const key of keys) if (this.#loading.get(key) === loading) this.#loading.delete(key);
      });
    for (const key of keys) this.#loading.set(key, loading);
  }
}
