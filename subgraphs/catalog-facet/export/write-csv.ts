import { setImmediate } from 'node:timers/promises';
import { stringify } from 'csv-stringify/sync';
import { ClientError } from '#platform/errors';
import type { Attributes, NativeProduct, NativeVariant } from '../import/native-product.js';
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
  const columns = new Map<string, number>();
  for await (const page of pages()) {
    for (const product of page) {
      for (const variant of product.variants ?? []) {
        for (const [heading] of attributeCells(product, variant)) {
          if (!columns.has(heading)) columns.set(heading, columns.size);
        }
      }
    }
  }
  if (FIELDS.length + columns.size > MAX_COLUMNS) {
    throw new ClientError(
      'LIMIT_EXCEEDED',
      `This takes over ${MAX_COLUMNS} columns. Export JSON Lines.`,
    );
  }
  // Without the byte order mark, Excel does not take the file for UTF-8.
  yield `\uFEFF${toText([[...Object.values(EXPORTED_COLUMNS), ...columns.keys()]])}`;
  for await (const page of pages()) {
    for (let at = 0; at < page.length; at += PRODUCTS_AT_ONCE) {
      const products = page.slice(at, at + PRODUCTS_AT_ONCE);
      yield toText(
        products.flatMap((product) =>
          (product.variants ?? []).map((variant) => toRow(product, variant, columns)),
        ),
      );
      await setImmediate();
    }
  }
}

function attributeCells(
  product: NativeProduct,
  variant: NativeVariant,
): [string, Attributes[string]][] {
  const named = (prefix: string, attributes: Attributes = {}): [string, Attributes[string]][] =>
    Object.entries(attributes).map(([name, values]) => [prefix + name, values]);
  return [
    ...named(PRODUCT_ATTRIBUTE, product.attributes),
    ...named(VARIANT_ATTRIBUTE, variant.attributes),
  ];
}

function toRow(
  product: NativeProduct,
  variant: NativeVariant,
  columns: Map<string, number>,
): string[] {
  const cells = Array<string>(columns.size).fill('');
  const attributes = attributeCells(product, variant);
  const places = attributes.map(([heading, values]) => {
    const place = columns.get(heading);
    if (place === undefined) throw new Error('The catalog gained an attribute during the export.');
    cells[place] = writeValues(values);
    return place;
  });
  const inOrder = places.every((place, at) => place > (places[at - 1] ?? -1));
  const cellOf = {
    id: product.id,
    slug: product.slug,
    name: product.name,
    description: product.description,
    published: product.published,
    seller: product.seller,
    sections: writeSections(product.sections ?? []),
    images: writeValues(product.images ?? []),
    variantId: variant.id,
    sku: variant.sku,
    barcode: variant.barcode,
    price: variant.price,
    compareAtPrice: variant.compareAtPrice,
    currency: variant.currency,
    stock: variant.stock,
    variantImage: variant.image,
    variantPublished: variant.published,
    attributeOrder: inOrder ? '' : writeValues(attributes.map(([heading]) => heading)),
  };
  return [...FIELDS.map((field) => String(cellOf[field] ?? '')), ...cells];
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
