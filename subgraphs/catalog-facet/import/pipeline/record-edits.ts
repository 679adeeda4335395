import { canonicalDecimal, currencyDigits, fromMinor } from '#schema/money';
import { applyEdit, type EditMode } from '../../products/apply-edit.js';
import { matchVariants, optionsKey } from '../../products/match-variants.js';
import type { ProductEdit, VariantEdit } from '../../products/product-edit.js';
import type { StoredProduct, StoredVariant } from '../../products/stored-product.js';
import type { SectionDrafts } from '../../sections/section-drafts.js';
import { checkCount, LIMITS } from '../../store/limits.js';
import { Refusal } from '../../store/refusal.js';
import type { CleanRecord } from './clean-record.js';

const MERGE: EditMode = { attributes: 'merge', variants: 'merge' };

/** Turns records into new states of a product, within one write. */
export class RecordEditor {
  readonly #sections: SectionDrafts;
  readonly #currency: string;
  readonly #digits: number;
  readonly #warn: (reason: string) => void;

  constructor(sections: SectionDrafts, currency: string, warn: (reason: string) => void) {
    this.#sections = sections;
    this.#currency = currency;
    this.#digits = currencyDigits(currency);
    this.#warn = warn;
  }

  /** What a full record leaves out is cleared, but for what other files or admins keep up. */
  replace(
    id: string,
    record: CleanRecord,
    stored: StoredProduct | null,
    keepOtherVariants: boolean,
  ): StoredProduct {
    const edit = this.#edit(record);
    if (stored) {
      edit.description ??= null;
      edit.images ??= [];
      edit.sectionIds ??= [];
      edit.attributes ??= [];
      for (const variant of edit.variants ?? []) {
        variant.sku ??= null;
        variant.barcode ??= null;
        variant.image ??= null;
        variant.attributes ??= [];
        if (variant.price !== undefined) variant.compareAtPrice ??= null;
      }
    }
    const variants = keepOtherVariants ? 'merge' : 'replace';
    return applyEdit(id, edit, stored, { attributes: 'replace', variants });
  }

  /** Changes only what the record names. */
  update(product: StoredProduct, record: CleanRecord): StoredProduct {
    const edit = this.#edit(record);
    edit.variants &&= aimedAtVariants(product, edit.variants);
    return applyEdit(product.id, edit, product, MERGE);
  }

  /** For a row that stands for one variant: among several, it does not speak for the product. */
  updateVariant(product: StoredProduct, { id }: StoredVariant, record: CleanRecord): StoredProduct {
    const [first, ...others] = record.variants ?? [];
    const variant = { ...first, id };
    if (product.variants.length === 1) {
      return this.update(product, { ...record, variants: [variant, ...others] });
    }
    variant.published ??= record.published;
    if (record.partial) variant.attributes ??= record.attributes;
    return this.update(product, { variants: [variant, ...others] });
  }

  #edit(record: CleanRecord): ProductEdit {
    const { slug, name, description, seller, published, attributes, variants } = record;
    const images = record.images?.[1] ? [...new Set(record.images)] : record.images;
    checkCount(images?.length ?? 0, LIMITS.images, 'images');
    checkCount(attributes?.length ?? 0, LIMITS.attributes, 'attributes');
    for (const variant of variants ?? []) this.#settlePrices(variant);
    const sectionIds = record.sections && this.#sectionIds(record.sections);
    return { slug, name, description, seller, published, images, sectionIds, attributes, variants };
  }

  #sectionIds(paths: readonly string[][]): string[] {
    if (paths.length > LIMITS.sectionsOfProduct) {
      checkCount(new Set(paths.map(String)).size, LIMITS.sectionsOfProduct, 'sections');
    }
    const ids = paths.map((path) => this.#sections.ensurePath(path));
    return ids.filter((id, at): id is string => id !== null && ids.indexOf(id) === at);
  }

  #settlePrices(variant: VariantEdit): void {
    const { currency = this.#currency, price, compareAtPrice } = variant;
    if (currency === this.#currency) {
      variant.price &&= this.#rounded(variant.price);
      variant.compareAtPrice &&= this.#rounded(variant.compareAtPrice);
    } else if (price ?? compareAtPrice) {
      const amount = `${price ?? compareAtPrice} ${currency}`;
      this.#warn(`The price ${amount} was left out: the shop's currency is ${this.#currency}.`);
      variant.price = variant.compareAtPrice = undefined;
    }
  }

  /** Half up, to what the currency can charge. */
  #rounded(price: string): string {
    const end = price.indexOf('.') + 1 + this.#digits;
    if (end === this.#digits || end >= price.length) return price;
    const minor = Number(price.slice(0, end).replace('.', '')) + Number(price.charAt(end) >= '5');
    const { amount } = fromMinor(minor, this.#currency);
    this.#warn(`The price ${price} was rounded to ${amount} ${this.#currency}.`);
    return canonicalDecimal(amount) ?? amount;
  }
}

const isBare = (variant: VariantEdit | StoredVariant) => !variant.sku && optionsKey(variant) === '';

/** Rows that nothing tells apart can only mean such variants in the order they stand. */
function inOrder({ id, variants }: StoredProduct, edits: readonly VariantEdit[]): VariantEdit[] {
  if (edits.every((edit) => edit.id || !isBare(edit))) return [...edits];
  const bare = variants.filter(isBare);
  if (bare.length === 0) {
    throw new Refusal(
      'AMBIGUOUS',
      `Product ${id} has several rows: give each a variant id or SKU.`,
    );
  }
  return edits.map((edit) => (edit.id || !isBare(edit) ? edit : { ...edit, id: bare.shift()?.id }));
}

/** A row of a price list may name only the product. It then means the variants that exist. */
function aimedAtVariants(product: StoredProduct, edits: readonly VariantEdit[]): VariantEdit[] {
  const [edit] = edits;
  if (edits.length > 1) return inOrder(product, edits);
  if (!edit || edit.id || optionsKey(edit) !== '') return [...edits];
  if (edit.sku && matchVariants(product, edits, false)[0]) return [edit];
  const { id, variants } = product;
  if (variants.length > 1 && edit.sku) {
    throw new Refusal('NOT_FOUND', `No single variant of product ${id} has the SKU ${edit.sku}.`);
  }
  if (variants.length > 1 && (typeof edit.stock === 'number' || edit.barcode)) {
    const message = `Product ${id} has ${variants.length} variants: name one by its id or SKU.`;
    throw new Refusal('AMBIGUOUS', message);
  }
  const { sku, barcode, stock, ...forAll } = edit;
  return variants.map((variant) => ({ ...(variants.length > 1 ? forAll : edit), id: variant.id }));
}
