import type { Platform } from '#platform/platform';
import type { Subgraph } from '#platform/subgraph';
import { type CatalogFacetContext, type CatalogFacetServices, createContext } from './context.js';
import { exportRoutes } from './export/export-route.js';
import { uploadRoute } from './import/upload/upload-route.js';
import { resolvers } from './resolvers/index.js';
import { Catalog } from './store/catalog.js';

export interface CatalogFacet extends Subgraph<CatalogFacetContext> {
  readonly services: CatalogFacetServices;
}

export function createCatalogFacet(platform: Platform): CatalogFacet {
  const catalog = new Catalog(platform);
  const services: CatalogFacetServices = { catalog, salePrice: () => undefined };
  const subgraph: CatalogFacet = {
    name: 'catalog-facet',
    migrations: new URL('./storage/migrations', import.meta.url),
    resolvers,
    services,
    createContext: (caller) => createContext(services, caller),
    async routes(http) {
      exportRoutes(http, catalog);
      await uploadRoute(http, { catalog, caughtUp: async () => subgraph.caughtUp?.() });
    },
    async start() {
      await catalog.start();
    },
    async caughtUp() {
      await catalog.structure.fresh();
    },
    async stop() {
      catalog.stop();
    },
  };
  return subgraph;
}
