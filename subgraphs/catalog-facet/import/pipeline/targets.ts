import { fold } from '#schema/text';
import { readVariantOwners } from '../../products/product-rows.js';
import { sellerKey } from '../../products/seller.js';
import type { StoredProduct, StoredVariant } from '../../products/stored-product.js';
import { isAnyOf } from '../../storage/bulk.js';
import { variants } from '../../storage/catalog-tables.js';
import type { CatalogWrite } from '../../store/catalog-write.js';
import { shortHash } from '../../store/short-hash.js';
import { type CleanRecord, firstSku } from './clean-record.js';
import type { Wanted } from './wanted.js';

export interface Target {
  product: StoredProduct;
  variant: StoredVariant;
}

/** The id of a product whose SKU, which would be its id, is another product's already. */
export function idBesideSku(id: string, { name }: CleanRecord): string {
  return `${id}-${shortHash(fold(name ?? ''), 8)}`;
}

/** Finds stored variants by id and by SKU for a whole batch, in two queries. */
export class Targets {
  readonly #write: CatalogWrite;
  readonly #productIdsBySku = new Map<string, Set<string>>();
  #variantOwners = new Map<string, string | null>();

  constructor(write: CatalogWrite) {
    this.#write = write;
  }

  /** Groups that name a product of their own need none of this, and cost nothing here. */
  async load(groups: readonly Wanted[]): Promise<void> {
    const { db, products } = this.#write;
    const loose = groups.filter(
      ({ id, bySku, full }) => bySku || !(full || products.get(id ?? '')),
    );
    const records = loose.flatMap(({ full, partials }) => full ?? partials);
    const skus = records.flatMap((record) => firstSku(record) ?? []);
    const ids = records.flatMap((it) => [it.id ?? [], it.variants?.[0]?.id ?? []].flat());
    this.#variantOwners = await readVariantOwners(db, ids);
    if (skus.length > 0) {
      const rows = await db
        .select({ sku: variants.sku, productId: variants.productId })
        .from(variants)
        .where(isAnyOf(variants.sku, skus));
      for (const { sku, productId } of rows) if (sku && productId) this.noteSku(sku, productId);
    }
    await products.load([
      ...[...this.#variantOwners.values()].filter((id) => id !== null),
      ...[...this.#productIdsBySku.values()].flatMap((owners) => [...owners]),
      ...loose.flatMap(({ id, full, partials: [first] }) => {
        const record = full ?? first;
        return id && record?.name ? idBesideSku(id, record) : [];
      }),
    ]);
  }

  noteSku(sku: string, productId: string): void {
    const owners = this.#productIdsBySku.get(sku) ?? new Set();
    this.#productIdsBySku.set(sku, owners.add(productId));
  }

  byVariantId(record: CleanRecord): Target | undefined {
    for (const id of [record.variants?.[0]?.id, record.id]) {
      const product = this.#write.products.get(this.#variantOwners.get(id ?? '') ?? '');
      const variant = product?.variants.find((it) => it.id === id);
      if (product && variant) return { product, variant };
    }
    return undefined;
  }

  /** Within the record's seller: two suppliers may use one SKU. */
  bySku(record: CleanRecord): Target[] {
    const sku = firstSku(record);
    return [...(this.#productIdsBySku.get(sku ?? '') ?? [])].flatMap((id) => {
      const product = this.#write.products.get(id);
      if (!product || sellerKey(product.seller) !== sellerKey(record.seller)) return [];
      return product.variants
        .filter((it) => it.sku === sku)
        .map((variant) => ({ product, variant }));
    });
  }
}
