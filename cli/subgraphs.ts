import type { Platform } from '#platform/platform';
import type { Subgraph } from '#platform/subgraph';

export interface SubgraphOptions {
  sourcesFile?: string;
  /** Entries as in a sources file, used when there is no such file. */
  sources?: object[];
}

type Factory = (platform: Platform, options: SubgraphOptions) => Subgraph;

/** Loaded on demand, so that a process holds only the subgraphs that it runs. */
export const subgraphFactories: Record<string, () => Promise<Factory>> = {
  'catalog-facet': async () => (await import('#subgraphs/catalog-facet/index')).createCatalogFacet,
  'filter-settings': async () =>
    (await import('#subgraphs/filter-settings/index')).createFilterSettings,
  order: async () => (await import('#subgraphs/order/index')).createOrder,
  operations: async () => (await import('#gateway/operations/index')).createOperations,
  'cache-aggregator': async () =>
    (await import('#subgraphs/cache-aggregator/index')).createCacheAggregator,
};
