import { LRUCache } from 'lru-cache';
import { type CacheServices, type Fill, HotTiers } from '#platform/cache/hot-tiers';
import { Flight, type Patience } from './flight.js';
import type { Copy, Layer, Origin, Reading } from './origin.js';
import { SharedCalls, type Standing, stands } from './shared-calls.js';
import type { Snapshots } from './snapshots.js';

const MINUTE_MS = 60_000;
const BACKUP_FACTOR = 5;
/** Covers a list and the merged view of it, which is kept as long. */
const HEAP_BYTES_PER_JSON_CHARACTER = 4;
const MAX_REMEMBERED_DEAD_ENDS = 20_000;

export interface LayerOptions {
  memoryBytes: number;
  /** A new entry's lifetime, then those that hits extend it to. */
  lifetimesMs?: readonly [number, ...number[]];
}

/** A read in progress. */
interface Descent<Input, Data> {
  origin: Origin<Input, Data>;
  key: string;
  input: Input;
  flight: Flight<Data>;
}

const sizeOf = (copy: Copy) => JSON.stringify(copy).length * HEAP_BYTES_PER_JSON_CHARACTER;

const isOnShelf = (
  origin: Pick<Origin<never, unknown>, 'shelfLifeMs' | 'declaration'>,
  copy: Copy,
  now: number,
) => now - copy.fetchedAt < origin.shelfLifeMs && copy.declaration === origin.declaration;

/** Memory, Redis, snapshot, upstream. A read never rejects: null means that no layer had it. */
export class LayeredCache {
  readonly hot: HotTiers<Copy>;
  readonly #log: CacheServices['log'];
  readonly #snapshots: Snapshots;
  readonly #calls: SharedCalls;
  readonly #newLifetimeMs: number;
  readonly #flights = new Map<string, Flight<unknown>>();
  /** Keys whose source has just failed, so that their readers need not pass every layer again. */
  readonly #deadEnds = new LRUCache<string, Standing & { hasCopy: boolean }>({
    max: MAX_REMEMBERED_DEAD_ENDS,
  });

  constructor(services: CacheServices, snapshots: Snapshots, options: LayerOptions) {
    const [lifetimeMs, ...extendedLifetimesMs] = options.lifetimesMs ?? [
      MINUTE_MS,
      5 * MINUTE_MS,
      10 * MINUTE_MS,
      30 * MINUTE_MS,
    ];
    this.#log = services.log;
    this.#snapshots = snapshots;
    this.#calls = new SharedCalls(services);
    this.#newLifetimeMs = lifetimeMs;
    const lifetimes = { lifetimeMs, extendedLifetimesMs, backupFactor: BACKUP_FACTOR };
    const hotOptions = { name: 'upstream', maxBytes: options.memoryBytes, sizeOf, ...lifetimes };
    this.hot = new HotTiers(services, hotOptions, (keys) => {
      if (keys === null) this.#flights.clear();
      else for (const key of keys) this.#flights.delete(key);
    });
  }

  /** Synchronous whenever memory can answer. */
  read<Input, Data>(
    origin: Origin<Input, Data>,
    key: string,
    input: Input,
    patience: Patience,
  ): Reading<Data> | null | Promise<Reading<Data> | null> {
    const now = Date.now();
    const { counters } = origin;
    const entry = this.hot.read(key, now);
    const copy = entry?.value as Copy<Data> | undefined;
    const onShelf = copy !== undefined && isOnShelf(origin, copy, now);
    if (entry && copy && onShelf && this.hot.isFresh(entry, now)) {
      return counters.read({ copy, layer: 'MEMORY', stale: false });
    }

    const old = copy ? ({ copy, layer: 'MEMORY', stale: true } as const) : null;
    const deadEnd = this.#deadEnds.get(key);
    if (deadEnd && stands(deadEnd, counters) && (old || !deadEnd.hasCopy))
      return counters.read(old);

    let flight = this.#flights.get(key) as Flight<Data> | undefined;
    if (!flight) {
      flight = new Flight();
      if (old) flight.offer(old);
      void this.#fly({ origin, key, input, flight }, onShelf);
    }
    if (onShelf) return counters.read(old);
    return flight.wait(patience).then((reading) => counters.read(reading));
  }

  async #fly<Input, Data>(descent: Descent<Input, Data>, hasBackup: boolean): Promise<void> {
    const { key, flight } = descent;
    this.#flights.set(key, flight);
    const reading = await this.hot
      .fill([key], (fill) => this.#descend(descent, fill, hasBackup))
      .catch((err) => this.#log.error({ err, key }, 'a cache read failed'));
    if (this.#flights.get(key) === flight) this.#flights.delete(key);
    flight.answer(reading ?? flight.best);
  }

  async #descend<Input, Data>(
    descent: Descent<Input, Data>,
    fill: Fill<Copy>,
    hasBackup: boolean,
  ): Promise<Reading<Data> | null> {
    const { origin, key, flight } = descent;
    const reading = (copy: Copy, layer: Layer, stale: boolean) =>
      ({ copy, layer, stale }) as Reading<Data>;

    let refreshing = hasBackup;
    const shared = fill.found.get(key);
    if (shared && isOnShelf(origin, shared.value, Date.now())) {
      refreshing = !this.hot.isFresh(shared, Date.now());
      if (!refreshing) {
        this.hot.countHit(key, shared, Date.now());
        return reading(shared.value, 'REDIS', false);
      }
      flight.answer(reading(shared.value, 'REDIS', true));
    } else if (shared) flight.offer(reading(shared.value, 'REDIS', true));

    const { copy: snapshot, lastPurge } = await this.#snapshots.read(key);
    if (snapshot) {
      const now = Date.now();
      // A refresh asks the source, unless another server has only just done so.
      const isRecent = now - snapshot.fetchedAt < this.#newLifetimeMs;
      if (isOnShelf(origin, snapshot, now) && (isRecent || !refreshing || !origin.refreshes)) {
        fill.store([[key, snapshot]]);
        return reading(snapshot, 'DATABASE', false);
      }
      flight.offer(reading(snapshot, 'DATABASE', true));
    }

    const fetched = await this.#askUpstream(descent, lastPurge);
    // A copy past its shelf life stays stale in memory, whereas a backup would turn fresh again.
    const kept = fetched ?? (!refreshing && flight.best?.layer === 'DATABASE' && flight.best);
    if (kept) fill.store([[key, kept.copy]]);
    return fetched;
  }

  async #askUpstream<Input, Data>(
    { origin, key, input, flight }: Descent<Input, Data>,
    lastPurge: number,
  ): Promise<Reading<Data> | null> {
    flight.turnToUpstream();
    // A call that began before a purge must not answer those who ask after it.
    const outcome = await this.#calls.once(`${lastPurge}:${key}`, origin.counters, async () => {
      const data = await origin.fetch(input);
      return { data, fetchedAt: Date.now(), declaration: origin.declaration };
    });
    const copy = outcome.copy as Copy<Data> | null;
    if (!copy) {
      this.#deadEnds.set(key, { ...outcome, hasCopy: flight.best !== null });
      return null;
    }
    this.#deadEnds.delete(key);
    const about = { source: origin.counters.source, tags: origin.tags(input) };
    this.#snapshots.save({ key, copy, lastPurge, ...about, itemIds: origin.itemIds(copy.data) });
    return { copy, layer: outcome.fromPeer ? 'REDIS' : 'UPSTREAM', stale: false };
  }
}
