import { readAttribute, writeAttribute } from '../../products/attribute-field.js';
import type { VariantEdit } from '../../products/product-edit.js';
import { type FieldReader, type FieldWriter, readText, writeText } from '../../store/fields.js';
import type { CleanRecord } from './clean-record.js';

/** So that a field added to a record cannot be forgotten here. */
type EveryField<Fields> = { [Name in keyof Required<Fields>]: Fields[Name] };

const writePath = (out: FieldWriter, path: string[]): void => out.list(path, writeText);
const readPath = (from: FieldReader): string[] => from.list(readText);

export function writeRecord(out: FieldWriter, record: CleanRecord): void {
  out.text(record.id);
  out.json(record.partial);
  out.text(record.seller);
  out.text(record.slug);
  out.text(record.name);
  out.text(record.description);
  out.json(record.published);
  out.list(record.images, writeText);
  out.json(record.lostImage);
  out.list(record.sections, writePath);
  out.list(record.attributes, writeAttribute);
  out.list(record.variants, writeVariant);
}

function writeVariant(out: FieldWriter, variant: VariantEdit): void {
  out.text(variant.id);
  out.text(variant.sku);
  out.text(variant.barcode);
  out.text(variant.price);
  out.text(variant.compareAtPrice);
  out.text(variant.currency);
  out.number(variant.stock);
  out.text(variant.image);
  out.json(variant.published);
  out.list(variant.attributes, writeAttribute);
}

export function readRecord(from: FieldReader): EveryField<CleanRecord> {
  return {
    id: from.text(),
    partial: from.json(),
    seller: from.text(),
    slug: from.text(),
    name: from.text(),
    description: from.text(),
    published: from.json(),
    images: from.optionalList(readText),
    lostImage: from.json(),
    sections: from.optionalList(readPath),
    attributes: from.optionalList(readAttribute),
    variants: from.optionalList(readVariant),
  };
}

function readVariant(from: FieldReader): EveryField<VariantEdit> {
  return {
    id: from.text(),
    sku: from.text(),
    barcode: from.text(),
    price: from.text(),
    compareAtPrice: from.text(),
    currency: from.text(),
    stock: from.number(),
    image: from.text(),
    published: from.json(),
    attributes: from.optionalList(readAttribute),
  };
}
