import { type Actor, requirePermission } from '#platform/identity/actor';
import type { NativeProduct } from '../import/native-product.js';
import { allProducts } from '../products/product-rows.js';
import type { Catalog } from '../store/catalog.js';
import { toNative } from './exported-product.js';
import { writeCsv } from './write-csv.js';

export type ExportFormat = 'jsonl' | 'csv';

/** Every product, unpublished ones too, as text that imports to the same catalog. */
export async function* exportCatalog(
  catalog: Catalog,
  actor: Actor,
  format: ExportFormat,
): AsyncGenerator<string> {
  requirePermission(actor, 'catalog');
  async function* pages(): AsyncGenerator<NativeProduct[]> {
    for await (const products of allProducts(catalog.platform.db)) {
      const structure = await catalog.structure.fresh();
      yield products.map((product) => toNative(product, structure));
    }
  }
  if (format === 'csv') return yield* writeCsv(pages);
  for await (const page of pages())
    yield page.map((product) => `${JSON.stringify(product)}\n`).join('');
}
