export type AttributeValue = string | number | boolean;
export type Attributes = Record<string, AttributeValue | AttributeValue[]>;

/** Null clears a field. An absent price or stock is left alone, as all is in a partial record. */
export interface NativeVariant {
  id?: string;
  sku?: string | null;
  barcode?: string | null;
  /** A plain decimal, such as `129.90`. */
  price?: string | null;
  compareAtPrice?: string | null;
  /** The ISO code that the file gives for this price. */
  currency?: string;
  stock?: number | null;
  image?: string | null;
  published?: boolean;
  attributes?: Attributes;
}

/** What every reader yields. Records that share an id are one product, wherever they stand. */
export interface NativeProduct {
  id?: string;
  slug?: string;
  name?: string;
  description?: string | null;
  published?: boolean;
  seller?: string;
  images?: string[];
  /** Each is a path of section names, from the root. */
  sections?: string[][];
  attributes?: Attributes;
  variants?: NativeVariant[];
}

export interface ProductRecord {
  kind: 'product';
  file?: string;
  line: number;
  product: NativeProduct;
  /** Like a row of a price list, it only updates what it names. */
  partial?: boolean;
  /** The product's JSON, for `parseNative`. If it was skimmed, `product` holds only its id. */
  json?: string;
}

export type ReadRecord =
  | ProductRecord
  /** Its product's id or its SKU, when known, keeps `--replace` from removing the product. */
  | { kind: 'rejected'; file?: string; line: number; reason: string; id?: string; sku?: string }
  | { kind: 'note'; message: string };
