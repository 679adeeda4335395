import type { AttributeValue } from '../import/native-product.js';

/**
 * As written, with at least one value. No two in a list have the same folded name. Products may
 * share one, so it is never changed.
 */
export type StoredAttribute = readonly [name: string, values: readonly AttributeValue[]];

export interface StoredVariant {
  id: string;
  /** Counts from 0. It belongs to one variant of one product for ever. */
  ordinal: number;
  sku?: string | undefined;
  barcode?: string | undefined;
  /** A canonical decimal in major units. Absent when the variant cannot be ordered. */
  price?: string | undefined;
  compareAtPrice?: string | undefined;
  /** The last figure imported. What can be ordered now is known to the order subgraph alone. */
  stock?: number | undefined;
  image?: string | undefined;
  unpublished?: true | undefined;
  attributes: StoredAttribute[];
}

export interface StoredProduct {
  id: string;
  /** Counts from 0 in order of creation. It belongs to this id for ever, even after deletion. */
  ordinal: number;
  slug: string;
  name: string;
  /** Plain text. */
  description?: string | undefined;
  /** Sanitised. Present only when the description came with markup. */
  descriptionHtml?: string | undefined;
  seller?: string | undefined;
  unpublished?: true | undefined;
  createdAtMs: number;
  images: string[];
  /** May name a section that has since been deleted: skip those. */
  sectionIds: string[];
  attributes: StoredAttribute[];
  /** Never empty. */
  variants: StoredVariant[];
}

/** Whether shoppers and partners can see the product. They see only its published variants. */
export function isPublished(product: StoredProduct): boolean {
  return !product.unpublished && product.variants.some((variant) => !variant.unpublished);
}

export function variantName(product: StoredProduct, variant: StoredVariant): string {
  if (variant.attributes.length === 0) return product.name;
  const options = variant.attributes.map(([, values]) => values.join(', '));
  return `${product.name} (${options.join(' / ')})`;
}
