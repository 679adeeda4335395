import { all, chain, type MaybePromise } from '#platform/maybe-promise';
import {
  type ProductLoaders,
  type ProductVariant,
  productVariant,
} from '../products/product-loaders.js';
import type { StoredProduct } from '../products/stored-product.js';
import type { Listing } from './listing.js';

export interface Hit {
  product: StoredProduct;
  variant: ProductVariant;
  pinned: boolean;
}

/** One for the loader to dispatch, one for the pool to hand over a connection, and one to spare. */
const TICKS_TO_SEND_A_READ = 3;

/**
 * Lets the read of the hits' documents go out, so that the database works while facets are counted.
 * It never reaches the event loop, where another listing would take the index's workspace.
 */
export async function afterReadsAreSent(): Promise<void> {
  for (let tick = 0; tick < TICKS_TO_SEND_A_READ; tick++) await new Promise(process.nextTick);
}

/** A document can be a moment ahead of the index, so what it no longer has is passed over. */
export function loadHits(listing: Listing, products: ProductLoaders): MaybePromise<Hit[]> {
  return chain(listing.page(), ({ hits }) =>
    chain(all(hits.map(({ productId }) => products.byId(productId))), (documents) => {
      const loaded: Hit[] = [];
      hits.forEach(({ variantOrdinal, place }, index) => {
        const product = documents[index];
        if (!product) return;
        const stored =
          product.variants.find((one) => one.ordinal === variantOrdinal && !one.unpublished) ??
          product.variants.find((one) => !one.unpublished);
        if (stored)
          loaded.push({
            product,
            variant: productVariant(product, stored),
            pinned: 'pin' in place,
          });
      });
      return loaded;
    }),
  );
}
