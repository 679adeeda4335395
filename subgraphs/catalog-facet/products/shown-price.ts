import type { StoredVariant } from './stored-product.js';

/** A sale counts only while it is below the catalog price, which is also how orders charge. */
export function shownPrice(variant: StoredVariant, sale: string | undefined): string | undefined {
  return sale !== undefined && Number(sale) < Number(variant.price) ? sale : variant.price;
}

export function shownCompareAtPrice(
  variant: StoredVariant,
  sale: string | undefined,
): string | undefined {
  return shownPrice(variant, sale) === variant.price ? variant.compareAtPrice : variant.price;
}
