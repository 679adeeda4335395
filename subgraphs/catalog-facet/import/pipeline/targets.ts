import { sql } from 'drizzle-orm';
import { fold } from '#schema/text';
import { readVariantOwners } from '../../products/product-rows.js';
import { scopedId, sellerKey } from '../../products/seller.js';
import type { StoredProduct, StoredVariant } from '../../products/stored-product.js';
import { products, variants } from '../../storage/catalog-tables.js';
import type { CatalogWrite } from '../../store/catalog-write.js';
import { shortHash } from '../../store/short-hash.js';
import { type CleanRecord, firstSku } from './clean-record.js';
import type { Wanted } from './wanted.js';

/** A whole file may have "n/a" for a SKU, and each of its rows must not look at all the others. */
const MAX_HOLDERS_OF_SKU = 20;

export interface Target {
  product: StoredProduct;
  variant: StoredVariant;
}

/** The id of a product whose SKU, which would be its id, is another product's already. */
export function idBesideSku(id: string, { name }: CleanRecord): string {
  return `${id}-${shortHash(fold(name ?? ''), 8)}`;
}

/** Two suppliers may use one SKU. */
const skuKey = (record: CleanRecord) => `${sellerKey(record.seller)}\0${firstSku(record)}`;

/** Finds stored variants by id and by SKU for a whole batch, in a few queries. */
export class Targets {
  readonly #write: CatalogWrite;
  readonly #skuHolders = new Map<string, Set<string>>();
  #variantOwners = new Map<string, string | null>();

  constructor(write: CatalogWrite) {
    this.#write = write;
  }

  /** Groups that name a product of their own need none of this, and cost nothing here. */
  async load(groups: readonly Wanted[]): Promise<void> {
    const { db, products: drafts } = this.#write;
    const loose = groups.filter(({ id, bySku, full }) => bySku || !(full || drafts.get(id ?? '')));
    const records = loose.flatMap(({ full, partials }) => full ?? partials);
    const ids = records.flatMap((it) =>
      [it.id, it.variants?.[0]?.id].filter((id) => id !== undefined),
    );
    this.#variantOwners = await readVariantOwners(db, ids);
    await this.#loadSkuHolders(records.filter((record) => firstSku(record) !== undefined));
    await drafts.load([
      ...[...this.#variantOwners.values()].filter((id) => id !== null),
      ...[...this.#skuHolders.values()].flatMap((holders) => [...holders]),
      ...loose.flatMap(({ id, bySku, full, partials: [first] }) => {
        const record = full ?? first;
        return id && bySku && record?.name ? idBesideSku(id, record) : [];
      }),
    ]);
  }

  noteHolder(record: CleanRecord, productId: string): void {
    this.#addHolder(skuKey(record), productId);
  }

  byVariantId(record: CleanRecord): Target | undefined {
    for (const id of [record.variants?.[0]?.id, record.id]) {
      const product = this.#write.products.get(this.#variantOwners.get(id ?? '') ?? '');
      const variant = product?.variants.find((it) => it.id === id);
      if (product && variant) return { product, variant };
    }
    return undefined;
  }

  bySku(record: CleanRecord): Target[] {
    const sku = firstSku(record);
    if (sku === undefined) return [];
    const holders = new Set(this.#skuHolders.get(skuKey(record)));
    if (holders.size > 0 && record.name) {
      const own = scopedId(sku, record.seller);
      holders.add(own).add(idBesideSku(own, record));
    }
    return [...holders].flatMap((id) => {
      const product = this.#write.products.get(id);
      if (!product || sellerKey(product.seller) !== sellerKey(record.seller)) return [];
      const holding = product.variants.filter((variant) => variant.sku === sku);
      return holding.map((variant) => ({ product, variant }));
    });
  }

  async #loadSkuHolders(records: readonly CleanRecord[]): Promise<void> {
    if (records.length === 0) return;
    const distinct = [...new Map(records.map((record) => [skuKey(record), record])).values()];
    const sellers = sql.param(distinct.map(({ seller }) => sellerKey(seller)));
    const { rows } = await this.#write.db.execute<{ seller: string; sku: string; id: string }>(sql`
      select wanted.*, holder.id
      from unnest(${sellers}::text[], ${sql.param(distinct.map(firstSku))}::text[]) wanted(seller, sku),
      lateral (
        select product_id as id from ${variants} v
        where sku = wanted.sku
          and wanted.seller = (select seller from ${products} where id = v.product_id)
        limit ${MAX_HOLDERS_OF_SKU}
      ) holder`);
    for (const { seller, sku, id } of rows) this.#addHolder(`${seller}\0${sku}`, id);
  }

  #addHolder(key: string, productId: string): void {
    const holders = this.#skuHolders.get(key) ?? new Set();
    if (holders.size < MAX_HOLDERS_OF_SKU) this.#skuHolders.set(key, holders.add(productId));
  }
}
