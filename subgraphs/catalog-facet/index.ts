import type { Platform } from '#platform/platform';
import type { Subgraph } from '#platform/subgraph';
import { type CatalogFacetContext, createContext } from './context.js';
import { exportRoutes } from './export/export-route.js';
import { uploadRoute } from './import/upload/upload-route.js';
import { resolvers } from './resolvers/index.js';
import { createServices, type Services } from './services.js';
import { republish } from './store/republish.js';

export interface CatalogFacet extends Subgraph<CatalogFacetContext> {
  readonly services: Services;
}

export function createCatalogFacet(platform: Platform): CatalogFacet {
  const services = createServices(platform);
  const { catalog, listings } = services;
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
    async start(roles) {
      await catalog.start();
      await listings.start(roles);
    },
    async caughtUp() {
      await catalog.structure.fresh();
      await listings.caughtUp();
    },
    diagnose: () => listings.diagnose(),
    async rebuild() {
      await republish(catalog);
      await listings.rebuild();
    },
    async stop() {
      await listings.stop();
      catalog.stop();
    },
  };
  return subgraph;
}
