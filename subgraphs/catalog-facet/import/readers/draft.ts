import type { Attributes, NativeProduct, NativeVariant } from '../native-product.js';

/** A price or a count as the file has it. What it means depends on the rest of its column. */
export interface Figure {
  column: string;
  value: string | number;
}

export interface DraftVariant extends Omit<NativeVariant, 'price' | 'compareAtPrice' | 'stock'> {
  price?: Figure | null;
  compareAtPrice?: Figure | null;
  stock?: Figure | number | null;
}

export interface DraftProduct extends Omit<NativeProduct, 'variants'> {
  variants?: DraftVariant[];
}

/** A product whose numbers are still text. */
export interface Draft {
  kind: 'draft';
  product: DraftProduct;
  partial?: boolean;
  /** Its attributes already have their types. */
  typed?: boolean;
}

/** What a rejected row is about, as far as that can be told. */
export interface Identity {
  id?: string;
  sku?: string;
}

/** Rejects one row, and lets the rest of the file through. */
export class RowProblem extends Error {}

export function quoted(value: unknown): string {
  const text = typeof value === 'string' ? value : String(JSON.stringify(value));
  return `"${text.length > 60 ? `${text.slice(0, 60)}…` : text}"`;
}

/** A name that is given twice makes a list. */
export function addAttribute(
  attributes: Attributes,
  name: string,
  value: Attributes[string] | undefined,
): void {
  if (name === '' || name === '__proto__' || value === undefined) return;
  if (value === '' || (Array.isArray(value) && value.length === 0)) return;
  const earlier = Object.hasOwn(attributes, name) ? attributes[name] : undefined;
  if (Array.isArray(earlier)) for (const each of [value].flat()) earlier.push(each);
  else if (earlier !== undefined) attributes[name] = [earlier, value].flat();
  else if (!Array.isArray(value)) attributes[name] = value;
  else attributes[name] = value.length === 1 ? (value[0] ?? '') : [...value];
}

/** The prices of a variant that may be on sale. */
export function salePrices(
  regular: Figure | null | undefined,
  sale: Figure | null | undefined,
): Pick<DraftVariant, 'price' | 'compareAtPrice'> {
  if (sale) return { price: sale, compareAtPrice: regular };
  return { price: regular, compareAtPrice: sale };
}
