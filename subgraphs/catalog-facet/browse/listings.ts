import { setImmediate as breathe, setTimeout as sleep } from 'node:timers/promises';
import type { MaybePromise } from '#platform/maybe-promise';
import { remember } from '#platform/remember';
import { answersOutdated } from '#platform/signals';
import type { Finding, Roles } from '#platform/subgraph';
import { FacetIndex } from '../facets/facet-index.js';
import { diagnoseIndex } from '../indexing/diagnose.js';
import type { ExternalEngine } from '../indexing/external-engine.js';
import type { IndexedSettings } from '../indexing/indexed-settings.js';
import { Indexer } from '../indexing/indexer.js';
import { Inspector } from '../indexing/inspector.js';
import { PartStore } from '../indexing/part-store.js';
import { Replica } from '../indexing/replica.js';
import { subscribeToChanges } from '../indexing/subscriptions.js';
import type { Catalog } from '../store/catalog.js';
import type { BrowseEngine } from './engine.js';
import { type BrowseArguments, Listing } from './listing.js';
import { ListingSettings } from './listing-settings.js';

const LONGEST_WAIT_FOR_VERSION_MS = 500;
const QUIET_BEFORE_WARMING_MS = 1000;

/** Answers listings from this process's copy of the index, and keeps the index up to date. */
export class Listings {
  readonly inspector: Inspector;
  readonly #catalog: Catalog;
  readonly #replica: Replica;
  readonly #indexer: Indexer;
  readonly #arranged = new WeakMap<IndexedSettings, ListingSettings>();
  #external: ExternalEngine | null = null;
  #warming: NodeJS.Timeout | undefined;
  #memory = { version: 0, index: new FacetIndex(new Map()) };

  constructor(catalog: Catalog) {
    const store = new PartStore(catalog.platform);
    this.#catalog = catalog;
    this.#replica = new Replica(catalog.platform, store, () => {
      catalog.platform.signals.sendHere(answersOutdated, null);
      this.#warming?.refresh();
    });
    this.#indexer = new Indexer(catalog, store, this.#replica);
    this.inspector = new Inspector(catalog, this.#replica);
    subscribeToChanges(catalog.platform, (work) => this.#indexer.run(work));
  }

  /** The filters, panels, pins and synonyms in force. */
  get settings(): ListingSettings {
    const { settings } = this.#replica;
    return remember(this.#arranged, settings, () => new ListingSettings(settings));
  }

  browse(args: BrowseArguments): MaybePromise<Listing> {
    const list = () =>
      new Listing(this.#engine(), this.settings, this.#catalog.structure.current.tree, args);
    // Whoever was told PROCESSED by another server must find the filter here too.
    const { arrival } = this.#replica;
    if (!arrival) return list();
    return Promise.race([arrival, sleep(LONGEST_WAIT_FOR_VERSION_MS, null, { ref: false })]).then(
      list,
    );
  }

  salePrice(variantId: string): string | undefined {
    return this.#replica.sales.get(variantId);
  }

  async start({ server, worker }: Roles): Promise<void> {
    const { platform } = this.#catalog;
    if (platform.config.elasticsearchUrl) {
      const { createElasticEngine } = await import('../elasticsearch/engine.js');
      this.#external = createElasticEngine(platform);
    }
    const inMemory = server ? 'everything' : worker ? 'facets' : 'settings';
    await this.#replica.start(this.#external ? 'settings' : inMemory);
    await this.#indexer.start(this.#external, worker);
    if (!server || this.#external) return;
    await this.#warm();
    const warm = () => this.#warm().catch((err) => platform.log.error({ err }, 'warming failed'));
    this.#warming = setTimeout(warm, QUIET_BEFORE_WARMING_MS).unref();
  }

  caughtUp(): Promise<void> {
    return this.#replica.catchUp();
  }

  async stop(): Promise<void> {
    clearTimeout(this.#warming);
    await this.#indexer.stop();
    await this.#replica.stop();
    await this.#external?.close();
  }

  diagnose(): Promise<Finding[]> {
    return diagnoseIndex(this.#catalog, this.#replica, this.#external);
  }

  async rebuild(): Promise<void> {
    await this.#indexer.run({ everything: true });
  }

  /** Derives the main panel's columns a facet at a time, so that no request waits for them all. */
  async #warm(): Promise<void> {
    const { version } = this.#replica;
    for (const facet of (await this.browse({})).facets()) {
      if (this.#replica.version !== version) return;
      await Promise.all([facet.valueCount(), facet.range(), breathe()]);
    }
  }

  #engine(): BrowseEngine {
    if (this.#external) return this.#external;
    const { version, chunks } = this.#replica;
    if (this.#memory.version !== version) {
      this.#memory = { version, index: new FacetIndex(chunks, this.#memory.index) };
    }
    return this.#memory.index;
  }
}
