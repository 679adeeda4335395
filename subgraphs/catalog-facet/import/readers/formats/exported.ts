import type { Attributes, AttributeValue } from '../../native-product.js';
import { addAttribute, type Draft } from '../draft.js';
import type { Row } from '../tables/row.js';
import type { TableFormat } from '../tables/table-format.js';

/** The columns of `storegraph export`, which has a row for each variant. */
export const EXPORTED_COLUMNS = {
  id: 'id',
  slug: 'slug',
  name: 'name',
  description: 'description',
  published: 'published',
  seller: 'seller',
  sections: 'sections',
  images: 'images',
  variantId: 'variant_id',
  sku: 'sku',
  barcode: 'barcode',
  price: 'price',
  compareAtPrice: 'compare_at_price',
  currency: 'currency',
  stock: 'stock',
  variantImage: 'variant_image',
  variantPublished: 'variant_published',
  /** Filled only where a row's attributes are not in the order of their columns. */
  attributeOrder: 'attribute_order',
};
export type ExportedField = keyof typeof EXPORTED_COLUMNS;

export const PRODUCT_ATTRIBUTE = 'attribute:';
export const VARIANT_ATTRIBUTE = 'option:';

export const exported: TableFormat<ExportedField> = {
  name: 'Storegraph CSV',
  fields: Object.fromEntries(
    Object.entries(EXPORTED_COLUMNS).map(([field, heading]) => [
      field,
      heading.replaceAll('_', ''),
    ]),
  ) as Record<ExportedField, string>,
  recognises: (keys) => keys.has('variantid') && keys.has('variantpublished'),
  open: () => ({
    decimalPoint: true,
    read: readRow,
    identify: (row) => row.identity(['id'], 'sku'),
  }),
};

const escaped = (text: string): string => text.replace(/[\\|>]/g, '\\$&');
const unescaped = (text: string): string => text.trim().replace(/\\(.)/gs, '$1');

function splitEscaped(text: string, separator: '|' | '>'): string[] {
  const parts = [''];
  for (const piece of text.match(/\\.?|[|>]|[^\\|>]+/gs) ?? []) {
    if (piece === separator) parts.push('');
    else parts[parts.length - 1] += piece;
  }
  return parts.filter((part) => part.trim() !== '');
}

function readValue(written: string): AttributeValue {
  const text = written.trim();
  if (/^(?:true|false)$/i.test(text)) return text.toLowerCase() === 'true';
  return String(Number(text)) === text && Number.isFinite(Number(text))
    ? Number(text)
    : unescaped(text);
}

/** Text that would be read back as a number or a flag starts with a backslash. */
export function writeValues(values: Attributes[string]): string {
  const write = (value: AttributeValue): string => {
    if (typeof value !== 'string') return String(value);
    return typeof readValue(value) === 'string' ? escaped(value) : `\\${value}`;
  };
  return Array.isArray(values) ? values.map(write).join('|') : write(values);
}

export function writeSections(paths: string[][]): string {
  return paths.map((path) => path.map(escaped).join(' > ')).join(' | ');
}

function readRow(row: Row<ExportedField>): Draft {
  const ofProduct: Attributes = {};
  const ofVariant: Attributes = {};
  const order = splitEscaped(row.text('attributeOrder'), '|').map(unescaped);
  const filled = row.layout.attributes.filter(({ index }) => row.at(index) !== '');
  filled.sort((a, b) => order.indexOf(a.name) - order.indexOf(b.name));
  for (const { index, name } of filled) {
    const prefix =
      [PRODUCT_ATTRIBUTE, VARIANT_ATTRIBUTE].find((each) => name.toLowerCase().startsWith(each)) ??
      '';
    const values = splitEscaped(row.at(index), '|').map(readValue);
    addAttribute(
      prefix === VARIANT_ATTRIBUTE ? ofVariant : ofProduct,
      name.slice(prefix.length).trim(),
      values,
    );
  }
  const variant = {
    id: row.code('variantId') ?? undefined,
    sku: row.nullable('sku'),
    barcode: row.nullable('barcode'),
    price: row.figure('price'),
    compareAtPrice: row.figure('compareAtPrice'),
    currency: row.text('currency') || undefined,
    stock: row.figure('stock'),
    image: row.nullable('variantImage'),
    published: row.flag('variantPublished'),
    attributes: ofVariant,
  };
  const product = {
    id: row.code('id') ?? undefined,
    slug: row.text('slug') || undefined,
    name: row.text('name') || undefined,
    description: row.text('description') || undefined,
    published: row.flag('published'),
    seller: row.text('seller') || undefined,
    sections: splitEscaped(row.text('sections'), '|').map((path) =>
      splitEscaped(path, '>').map(unescaped),
    ),
    images: splitEscaped(row.text('images'), '|').map(unescaped),
    attributes: ofProduct,
    variants: [variant],
  };
  return { kind: 'draft', typed: true, product };
}
