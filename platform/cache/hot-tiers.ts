import { LRUCache } from 'lru-cache';
import type { Platform } from '../platform.js';
import type { Channel } from '../signals.js';
import type { Entry } from './entry.js';
import { type Opened, RedisTier, type Write } from './redis-tier.js';

export type CacheServices = Pick<Platform, 'redis' | 'redisKey' | 'signals' | 'log'>;

export interface HotOptions<Value> {
  /** The same on every server, and unique among caches. */
  name: string;
  maxBytes: number;
  lifetimeMs: number;
  /** Longer lifetimes, rising. Each hit moves an entry to the next. */
  extendedLifetimesMs?: readonly number[];
  /** An entry is kept, as a backup, for this many times its lifetime. 1 by default. */
  backupFactor?: number;
  /** Keeps values out of Redis, so they need not be JSON. Invalidation still reaches every server. */
  memoryOnly?: boolean;
  /** Bytes of heap. Estimated from the value's JSON by default. */
  sizeOf?(value: Value): number;
}

/** The right to store values that are loaded from now on. An invalidation takes it away. */
export interface Fill<Value> {
  /** What Redis held, backups included. */
  readonly found: ReadonlyMap<string, Entry<Value>>;
  /** Writes memory at once, and Redis in the background. */
  store(values: Iterable<readonly [string, Value]>): void;
}

const ENTRY_OVERHEAD_BYTES = 200;
const HEAP_BYTES_PER_JSON_CHARACTER = 2;
const DROP_RETRY_MS = 500;

/** Memory, then Redis when there is one. Values are shared between readers: never change one. */
export class HotTiers<Value> {
  readonly #services: CacheServices;
  readonly #options: HotOptions<Value>;
  readonly #backupFactor: number;
  readonly #longestLifetimeMs: number;
  readonly #memory: LRUCache<string, Entry<Value>>;
  readonly #redis: RedisTier | null;
  readonly #dropped: Channel<readonly string[] | null>;
  readonly #stopListening: (() => void)[];
  readonly #onDrop: (keys: readonly string[] | null) => void;
  /** For each running fill, the keys that it may still store. */
  readonly #fills = new Set<Set<string>>();
  /** Redis may hold entries whose invalidation never reached it. */
  #redisInDoubt = false;
  #dropRetry: NodeJS.Timeout | undefined;

  constructor(
    services: CacheServices,
    options: HotOptions<Value>,
    onDrop: (keys: readonly string[] | null) => void,
  ) {
    const { redis, signals } = services;
    this.#services = services;
    this.#options = options;
    this.#onDrop = onDrop;
    this.#backupFactor = options.backupFactor ?? 1;
    this.#longestLifetimeMs = options.extendedLifetimesMs?.at(-1) ?? options.lifetimeMs;
    this.#memory = new LRUCache({ maxSize: options.maxBytes });
    const shared = redis && !options.memoryOnly;
    this.#redis = shared ? new RedisTier(redis, services.redisKey('cache', options.name)) : null;
    this.#dropped = { name: `cache-dropped:${options.name}` };
    this.#stopListening = [
      signals.on(this.#dropped, (keys) => this.#forget(keys)),
      signals.onMissed(() => {
        this.#redisInDoubt = true;
        this.#forget(null);
      }),
    ];
  }

  get usage(): { entries: number; bytes: number; maxBytes: number } {
    const { size, calculatedSize, maxSize } = this.#memory;
    return { entries: size, bytes: calculatedSize, maxBytes: maxSize };
  }

