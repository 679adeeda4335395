import { canonicalDecimal } from '#schema/money';
import { fold, isSlug, slugify } from '#schema/text';
import { cleanText, LIMITS } from '../store/limits.js';
import { Refusal } from '../store/refusal.js';
import type { StoredAttribute } from './stored-product.js';

type Optional<Fields> = { [Name in keyof Fields]?: Fields[Name] | undefined };

/** An absent field is left alone, and null clears it. So does an attribute with no values. */
export type VariantEdit = Optional<{
  id: string;
  sku: string | null;
  barcode: string | null;
  price: string | null;
  compareAtPrice: string | null;
  currency: string;
  stock: number | null;
  image: string | null;
  published: boolean;
  attributes: StoredAttribute[];
}>;

export type ProductEdit = Optional<{
  slug: string;
  name: string;
  description: string | null;
  seller: string | null;
  published: boolean;
  images: string[];
  sectionIds: string[];
  attributes: StoredAttribute[];
  variants: VariantEdit[];
}>;

const MAX_STOCK = 1_000_000_000;
const MAX_PRICE = 1e12;
const PLAIN_PRICE = /^([1-9]\d{0,11})(?:\.0+|(\.\d{0,20}[1-9])0*)?$/;
const SCHEME = /^[^/?#]*:/;
const SAFE_SCHEME = /^(?:https?:|data:image\/)/i;

type Written = string | null | undefined;

/** Empty text clears a field, as null does. */
export function optionalText(text: Written, maxLength: number, field: string): Written {
  return typeof text === 'string' ? cleanText(text, maxLength, field) || null : text;
}

export function cleanSlug(written: Written): string | undefined {
  if (!written) return undefined;
  const folded = fold(written);
  return (
    cleanText(isSlug(folded) ? folded : slugify(folded), LIMITS.slugLength, 'slug') || undefined
  );
}

/** Null for an address that could run a script, or that no browser would load as a picture. */
export function cleanImage(written: Written): Written {
  const address = optionalText(written, LIMITS.addressLength, 'image');
  return address && !SAFE_SCHEME.test(address) && SCHEME.test(address) ? null : address;
}

export function cleanPrice(written: Written, field: string): Written {
  if (typeof written !== 'string') return written;
  const plain = PLAIN_PRICE.exec(written);
  if (plain) return `${plain[1]}${plain[2] ?? ''}`;
  const price = canonicalDecimal(written);
  if (price !== null && Number(price) >= 0 && Number(price) < MAX_PRICE) return price;
  const message = `The ${field} must be a decimal from 0 to under a trillion, not ${written.slice(0, 40)}.`;
  throw new Refusal('INVALID_PRICE', message, field);
}

/** Shops export negative stock for back orders, and fractions for goods sold by weight. */
export function cleanStock(stock: number | null | undefined): number | null | undefined {
  return typeof stock === 'number'
    ? Math.min(Math.max(Math.floor(stock) || 0, 0), MAX_STOCK)
    : stock;
}
