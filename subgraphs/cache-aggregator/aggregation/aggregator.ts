import { ClientError } from '#platform/errors';
import { all, chain, type MaybePromise } from '#platform/maybe-promise';
import type { Patience } from '../layers/flight.js';
import type { LayeredCache } from '../layers/layered-cache.js';
import type { Layer, Reading } from '../layers/origin.js';
import type { Snapshots } from '../layers/snapshots.js';
import type { SourceItem } from '../sources/mapping.js';
import { findMerged, type Item, merge, type SourceList } from './merge.js';
import { type ListOrigin, listOrigin, type Upstream } from './origins.js';
import { MAX_SEARCH_CHARACTERS, SEARCH_TOO_LONG, searchKey, searchText } from './search-text.js';

const NO_ITEMS: readonly SourceItem[] = [];

export interface Outcome {
  name: string;
  key: string;
  layer: Layer | null;
  stale: boolean;
  fetchedAt: Date | null;
}

export interface Aggregation {
  items: Item[];
  sources: Outcome[];
  lists: SourceList[];
}

/** Searches and feeds. Each source is cached on its own, so a bad one spoils no other's part. */
export class Aggregator {
  readonly #layers: LayeredCache;
  readonly #snapshots: Snapshots;
  readonly #patience: Patience;
  readonly #searches: ListOrigin[] = [];
  readonly #feeds = new Map<string, ListOrigin[]>();
  /** A merged list lasts as long as the copy that comes first in it. */
  readonly #merged = new WeakMap<readonly SourceItem[], Omit<Aggregation, 'sources'>>();

  constructor(
    upstreams: Upstream[],
    layers: LayeredCache,
    snapshots: Snapshots,
    deadlineMs: number,
  ) {
    this.#layers = layers;
    this.#snapshots = snapshots;
    this.#patience = { ms: deadlineMs, forUpstream: true };
    for (const upstream of upstreams) {
      const { search, feeds } = upstream.declaration;
      if (search) this.#searches.push(listOrigin(upstream, search));
      for (const [name, feed] of Object.entries(feeds)) {
        this.#feeds.set(name, [...(this.#feeds.get(name) ?? []), listOrigin(upstream, feed, name)]);
      }
    }
  }

  get feedNames(): string[] {
    return [...this.#feeds.keys()];
  }

  search(typed: string): Aggregation | Promise<Aggregation> {
    if (typed.length > MAX_SEARCH_CHARACTERS)
      throw new ClientError('BAD_USER_INPUT', SEARCH_TOO_LONG);
    const text = searchText(typed);
    return this.#gather(text ? this.#searches : [], `search:${searchKey(text)}`, text);
  }

  feed(name: string): Aggregation | Promise<Aggregation> {
    return this.#gather(this.#feeds.get(name) ?? [], `feed:${name}`, '');
  }

  /** Finds a list that held the item, and reads that list as any visitor would. */
  async item(id: string): Promise<{ item: Item | null; sources: Outcome[] }> {
    const [kind, list] = /^[\w-]{1,50}$/.test(id) ? await this.#snapshots.tagsOfItem(id) : [];
    if (!kind || !list) return { item: null, sources: [] };
    const argument = list.slice(kind.length + 1);
    const { lists, sources } = await (kind === 'feed'
      ? this.feed(argument)
      : this.#gather(this.#searches, list, argument));
    return { item: findMerged(lists, id), sources };
  }

  #gather(origins: ListOrigin[], list: string, text: string): Aggregation | Promise<Aggregation> {
    const keyOf = (origin: ListOrigin) => `${origin.counters.source}:${list}`;
    return chain(
      all<MaybePromise<Reading<SourceItem[]> | null>[]>(
        origins.map((origin) => this.#layers.read(origin, keyOf(origin), text, this.#patience)),
      ),
      (readings) => {
        const lists: SourceList[] = [];
        const sources = origins.map((origin, at) => {
          const name = origin.counters.source;
          const { copy, layer = null, stale = false } = readings[at] ?? {};
          lists.push({ source: name, items: copy?.data ?? NO_ITEMS });
          const fetchedAt = copy ? new Date(copy.fetchedAt) : null;
          return { name, key: keyOf(origin), layer, stale, fetchedAt };
        });
        return { items: this.#merge(lists, text), sources, lists };
      },
    );
  }

  #merge(lists: SourceList[], text: string): Item[] {
    const anchor = lists.find((list) => list.items.length > 0)?.items;
    if (!anchor) return [];
    const known = this.#merged.get(anchor);
    if (known?.lists.every((list, at) => list.items === lists[at]?.items)) return known.items;
    const items = merge(lists, text);
    this.#merged.set(anchor, { items, lists });
    return items;
  }
}
