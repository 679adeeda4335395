import type { Actor } from '#platform/identity/actor';
import type { Caller } from '#platform/subgraph';
import { isBackOffice } from './products/back-office.js';
import { ProductLoaders } from './products/product-loaders.js';
import type { Services } from './services.js';

export interface CatalogFacetContext {
  readonly actor: Actor;
  readonly services: Services;
  readonly products: ProductLoaders;
  readonly caller: Caller;
}

export function createContext(services: Services, caller: Caller): CatalogFacetContext {
  const { actor, endpoint } = caller;
  const seesUnpublished = endpoint === 'admin' && isBackOffice(actor);
  return {
    caller,
    actor,
    services,
    products: new ProductLoaders(services.catalog.cache, seesUnpublished),
  };
}
