import { randomUUID } from 'node:crypto';
import { type Client, errors, type estypes } from '@elastic/elasticsearch';
import type { FedProduct, Feed } from '../indexing/external-engine.js';
import { mappings, toDocument } from './document.js';

const SEARCH_TIMEOUT_MS = 10_000;
/** Small enough that the next body is made while the server takes the last. */
const BULK_BYTES = 1_000_000;
const BULKS_IN_FLIGHT = 3;
const RETRIES_WHEN_BUSY = 3;

/** One alias, and the indices that take turns behind it. */
export class ProductIndex {
  readonly alias: string;
  readonly feed: Feed;
  readonly #client: Client;
  readonly #shards: number;

  constructor(client: Client, namespace: string, shards: number) {
    // No namespace holds a dot, so one shop's pattern never matches another's indices.
    this.alias = `${namespace}.products`;
    this.#client = client;
    this.#shards = shards;
    this.feed = {
      write: (products, removed) => this.#write(this.alias, products, removed),
      publish: () => this.#refresh(this.alias),
    };
  }

  async startOver(): Promise<Feed> {
    await this.#removeUnused();
    const index = `${this.alias}.${randomUUID()}`;
    // Writes go through an alias: one to a name that was deleted would create an unmapped index.
    const building = `${index}.building`;
    await this.#client.indices.create({
      index,
      mappings,
      aliases: { [building]: {} },
      settings: {
        number_of_shards: this.#shards,
        auto_expand_replicas: '0-1',
        // Only `publish` makes writes visible, so that no search sees half of an edit.
        refresh_interval: -1,
        max_regex_length: 100_000,
      },
    });
    return {
      write: (products, removed) => this.#write(building, products, removed),
      publish: async () => {
        await this.#refresh(index);
        const outgoing = (await this.#indices()).filter(({ live }) => live);
        await this.#client.indices.updateAliases({
          actions: [
            ...outgoing.map(({ name }) => ({ remove: { index: name, alias: this.alias } })),
            { add: { index, alias: this.alias } },
          ],
        });
        await this.#removeUnused();
      },
    };
  }

  async productCount(): Promise<number | null> {
    const answer = await this.#client.count({ index: this.alias }, { ignore: [404] });
    return answer.count ?? null;
  }

  async search(request: estypes.SearchRequest): Promise<estypes.SearchResponse> {
    const send = () =>
      this.#client.search(
        { index: this.alias, allow_partial_search_results: false, ...request },
        { requestTimeout: SEARCH_TIMEOUT_MS },
      );
    try {
      return await send();
    } catch (error) {
      if (error instanceof errors.TimeoutError) throw error;
      // A kept connection may have closed, or the alias moved and took the index away mid-search.
      return send();
    }
  }

  async #write(alias: string, products: FedProduct[], removedOrdinals: number[]): Promise<void> {
    const refusals: string[] = [];
    await this.#client.helpers.bulk<FedProduct | number>({
      datasource: [...removedOrdinals, ...products],
      require_alias: true,
      flushBytes: BULK_BYTES,
      concurrency: BULKS_IN_FLIGHT,
      retries: RETRIES_WHEN_BUSY,
      onDocument: (item) =>
        typeof item === 'number'
          ? { delete: { _index: alias, _id: String(item) } }
          : [{ index: { _index: alias, _id: String(item.product.ordinal) } }, toDocument(item)],
      onDrop({ status, error }) {
        const alreadyRemoved = status === 404 && !error;
        if (!alreadyRemoved) refusals.push(error?.reason ?? `status ${status}`);
      },
    });
    if (refusals.length > 0) {
      throw new Error(`Elasticsearch refused ${refusals.length} products: ${refusals[0]}`);
    }
  }

  async #refresh(index: string): Promise<void> {
    const { _shards: shards } = await this.#client.indices.refresh({ index });
    if (shards?.failed) throw new Error(`${shards.failed} shards of ${index} did not refresh.`);
  }

  async #indices(): Promise<{ name: string; live: boolean }[]> {
    const found = await this.#client.indices.getAlias({ index: `${this.alias}.*` });
    return Object.entries(found).map(([name, { aliases }]) => ({
      name,
      live: this.alias in aliases,
    }));
  }

  /** The index that was just replaced, or one that a dead worker left half built. */
  async #removeUnused(): Promise<void> {
    for (const { name, live } of await this.#indices()) {
      if (!live) await this.#client.indices.delete({ index: name, ignore_unavailable: true });
    }
  }
}
