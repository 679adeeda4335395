import type { StoredProduct } from '../products/stored-product.js';
import type { AttributeModel } from './attribute-model.js';

/** Folded names that hold a brand, the likeliest first. */
export const BRAND_ATTRIBUTES = ['brand', 'vendor', 'manufacturer', 'бренд', 'производитель'];

export function brandOf(product: StoredProduct, model: AttributeModel): string | null {
  const attributes = model.ofProduct(product);
  const id = BRAND_ATTRIBUTES.find((name) => attributes.has(name));
  return (id && attributes.get(id)?.[0]?.label) ?? null;
}