  /** Reads memory alone, and counts as a hit. The entry may be a backup: see `isFresh`. */
  read(key: string, now: number): Entry<Value> | undefined {
    const entry = this.#memory.get(key);
    if (entry === undefined) return undefined;
    if (this.isFresh(entry, now)) {
      this.countHit(key, entry, now);
      return entry;
    }
    if (this.#keepMs(entry, now) > 0) return entry;
    this.#memory.delete(key);
    return undefined;
  }

  isFresh(entry: Entry<Value>, now: number): boolean {
    return now - entry.storedAt < entry.lifetimeMs;
  }

  countHit(key: string, entry: Entry<Value>, now: number): void {
    if (entry.lifetimeMs >= this.#longestLifetimeMs) return;
    const longer = this.#options.extendedLifetimesMs?.find((ms) => ms > entry.lifetimeMs);
    entry.lifetimeMs = longer ?? entry.lifetimeMs;
    this.#redis
      ?.extend(key, entry.storedAt, entry.lifetimeMs, this.#keepMs(entry, now))
      .catch((err) => this.#skipRedis(err));
  }

  /** Reads Redis into memory, then runs `work`, which loads and stores what is still missing. */
  async fill<Answer>(
    keys: readonly string[],
    work: (fill: Fill<Value>) => Promise<Answer>,
  ): Promise<Answer> {
    const allowed = new Set(keys);
    this.#fills.add(allowed);
    try {
      const opened = await this.#open(keys);
      const found = new Map<string, Entry<Value>>();
      const leases = new Map<string, string>();
      const now = Date.now();
      for (const [at, key] of keys.entries()) {
        const { lease, entry: encoded } = opened[at] ?? {};
        if (!lease || !allowed.has(key)) continue;
        leases.set(key, lease);
        if (!encoded || this.#keepMs(encoded, now) <= 0) continue;
        const { json, storedAt, lifetimeMs } = encoded;
        const entry: Entry<Value> = { value: JSON.parse(json), storedAt, lifetimeMs };
        found.set(key, entry);
        this.#remember(key, entry, json);
      }
      return await work({ found, store: (values) => this.#store(values, allowed, leases) });
    } finally {
      this.#fills.delete(allowed);
    }
  }

  /** Drops these keys, or all for null, on every server. Never rejects. */
  async drop(keys: readonly string[] | null): Promise<void> {
    if (keys?.length === 0) return;
    this.#forget(keys);
    try {
      await this.#redis?.drop(keys);
    } catch (err) {
      this.#skipRedis(err);
      this.#redisInDoubt = true;
      clearTimeout(this.#dropRetry);
      this.#dropRetry = setTimeout(() => this.drop(null), DROP_RETRY_MS).unref();
    }
    // Only now, or a peer could refill its memory from the entry still in Redis.
    this.#services.signals.send(this.#dropped, keys);
  }

  close(): void {
    for (const stop of this.#stopListening) stop();
    clearTimeout(this.#dropRetry);
  }

  async #open(keys: readonly string[]): Promise<Opened[]> {
    if (!this.#redis) return [];
    const inDoubt = this.#redisInDoubt;
    this.#redisInDoubt = false;
    try {
      // One connection keeps commands in order, so no later read can overtake the drop.
      const dropping = inDoubt && this.#redis.drop(null);
      return (await Promise.all([dropping, this.#redis.open(keys)]))[1];
    } catch (err) {
      this.#redisInDoubt ||= inDoubt;
      this.#skipRedis(err);
      return [];
    }
  }

  #store(
    values: Iterable<readonly [string, Value]>,
    allowed: ReadonlySet<string>,
    leases: ReadonlyMap<string, string>,
  ): void {
    const storedAt = Date.now();
    const { lifetimeMs } = this.#options;
    const keepMs = Math.ceil(lifetimeMs * this.#backupFactor);
    const writes: Write[] = [];
    for (const [key, value] of values) {
      if (!allowed.has(key)) continue;
      const lease = leases.get(key);
      const json = lease && JSON.stringify(value);
      this.#remember(key, { value, storedAt, lifetimeMs }, json);
      if (lease && json) writes.push({ key, lease, json, storedAt, lifetimeMs, keepMs });
    }
    this.#redis?.store(writes).catch((err) => this.#skipRedis(err));
  }

  #remember(key: string, entry: Entry<Value>, json: string | undefined): void {
    const valueBytes =
      this.#options.sizeOf?.(entry.value) ??
      (json ?? JSON.stringify(entry.value)).length * HEAP_BYTES_PER_JSON_CHARACTER;
    const size = Math.ceil(valueBytes) + key.length + ENTRY_OVERHEAD_BYTES;
    this.#memory.set(key, entry, { size });
  }

  #keepMs(entry: Omit<Entry<Value>, 'value'>, now: number): number {
    return Math.ceil(entry.storedAt + entry.lifetimeMs * this.#backupFactor - now);
  }

  #forget(keys: readonly string[] | null): void {
    if (keys === null) {
      this.#memory.clear();
      for (const allowed of this.#fills) allowed.clear();
    }
    for (const key of keys ?? []) {
      this.#memory.delete(key);
      for (const allowed of this.#fills) allowed.delete(key);
    }
    this.#onDrop(keys);
  }

  #skipRedis(err: unknown): void {
    this.#services.log.debug({ err, cache: this.#options.name }, 'carrying on without Redis');
  }
}
