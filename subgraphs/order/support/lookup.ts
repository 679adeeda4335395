import DataLoader from 'dataloader';
import { LRUCache } from 'lru-cache';
import { HotCache } from '#platform/cache/hot-cache';
import type { Platform } from '#platform/platform';
import { withinDeadline } from './deadline.js';
import { isStorable } from './input.js';

const LIFETIME_MS = 5000;
const MAX_BYTES = 16 * 1024 * 1024;
const LAST_KNOWN_ENTRIES = 50_000;
const LAST_KNOWN_LIFETIME_MS = 10 * 60_000;

export interface LookupOptions<Value> {
  name: string;
  /** Leaves out the keys that do not exist. */
  load(keys: string[]): Promise<Map<string, Value>>;
  /** 5 s by default. */
  lifetimeMs?: number;
  /** Answers with the last value read while the database is unreachable. */
  outlastOutages?: boolean;
}

/** A short-lived local copy of rows, read in batches and dropped on every server when they change. */
export class Lookup<Value> {
  readonly #options: LookupOptions<Value>;
  readonly #cache: HotCache<Value | null>;
  readonly #loader: DataLoader<string, Value | null>;
  readonly #lastKnown: LRUCache<string, { value: Value | null }> | null;

  constructor(platform: Platform, options: LookupOptions<Value>) {
    this.#options = options;
    this.#cache = new HotCache(platform, {
      name: `order-${options.name}`,
      maxBytes: MAX_BYTES,
      lifetimeMs: options.lifetimeMs ?? LIFETIME_MS,
      memoryOnly: true,
    });
    this.#lastKnown = options.outlastOutages
      ? new LRUCache({ max: LAST_KNOWN_ENTRIES, ttl: LAST_KNOWN_LIFETIME_MS })
      : null;
    const readMany = async (keys: readonly string[]): Promise<(Value | null)[]> => {
      const values = await this.#cache.getMany(keys, (missing) => this.#load(missing));
      return values.map((value) => value ?? null);
    };
    this.#loader = new DataLoader(readMany, { cache: false });
  }

  /** Synchronous on a hit. Null when there is no such row. */
  get(key: string): Value | null | Promise<Value | null> {
    const held = this.#cache.peek(key);
    return held === undefined ? this.#loader.load(key) : held;
  }

  /** Call once the change is committed. Null drops every key. */
  invalidate(keys: readonly string[] | null): Promise<void> {
    return keys ? this.#cache.invalidate(keys) : this.#cache.clear();
  }

  close(): void {
    this.#cache.close();
  }

  async #load(keys: string[]): Promise<Map<string, Value | null>> {
    const loading = this.#read(keys);
    const known = keys.flatMap((key) => {
      const entry = this.#lastKnown?.get(key);
      return entry ? [[key, entry.value] as const] : [];
    });
    if (known.length < keys.length) return loading;
    return withinDeadline(loading).catch(() => new Map(known));
  }

  async #read(keys: string[]): Promise<Map<string, Value | null>> {
    const found = await this.#options.load(keys.filter(isStorable));
    const values = new Map(keys.map((key) => [key, found.get(key) ?? null]));
    for (const [key, value] of values) this.#lastKnown?.set(key, { value });
    return values;
  }
}
