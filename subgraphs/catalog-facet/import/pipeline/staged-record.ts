import {
  cleanAttributes,
  cleanImage,
  cleanPrice,
  cleanSlug,
  cleanStock,
  optionalText,
  type ProductEdit,
  type VariantEdit,
} from '../../products/product-edit.js';
import { scopedId } from '../../products/seller.js';
import { checkCount, cleanText, LIMITS } from '../../store/limits.js';
import type { NativeProduct, NativeVariant } from '../native-product.js';

/** A record within its limits, with its ids scoped to its seller. */
export interface StagedRecord extends Omit<ProductEdit, 'sectionIds'> {
  id?: string | undefined;
  partial?: true | undefined;
  sections?: string[][] | undefined;
}

export function stagedId(id: string | undefined, seller: string | undefined): string | undefined {
  const clean = optionalText(id, LIMITS.keyLength, 'id');
  return clean ? scopedId(clean, seller) : undefined;
}

function stagedVariant(variant: NativeVariant, seller: string | undefined): VariantEdit {
  return {
    id: stagedId(variant.id, seller),
    sku: optionalText(variant.sku, LIMITS.keyLength, 'sku'),
    barcode: optionalText(variant.barcode, LIMITS.keyLength, 'barcode'),
    price: cleanPrice(variant.price, 'price'),
    compareAtPrice: cleanPrice(variant.compareAtPrice, 'compare-at price'),
    currency: variant.currency,
    stock: cleanStock(variant.stock),
    image: cleanImage(variant.image),
    published: variant.published,
    attributes: variant.attributes && cleanAttributes(Object.entries(variant.attributes)),
  };
}

function stagedPath(path: readonly string[]): string[] {
  checkCount(path.length, LIMITS.sectionDepth, 'levels of sections');
  return path.map((name) => cleanText(name, LIMITS.labelLength, 'section name')).filter(Boolean);
}

/** Throws a Refusal that names the limit a record breaks. */
export function stagedRecord(
  product: NativeProduct,
  partial: boolean | undefined,
  importSeller: string | undefined,
): StagedRecord {
  const seller =
    importSeller ?? optionalText(product.seller, LIMITS.sellerLength, 'seller') ?? undefined;
  checkCount(product.variants?.length ?? 0, LIMITS.variants, 'variants');
  return {
    id: stagedId(product.id, seller),
    partial: partial || undefined,
    seller,
    slug: cleanSlug(product.slug),
    name: optionalText(product.name, LIMITS.nameLength, 'name') ?? undefined,
    description: optionalText(product.description, LIMITS.descriptionLength, 'description'),
    published: product.published,
    images: product.images?.flatMap((image) => cleanImage(image) ?? []),
    sections: product.sections?.map(stagedPath),
    attributes: product.attributes && cleanAttributes(Object.entries(product.attributes)),
    variants: product.variants?.map((variant) => stagedVariant(variant, seller)),
  };
}

export function firstSku({ variants }: StagedRecord): string | undefined {
  return variants?.find(({ sku }) => sku)?.sku ?? undefined;
}
