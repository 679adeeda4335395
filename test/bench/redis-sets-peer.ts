import { randomUUID } from 'node:crypto';
import { Redis } from 'ioredis';
import { type ListingRequest, PAGE_SIZE, type Selection, searchesFor } from './listing-workload.js';
import type { OpenSearchPeer } from './opensearch-peer.js';
import { type PeerDocument, peerFilters } from './peer-documents.js';
import { poster } from './timing.js';

const IDS_AT_ONCE = 10_000;

/**
 * A common design in large shops: a Redis set of product ids for each section and checkbox value,
 * intersected with the ids that a search engine finds for the ranges. It knows nothing of variants,
 * and here it neither sorts nor finds a range's ends.
 */
export class RedisSetsPeer {
  readonly #members = new Map<string, number[]>();
  readonly #redis: Redis;
  readonly #search: ReturnType<typeof poster>;

  constructor(redisUrl: string, ranges: OpenSearchPeer) {
    this.#redis = new Redis(redisUrl, {
      keyPrefix: `storegraph-peer-${randomUUID()}:`,
      enableAutoPipelining: true,
    });
    const url = `${ranges.url}/${ranges.index}/_search?filter_path=error,hits.hits.sort`;
    this.#search = poster(url, 'application/json');
  }

  add({ ordinal, sections, filters, variants }: PeerDocument): void {
    const keys = [
      ...['', ...sections].map((path) => `section:${path}`),
      ...(variants.some(({ inStock }) => inStock) ? ['in-stock'] : []),
      ...peerFilters.flatMap(({ slug, isRange }) =>
        isRange ? [] : (filters[slug] ?? []).map((value) => `value:${slug}:${value}`),
      ),
    ];
    for (const key of keys) {
      if (!this.#members.has(key)) this.#members.set(key, []);
      this.#members.get(key).push(ordinal);
    }
  }

  async load(): Promise<void> {
    for (const [key, ordinals] of this.#members) await this.#store(key, ordinals);
  }

  async listing(request: ListingRequest) {
    const { section, inStock } = request;
    const always = [...(section ? [`section:${section}`] : []), ...(inStock ? ['in-stock'] : [])];
    const started = performance.now();
    await Promise.all(request.filters.map((selection) => this.#select(selection, section)));
    const selectingMs = performance.now() - started;
    const facets = {};
    let page: { total: number; ids: string[] };
    for (const { selections, facets: filters } of searchesFor(request)) {
      const checkboxes = filters.filter(({ isRange }) => !isRange);
      if (checkboxes.length === 0) continue;
      const chosen = selections.map(({ filter }) => `chosen:${filter}`);
      const matching = await this.#intersect([...always, ...chosen]);
      page ??= {
        total: await this.#redis.scard(matching),
        ids: await this.#redis.srandmember(matching, PAGE_SIZE),
      };
      const counts = await Promise.all(checkboxes.map(({ slug }) => this.#count(matching, slug)));
      for (const [place, { slug }] of checkboxes.entries()) facets[slug] = counts[place];
    }
    return { ...page, facets, selectingMs };
  }

  async drop(): Promise<void> {
    const scratch = peerFilters.map(({ slug }) => `chosen:${slug}`);
    await this.#redis.unlink('matching', ...scratch, ...this.#members.keys());
    this.#redis.disconnect();
  }

  /** Returns the key of the intersection. */
  async #intersect(keys: string[]): Promise<string> {
    if (keys.length < 2) return keys[0] ?? 'section:';
    await this.#redis.sinterstore('matching', ...keys);
    return 'matching';
  }

  async #count(matching: string, slug: string): Promise<Record<string, number>> {
    const prefix = `value:${slug}:`;
    const keys = [...this.#members.keys()].filter((key) => key.startsWith(prefix));
    const counts = await Promise.all(keys.map((key) => this.#redis.sintercard(2, matching, key)));
    return Object.fromEntries(keys.map((key, place) => [key.slice(prefix.length), counts[place]]));
  }

  async #select({ filter, values, min, max }: Selection, section?: string): Promise<void> {
    const key = `chosen:${filter}`;
    if (values) {
      await this.#redis.sunionstore(key, ...values.map((value) => `value:${filter}:${value}`));
      return;
    }
    await this.#redis.unlink(key);
    const range = { range: { [`filters.${filter}`]: { gte: min, lte: max } } };
    const query = {
      bool: { filter: [range, ...(section ? [{ term: { sections: section } }] : [])] },
    };
    const search = {
      query,
      size: IDS_AT_ONCE,
      sort: ['ordinal'],
      stored_fields: '_none_',
      track_total_hits: false,
    };
    let found = [];
    do {
      const { hits, error } = await this.#search(
        JSON.stringify({ ...search, search_after: found.at(-1)?.sort }),
      );
      if (error) throw new Error(`OpenSearch failed: ${JSON.stringify(error)}`);
      found = hits?.hits ?? [];
      await this.#store(
        key,
        found.map(({ sort }) => sort[0]),
      );
    } while (found.length === IDS_AT_ONCE);
  }

  async #store(key: string, ordinals: number[]): Promise<void> {
    for (let start = 0; start < ordinals.length; start += IDS_AT_ONCE) {
      await this.#redis.sadd(key, ordinals.slice(start, start + IDS_AT_ONCE));
    }
  }
}
