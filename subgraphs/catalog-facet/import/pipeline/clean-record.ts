import { cleanAttributes } from '../../products/clean-attributes.js';
import {
  cleanImage,
  cleanPrice,
  cleanSlug,
  cleanStock,
  optionalText,
  type ProductEdit,
  type VariantEdit,
} from '../../products/product-edit.js';
import { scopedId } from '../../products/seller.js';
import type { StoredAttribute } from '../../products/stored-product.js';
import { checkCount, cleanText, LIMITS } from '../../store/limits.js';
import type { NativeProduct, NativeVariant } from '../native-product.js';

/** A record within its limits, with its ids scoped to its seller. */
export interface CleanRecord extends Omit<ProductEdit, 'sectionIds' | 'seller'> {
  seller?: string | undefined;
  id?: string | undefined;
  partial?: true | undefined;
  sections?: string[][] | undefined;
  /** An image was left out, for an address that is not safe. */
  lostImage?: true | undefined;
}

export function cleanId(id: string | undefined, seller: string | undefined): string | undefined {
  const clean = optionalText(id, LIMITS.keyLength, 'id');
  return clean ? scopedId(clean, seller) : undefined;
}

/** The import's seller, else the product's own. */
export function sellerOf(product: NativeProduct, ofImport: string | undefined): string | undefined {
  return ofImport ?? optionalText(product.seller, LIMITS.sellerLength, 'seller') ?? undefined;
}

function attributesOf({
  attributes,
}: NativeProduct | NativeVariant): StoredAttribute[] | undefined {
  return attributes && cleanAttributes(Object.keys(attributes), Object.values(attributes));
}

function cleanVariant(variant: NativeVariant, seller: string | undefined): VariantEdit {
  return {
    id: cleanId(variant.id, seller),
    sku: optionalText(variant.sku, LIMITS.keyLength, 'sku'),
    barcode: optionalText(variant.barcode, LIMITS.keyLength, 'barcode'),
    price: cleanPrice(variant.price, 'price'),
    compareAtPrice: cleanPrice(variant.compareAtPrice, 'compare-at price'),
    currency: variant.currency,
    stock: cleanStock(variant.stock),
    image: cleanImage(variant.image),
    published: variant.published,
    attributes: attributesOf(variant),
  };
}

function cleanPath(path: readonly string[]): string[] {
  checkCount(path.length, LIMITS.sectionDepth, 'levels of sections');
  return path.map((name) => cleanText(name, LIMITS.labelLength, 'section name')).filter(Boolean);
}

/** Throws a Refusal that names the limit a record breaks. */
export function cleanRecord(
  product: NativeProduct,
  partial: boolean | undefined,
  seller: string | undefined,
): CleanRecord {
  checkCount(product.variants?.length ?? 0, LIMITS.variants, 'variants');
  const images = product.images?.map(cleanImage).filter((image) => typeof image === 'string');
  return {
    id: cleanId(product.id, seller),
    partial: partial || undefined,
    seller,
    slug: cleanSlug(product.slug),
    name: optionalText(product.name, LIMITS.nameLength, 'name') ?? undefined,
    description: optionalText(product.description, LIMITS.descriptionLength, 'description'),
    published: product.published,
    images,
    lostImage: images?.length !== product.images?.length || undefined,
    sections: product.sections?.map(cleanPath),
    attributes: attributesOf(product),
    variants: product.variants?.map((variant) => cleanVariant(variant, seller)),
  };
}

export function firstSku({ variants }: CleanRecord): string | undefined {
  return variants?.find(({ sku }) => sku)?.sku ?? undefined;
}
