import type { Value } from '#schema/rules/tree';

export interface IndexedValue extends Value {
  attributeId: string;
}

export type IndexedAttributes = readonly IndexedValue[];

export interface IndexedVariant {
  id: string;
  ordinal: number;
  /** The price in force, sale included, in major units. */
  price: number | null;
  /** Its own, beside those it shares with the product. No attribute id is in both. */
  attributes: IndexedAttributes;
}

/** A published product as listings see it. It has at least one variant, all published. */
export interface IndexedProduct {
  id: string;
  ordinal: number;
  /** That of its document. */
  version: number;
  /** `shelfOf` its first section. */
  shelf: number;
  /** Folded. */
  name: string;
  /** The sections that hold it directly. */
  sectionIds: readonly string[];
  /** Those that apply to every variant. */
  attributes: IndexedAttributes;
  variants: IndexedVariant[];
  /** What search reads, as written. Split it with `words`. */
  text: {
    name: string;
    description: string;
    /** Attribute values, which many products share. */
    labels: readonly string[];
    /** SKUs and barcodes, which few do. */
    codes: readonly string[];
  };
}
