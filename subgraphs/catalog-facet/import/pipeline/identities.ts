import { fold } from '#schema/text';
import { optionalText } from '../../products/product-edit.js';
import { scopedId } from '../../products/seller.js';
import { LIMITS } from '../../store/limits.js';
import { shortHash } from '../../store/short-hash.js';
import type { ProductRecord } from '../native-product.js';
import { type CleanRecord, cleanId, cleanRecord } from './clean-record.js';
import { KeyTable } from './key-table.js';

export interface Identity {
  /** Rows with one key are one product. Null for a row that stands alone. */
  readonly key: string | null;
  /** The product's id, or the one it would get from its SKU. Null for an update with neither. */
  readonly id: string | null;
  readonly bySku: boolean;
}

/** Says which product each row of one file belongs to. */
export class Identities {
  readonly #twins = new KeyTable();

  of({ product, partial }: ProductRecord, seller: string | undefined): Identity {
    const { name, variants } = product;
    const given = cleanId(product.id, seller) ?? cleanId(variants?.find((it) => it.id)?.id, seller);
    if (given) return { key: given, id: given, bySku: false };
    const sku = optionalText(variants?.find((it) => it.sku?.trim())?.sku, LIMITS.keyLength, 'sku');
    if (sku) {
      const id = scopedId(sku, seller);
      // A repeated SKU under another name is another product.
      return { key: partial ? null : `\0${id}\0${fold(name ?? '')}`, id, bySku: true };
    }
    if (partial || !name) return { key: null, id: null, bySku: false };
    const id = scopedId(this.#fromContent(cleanRecord(product, false, seller)), seller);
    return { key: id, id, bySku: false };
  }

  /** Leaves out prices and stock, so that a row whose price changes is still the same product. */
  #fromContent({ name, slug, sections, attributes, variants }: CleanRecord): string {
    const options = variants?.map((variant) => [variant.barcode ?? '', variant.attributes ?? []]);
    const values = attributes?.filter((it) => it[1].length > 0).map((it) => fold(`${it}`));
    const content = [name, slug ?? '', sections ?? [], values?.sort() ?? [], options ?? []];
    const stem = shortHash(fold(JSON.stringify(content)), 16);
    const occurrence = this.#twins.get(stem) + 1;
    this.#twins.set(stem, occurrence);
    return occurrence === 1 ? stem : `${stem}-${occurrence}`;
  }
}
