import type { SlugMemory } from '../../products/product-drafts.js';
import type { CatalogWrite } from '../../store/catalog-write.js';
import { KeyTable } from './key-table.js';

const FREE = 1;
const TAKEN = 2;

/** The slugs that one import has met. While it alone has filled the shop, there are no others. */
export class KnownSlugs implements SlugMemory {
  readonly #slugs = new KeyTable();
  #areAll = false;
  #version = 0;

  /** Before each write. */
  resume({ hasNoProducts, version }: CatalogWrite): void {
    this.#areAll = hasNoProducts || (this.#areAll && version === this.#version);
  }

  /** Once the write's products are saved. */
  pause({ version }: CatalogWrite): void {
    this.#version = version;
  }

  isTaken(slug: string): boolean | undefined {
    return this.#slugs.get(slug) === TAKEN || (this.#areAll ? false : undefined);
  }

  note(slug: string, taken: boolean): void {
    this.#slugs.set(slug, taken ? TAKEN : FREE);
  }
}
