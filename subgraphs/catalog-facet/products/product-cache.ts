import { z } from 'zod';
import { HotCache } from '#platform/cache/hot-cache';
import type { Database } from '#platform/database/database';
import type { Platform } from '#platform/platform';
import { documentReader, readSlugOwners, readVariantOwners } from './product-rows.js';

const settings = z.object({ PRODUCT_CACHE_MB: z.coerce.number().int().min(1).default(16) });

const MEGABYTE = 1024 * 1024;
const LIFETIME_MS = 10 * 60_000;
const BEYOND_LATIN_1 = /[^\0-\xff]/;

const heapBytesOf = (text: string): number => text.length * (BEYOND_LATIN_1.test(text) ? 2 : 1);

/** The keys whose cached answers a write has made wrong. */
export interface OutdatedKeys {
  productIds: string[];
  variantIds: string[];
  slugs: string[];
}

/**
 * Shared by every audience, unpublished products included. Absence is never remembered. Documents
 * stay text: parsed they take three times the room, and collecting them costs more than parsing.
 */
export class ProductCache {
  readonly #db: Database;
  readonly #products: HotCache<string>;
  readonly #readDocuments: ReturnType<typeof documentReader>;
  readonly #variantOwners: HotCache<string | null>;
  readonly #slugOwners: HotCache<string>;

  constructor(platform: Platform) {
    this.#db = platform.db;
    const maxBytes = platform.settings(settings).PRODUCT_CACHE_MB * MEGABYTE;
    const lifetimeMs = LIFETIME_MS;
    const owners = { maxBytes: maxBytes / 8, lifetimeMs, memoryOnly: true };
    this.#readDocuments = documentReader(platform.db);
    const documents = { maxBytes, lifetimeMs, sizeOf: heapBytesOf };
    this.#products = new HotCache(platform, { name: 'product-documents', ...documents });
    this.#variantOwners = new HotCache(platform, { name: 'variant-owners', ...owners });
    this.#slugOwners = new HotCache(platform, { name: 'slug-owners', ...owners });
  }

  peek(id: string): string | undefined {
    return this.#products.peek(id);
  }

  peekVariantOwner(variantId: string): string | null | undefined {
    return this.#variantOwners.peek(variantId);
  }

  load(ids: readonly string[]): Promise<(string | undefined)[]> {
    return this.#products.getMany(ids, this.#readDocuments);
  }

  loadVariantOwners(variantIds: readonly string[]): Promise<(string | null | undefined)[]> {
    return this.#variantOwners.getMany(variantIds, async (missing) => {
      const owners = await readVariantOwners(this.#db, missing);
      return new Map([...owners].filter(([, owner]) => owner !== null));
    });
  }

  loadSlugOwners(slugs: readonly string[]): Promise<(string | undefined)[]> {
    return this.#slugOwners.getMany(slugs, (missing) => readSlugOwners(this.#db, missing));
  }

  async invalidate({ productIds, variantIds, slugs }: OutdatedKeys): Promise<void> {
    await Promise.all([
      this.#products.invalidate(productIds),
      this.#variantOwners.invalidate(variantIds),
      this.#slugOwners.invalidate(slugs),
    ]);
  }

  async clear(): Promise<void> {
    await Promise.all(this.#caches().map((cache) => cache.clear()));
  }

  close(): void {
    for (const cache of this.#caches()) cache.close();
  }

  #caches(): Pick<HotCache<unknown>, 'clear' | 'close'>[] {
    return [this.#products, this.#variantOwners, this.#slugOwners];
  }
}
