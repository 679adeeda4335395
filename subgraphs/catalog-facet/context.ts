import type { Actor } from '#platform/identity/actor';
import type { Caller } from '#platform/subgraph';
import type { Listings } from './browse/listings.js';
import { isBackOffice } from './products/back-office.js';
import { ProductLoaders } from './products/product-loaders.js';
import type { Catalog } from './store/catalog.js';

/** What lives as long as the process. */
export interface CatalogFacetServices {
  readonly catalog: Catalog;
  readonly listings: Listings;
  salePrice(variantId: string): string | undefined;
}

export interface CatalogFacetContext {
  readonly actor: Actor;
  readonly services: CatalogFacetServices;
  readonly products: ProductLoaders;
  readonly caller: Caller;
}

export function createContext(services: CatalogFacetServices, caller: Caller): CatalogFacetContext {
  const { actor, endpoint } = caller;
  const seesUnpublished = endpoint === 'admin' && isBackOffice(actor);
  return {
    caller,
    actor,
    services,
    products: new ProductLoaders(services.catalog.cache, seesUnpublished),
  };
}
