import { setImmediate } from 'node:timers/promises';
import { stringify } from 'csv-stringify/sync';
import { inChunks } from '#platform/chunks';
import { ClientError } from '#platform/errors';
import { remember } from '#platform/remember';
import type { Attributes, NativeProduct } from '../import/native-product.js';
import {
  EXPORTED_COLUMNS,
  type ExportedField,
  PRODUCT_ATTRIBUTE,
  VARIANT_ATTRIBUTE,
  writeSections,
  writeValues,
} from '../import/readers/formats/exported.js';
import { guardFormula } from '../import/readers/tables/formula-guard.js';
import { MAX_COLUMNS } from '../import/readers/tables/table-format.js';

const FIELDS = Object.keys(EXPORTED_COLUMNS) as ExportedField[];
/** Requests are answered in between. */
const PRODUCTS_AT_ONCE = 100;
const NEGATIVE_NUMBER = /^-\d+(?:\.\d+)?$/;

/** A row for each variant. The catalog is read twice, since the header names every attribute. */
export async function* writeCsv(
  pages: () => AsyncIterable<NativeProduct[]>,
): AsyncGenerator<string> {
  const columns = await attributeColumns(pages());
  if (FIELDS.length + columns.size > MAX_COLUMNS) {
    throw new ClientError(
      'LIMIT_EXCEEDED',
      `This takes over ${MAX_COLUMNS} columns. Export JSON Lines.`,
    );
  }
  // Without the byte order mark, Excel does not take the file for UTF-8.
  yield `\uFEFF${toText([[...Object.values(EXPORTED_COLUMNS), ...columns.keys()]])}`;
  for await (const page of pages()) {
    for (const products of inChunks(page, PRODUCTS_AT_ONCE)) {
      yield toText(products.flatMap((product) => toRows(product, columns)));
      await setImmediate();
    }
  }
}

/** The place of each attribute's heading. */
async function attributeColumns(
  pages: AsyncIterable<NativeProduct[]>,
): Promise<Map<string, number>> {
  const columns = new Map<string, number>();
  const add = (prefix: string, attributes: Attributes = {}) => {
    for (const name of Object.keys(attributes))
      remember(columns, prefix + name, () => columns.size);
  };
  for await (const page of pages) {
    for (const { attributes, variants = [] } of page) {
      add(PRODUCT_ATTRIBUTE, attributes);
      for (const variant of variants) add(VARIANT_ATTRIBUTE, variant.attributes);
    }
  }
  return columns;
}

function attributeCells(
  prefix: string,
  attributes: Attributes | undefined,
  columns: Map<string, number>,
) {
  return Object.entries(attributes ?? {}).map(([name, values]) => {
    const heading = prefix + name;
    const place = columns.get(heading);
    if (place === undefined) throw new Error('The catalog gained an attribute during the export.');
    return { heading, place, text: writeValues(values) };
  });
}

function toRows(product: NativeProduct, columns: Map<string, number>): string[][] {
  const shared = attributeCells(PRODUCT_ATTRIBUTE, product.attributes, columns);
  const sections = writeSections(product.sections ?? []);
  const images = writeValues(product.images ?? []);
  return (product.variants ?? []).map((variant) => {
    const attributes = [
      ...shared,
      ...attributeCells(VARIANT_ATTRIBUTE, variant.attributes, columns),
    ];
    const cells = Array<string>(columns.size).fill('');
    for (const { place, text } of attributes) cells[place] = text;
    const inOrder = attributes.every(({ place }, at) => place > (attributes[at - 1]?.place ?? -1));
    const cellOf = {
      id: product.id,
      slug: product.slug,
      name: product.name,
      description: product.description,
      published: product.published,
      seller: product.seller,
      sections,
      images,
      variantId: variant.id,
      sku: variant.sku,
      barcode: variant.barcode,
      price: variant.price,
      compareAtPrice: variant.compareAtPrice,
      currency: variant.currency,
      stock: variant.stock,
      variantImage: variant.image,
      variantPublished: variant.published,
      attributeOrder: inOrder ? '' : writeValues(attributes.map(({ heading }) => heading)),
    };
    return [...FIELDS.map((field) => String(cellOf[field] ?? '')), ...cells];
  });
}

function toText(rows: string[][]): string {
  const guarded = (cell: string): string =>
    cell === '' || NEGATIVE_NUMBER.test(cell) ? cell : guardFormula(cell);
  return stringify(
    rows.map((row) => row.map(guarded)),
    {
      record_delimiter: 'windows',
      // A spreadsheet set to split at semicolons or tabs must not find a formula after one.
      quoted_match: /[;\t\r\n]/,
    },
  );
}
