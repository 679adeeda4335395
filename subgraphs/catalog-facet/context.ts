import type { Actor } from '#platform/identity/actor';
import type { Caller } from '#platform/subgraph';
import { ProductLoaders } from './products/product-loaders.js';
import type { Catalog } from './store/catalog.js';

/** What lives as long as the process. */
export interface CatalogFacetServices {
  readonly catalog: Catalog;
  salePrice(variantId: string): string | undefined;
}

export interface CatalogFacetContext {
  readonly actor: Actor;
  readonly services: CatalogFacetServices;
  readonly products: ProductLoaders;
}

export function createContext(
  services: CatalogFacetServices,
  { actor, endpoint }: Caller,
): CatalogFacetContext {
  const seesUnpublished = endpoint === 'admin' && actor.permissions.size > 0;
  return { actor, services, products: new ProductLoaders(services.catalog.cache, seesUnpublished) };
}
