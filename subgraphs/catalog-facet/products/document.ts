import { FieldReader, FieldWriter, readText, writeText } from '../store/fields.js';
import { readAttribute, writeAttribute } from './attribute-field.js';
import type { StoredProduct, StoredVariant } from './stored-product.js';

// The order of the fields is a stored format. Another order needs another first field.
const FORMAT = '2';

/** The first format, which a product keeps until it next changes. */
const isJson = (document: string): boolean => document[0] === '{';

/** Equal products have equal documents. */
export function documentOf(product: StoredProduct): string {
  const out = new FieldWriter();
  out.verbatim(FORMAT);
  out.text(product.id);
  out.number(product.ordinal);
  out.text(product.slug);
  out.text(product.name);
  out.text(product.description);
  out.text(product.descriptionHtml);
  out.text(product.seller);
  out.json(product.unpublished);
  out.number(product.createdAtMs);
  out.list(product.images, writeText);
  out.list(product.sectionIds, writeText);
  out.list(product.attributes, writeAttribute);
  out.list(product.variants, writeVariant);
  return out.line();
}

function writeVariant(out: FieldWriter, variant: StoredVariant): void {
  out.text(variant.id);
  out.number(variant.ordinal);
  out.text(variant.sku);
  out.text(variant.barcode);
  out.text(variant.price);
  out.text(variant.compareAtPrice);
  out.number(variant.stock);
  out.text(variant.image);
  out.json(variant.unpublished);
  out.list(variant.attributes, writeAttribute);
}

export function parseProduct(document: string): StoredProduct {
  if (isJson(document)) return JSON.parse(document) as StoredProduct;
  const from = new FieldReader(document);
  if (from.verbatim() !== FORMAT) throw new Error('A product was stored by a later release.');
  return {
    id: from.key(),
    ordinal: from.number(),
    slug: from.key(),
    name: from.text(),
    description: from.text(),
    descriptionHtml: from.text(),
    seller: from.key(),
    unpublished: from.json(),
    createdAtMs: from.number(),
    images: from.list(readText),
    sectionIds: from.list(readText),
    attributes: from.list(readAttribute),
    variants: from.list(readVariant),
  };
}

function readVariant(from: FieldReader): StoredVariant {
  return {
    id: from.key(),
    ordinal: from.number(),
    sku: from.key(),
    barcode: from.key(),
    price: from.text(),
    compareAtPrice: from.text(),
    stock: from.number(),
    image: from.text(),
    unpublished: from.json(),
    attributes: from.list(readAttribute),
  };
}

/** What `documentOf` would make of a stored document's product. */
export function inCurrentFormat(document: string): string {
  return isJson(document) ? documentOf(parseProduct(document)) : document;
}
