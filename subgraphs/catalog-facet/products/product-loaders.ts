import DataLoader from 'dataloader';
import { chain, type MaybePromise } from '#platform/maybe-promise';
import { remember } from '#platform/remember';
import { parseProduct } from './document.js';
import type { ProductCache } from './product-cache.js';
import { isPublished, type StoredProduct, type StoredVariant } from './stored-product.js';

export interface ProductVariant {
  readonly id: string;
  readonly product: StoredProduct;
  readonly stored: StoredVariant;
}

export function productVariant(product: StoredProduct, stored: StoredVariant): ProductVariant {
  return { id: stored.id, product, stored };
}

/** One request's view of the products. A memory hit answers with no promise. */
export class ProductLoaders {
  readonly #cache: ProductCache;
  readonly #seesUnpublished: boolean;
  readonly #parsed = new Map<string, StoredProduct | null>();
  #documents: DataLoader<string, string | undefined> | undefined;
  #variantOwners: DataLoader<string, string | null | undefined> | undefined;
  #slugOwners: DataLoader<string, string | undefined> | undefined;

  constructor(cache: ProductCache, seesUnpublished: boolean) {
    this.#cache = cache;
    this.#seesUnpublished = seesUnpublished;
  }

  byId(id: string): MaybePromise<StoredProduct | null> {
    const known = this.#parsed.get(id);
    if (known !== undefined) return known;
    const held = this.#cache.peek(id);
    if (held) return this.#visible(id, held);
    this.#documents ??= new DataLoader((ids) => this.#cache.load(ids));
    return this.#documents.load(id).then((document) => this.#visible(id, document));
  }

  async bySlug(slug: string): Promise<StoredProduct | null> {
    this.#slugOwners ??= new DataLoader((slugs) => this.#cache.loadSlugOwners(slugs));
    const id = await this.#slugOwners.load(slug);
    return id === undefined ? null : this.byId(id);
  }

  variant(id: string): MaybePromise<ProductVariant | null> {
    const owner = this.#cache.peekVariantOwner(id);
    if (owner) return this.#variantOf(owner, id);
    this.#variantOwners ??= new DataLoader((ids) => this.#cache.loadVariantOwners(ids));
    return this.#variantOwners
      .load(id)
      .then((found) => (found ? this.#variantOf(found, id) : null));
  }

  variantsOf(product: StoredProduct): ProductVariant[] {
    return product.variants
      .filter((stored) => this.#seesUnpublished || !stored.unpublished)
      .map((stored) => productVariant(product, stored));
  }

  #variantOf(productId: string, id: string): MaybePromise<ProductVariant | null> {
    const pick = (product: StoredProduct | null) =>
      (product && this.variantsOf(product).find((variant) => variant.id === id)) ?? null;
    return chain(this.byId(productId), pick);
  }

  #visible(id: string, document: string | undefined): StoredProduct | null {
    return remember(this.#parsed, id, () => {
      const product = document === undefined ? null : parseProduct(document);
      return product && (this.#seesUnpublished || isPublished(product)) ? product : null;
    });
  }
}
