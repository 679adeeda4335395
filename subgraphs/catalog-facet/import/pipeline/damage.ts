import type { StoredProduct } from '../../products/stored-product.js';
import { KeyTable } from './key-table.js';

/** Products with a rejected row. That the rest of the file lacks them, or a variant, proves nothing. */
export class Damage {
  /** Rejected rows that could belong to any product. */
  anonymousRows = 0;
  any = false;
  readonly #ids = new KeyTable();
  readonly #skus = new KeyTable();

  note(id: string | null | undefined, sku?: string | null): void {
    if (id) this.#ids.set(id, 1);
    if (sku) this.#skus.set(sku.trim(), 1);
    if (id || sku) this.any = true;
    else this.anonymousRows++;
  }

  affects({ id, variants }: StoredProduct): boolean {
    if (!this.any) return false;
    const named = variants.some((it) => this.#ids.get(it.id) || (it.sku && this.#skus.get(it.sku)));
    return named || this.#ids.get(id) !== 0;
  }
}
