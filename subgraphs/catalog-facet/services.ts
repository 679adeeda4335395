import type { Platform } from '#platform/platform';
import { Listings } from './browse/listings.js';
import { Catalog } from './store/catalog.js';

export interface Services {
  readonly catalog: Catalog;
  readonly listings: Listings;
}

export function createServices(platform: Platform): Services {
  const catalog = new Catalog(platform);
  return { catalog, listings: new Listings(catalog) };
}
