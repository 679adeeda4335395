import DataLoader from 'dataloader';
import { HotCache } from '#platform/cache/hot-cache';
import type { Database } from '#platform/database/database';
import { all, chain, type MaybePromise } from '#platform/maybe-promise';
import type { Platform } from '#platform/platform';
import { answersOutdated, type Channel } from '#platform/signals';
import { type Filter, type FilterValue, loadFilters, loadFilterValues } from './filter-views.js';
import { type Layout, loadLayout } from './layout.js';

/** Sent once a change to any filter, or to its status, can be read. */
export const filtersChanged: Channel<null> = { name: 'filter-settings.filters-changed' };

const LIFETIME_MS = 10 * 60_000;
const MAX_BYTES = 32 * 2 ** 20;

/** Entities by id: synchronous on a memory hit, with the misses of one tick loaded together. */
class Entities<Value> {
  readonly cache: HotCache<Value>;
  readonly #misses: DataLoader<string, Value | undefined>;

  constructor(
    platform: Platform,
    name: string,
    load: (db: Database, ids: string[]) => Promise<Map<string, Value>>,
  ) {
    this.cache = new HotCache(platform, { name, maxBytes: MAX_BYTES, lifetimeMs: LIFETIME_MS });
    // It only batches, and remembers nothing, so all requests can share it.
    this.#misses = new DataLoader(
      (ids) => this.cache.getMany(ids, (missing) => load(platform.db, missing)),
      { cache: false, maxBatchSize: 5000 },
    );
  }

  get(id: string): MaybePromise<Value | undefined> {
    return this.cache.peek(id) ?? this.#misses.load(id);
  }
}

/** What listings read. It is the same for every audience, and only `forget` outdates it. */
export class SettingsCache {
  readonly filters: Entities<Filter>;
  readonly values: Entities<FilterValue>;
  readonly #layout: HotCache<Layout>;
  readonly #platform: Platform;
  readonly #stopListening: () => void;

  constructor(platform: Platform) {
    const { signals } = platform;
    this.#platform = platform;
    this.#stopListening = signals.onMissed(() => signals.sendHere(filtersChanged, null));
    this.filters = new Entities(platform, 'filters', loadFilters);
    this.values = new Entities(platform, 'filter-values', loadFilterValues);
    this.#layout = new HotCache(platform, {
      name: 'filter-layout',
      maxBytes: MAX_BYTES,
      lifetimeMs: LIFETIME_MS,
      memoryOnly: true,
      // Its only entry is needed whole, however large.
      sizeOf: () => 1,
    });
  }

  withLayout<Result>(read: (layout: Layout) => MaybePromise<Result>): MaybePromise<Result> {
    return chain(
      this.#layout.get('all', () => loadLayout(this.#platform.db)),
      read,
    );
  }

  liveFilters(ids: string[]): MaybePromise<Filter[]> {
    return chain(all(ids.map((id) => this.filters.get(id))), (found) =>
      found.filter((filter): filter is Filter => filter?.deleted === false),
    );
  }

  /** Call once the change is committed. */
  async forget(...parts: ('filters' | 'values' | 'layout')[]): Promise<void> {
    const caches = { filters: this.filters.cache, values: this.values.cache, layout: this.#layout };
    await Promise.all(parts.map((part) => caches[part].clear()));
    this.#platform.signals.send(answersOutdated, null);
    if (parts.includes('filters')) this.#platform.signals.send(filtersChanged, null);
  }

  close(): void {
    this.#stopListening();
    for (const cache of [this.filters.cache, this.values.cache, this.#layout]) cache.close();
  }
}
