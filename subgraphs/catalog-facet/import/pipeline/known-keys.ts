import type { KeyMemory } from '../../products/product-drafts.js';
import type { CatalogWrite } from '../../store/catalog-write.js';
import { KeyTable } from './key-table.js';

const FREE = 1;
const TAKEN = 2;
/** Their tables then take a hundred megabytes. */
const MAX_IDS = 3_000_000;

/** The keys that one import has met. While it alone has filled the shop, there are no others. */
export class KnownKeys implements KeyMemory {
  readonly #slugs = new KeyTable();
  readonly #productIds = new KeyTable();
  readonly #variantIds = new KeyTable();
  #areAll = false;
  #hasAllIds = false;
  #version = 0;

  /** Before each write. */
  resume({ hasNoProducts, version }: CatalogWrite): void {
    this.#areAll = hasNoProducts || (this.#areAll && version === this.#version);
    this.#hasAllIds = this.#areAll && this.#productIds.size + this.#variantIds.size < MAX_IDS;
  }

  /** Once the write's products are saved. */
  pause({ version }: CatalogWrite): void {
    this.#version = version;
  }

  isSlugTaken(slug: string): boolean | undefined {
    return this.#slugs.get(slug) === TAKEN || (this.#areAll ? false : undefined);
  }

  noteSlug(slug: string, taken: boolean): void {
    this.#slugs.set(slug, taken ? TAKEN : FREE);
  }

  mayHaveProduct(id: string): boolean {
    return !this.#hasAllIds || this.#productIds.get(id) === TAKEN;
  }

  noteProduct(id: string): void {
    if (this.#hasAllIds) this.#productIds.set(id, TAKEN);
  }

  meetVariant(id: string): boolean {
    return !this.#hasAllIds || this.#variantIds.set(id, TAKEN) === TAKEN;
  }
}
