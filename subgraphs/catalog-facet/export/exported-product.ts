import type { Attributes, NativeProduct } from '../import/native-product.js';
import type { StoredAttribute, StoredProduct } from '../products/stored-product.js';
import type { Structure } from '../store/structure.js';

function toAttributes(stored: StoredAttribute[]): Attributes {
  return Object.fromEntries(
    stored.map(([name, values]) => [name, values.length === 1 ? (values[0] ?? '') : [...values]]),
  );
}

/** The record that imports as this product. */
export function toNative(product: StoredProduct, structure: Structure): NativeProduct {
  const currency = structure.currencyIsSet ? structure.currency : undefined;
  return {
    id: product.id,
    slug: product.slug,
    name: product.name,
    description: product.descriptionHtml ?? product.description,
    published: !product.unpublished,
    seller: product.seller,
    sections: product.sectionIds
      .flatMap((id) => structure.tree.byId(id) ?? [])
      .map((section) => section.breadcrumbs.map(({ name }) => name)),
    images: product.images,
    attributes: toAttributes(product.attributes),
    variants: product.variants.map((variant) => ({
      id: variant.id,
      sku: variant.sku,
      barcode: variant.barcode,
      price: variant.price,
      compareAtPrice: variant.compareAtPrice,
      currency,
      stock: variant.stock,
      image: variant.image,
      published: !variant.unpublished,
      attributes: toAttributes(variant.attributes),
    })),
  };
}
