import { fold } from '#schema/text';
import type { Attributes } from '../../native-product.js';
import {
  addAttribute,
  type Draft,
  type DraftProduct,
  type DraftVariant,
  type Identity,
  RowProblem,
} from '../draft.js';
import type { Reader } from '../read-items.js';
import type { Scratch, ScratchMap } from '../scratch.js';
import type { Row } from '../tables/row.js';
import type { TableFormat } from '../tables/table-format.js';
import type { Notes } from '../values/notes.js';
import { sectionPaths, split } from '../values/words.js';

// Shopify renamed its columns in 2024. Both sets are in use.
const fields = {
  id: 'handle urlhandle',
  name: 'title',
  description: 'bodyhtml description',
  brand: 'vendor',
  sections: 'productcategory standardizedproducttype standardproducttype category',
  type: 'type customproducttype',
  collection: 'collection',
  tags: 'tags',
  published: 'published publishedononlinestore',
  status: 'status',
  optionNames: /^option\dname$/,
  optionValues: /^option\dvalue$/,
  sku: 'variantsku sku',
  barcode: 'variantbarcode variantbarcodes barcode barcodes',
  price: 'variantprice price',
  compareAtPrice: 'variantcompareatprice compareatprice',
  tracker: 'variantinventorytracker inventorytracker',
  stock: 'variantinventoryqty inventoryquantity',
  policy: 'variantinventorypolicy continuesellingwhenoutofstock',
  images: 'imagesrc productimageurl',
  variantImage: 'variantimage variantimageurl',
};
type ShopifyRow = Row<keyof typeof fields>;

const METAFIELD = /^(.+?) ?[(（](?:product\.)?metafields\.[^)）]*[)）]$/i;
const BARE_METAFIELD = /^(?:product\.metafields\.|metafield: ?)[\w-]+\.([\w-]+)/i;
const GOOGLE_ATTRIBUTE = /^google shopping ?\/ ?(gender|age group|condition)$/i;

export const shopify: TableFormat<keyof typeof fields> = {
  name: 'Shopify CSV',
  fields,
  recognises: (keys) =>
    (keys.has('handle') || keys.has('urlhandle')) &&
    ['option1value', 'variantprice', 'variantsku', 'bodyhtml', 'imagesrc', 'productimageurl'].some(
      (key) => keys.has(key),
    ),
  attributeName: (heading) =>
    (METAFIELD.exec(heading) ??
      BARE_METAFIELD.exec(heading) ??
      GOOGLE_ATTRIBUTE.exec(heading))?.[1],
  missed: /^(?:variant grams|weight value)/i,
  open: (_, scratch) => new ShopifyReader(scratch),
};

class ShopifyReader implements Reader<ShopifyRow> {
  readonly decimalPoint = true;
  /** Only a product's first row names its options. */
  #last = { handle: '', names: [] as string[] };
  /** The same for products whose rows stand apart, as they do in a sorted sheet. */
  readonly #scattered: ScratchMap<string[]>;

  constructor(scratch: Scratch) {
    this.#scattered = scratch.map();
  }

  read(row: ShopifyRow, notes: Notes): Draft {
    // Shopify keeps handles in lower case.
    const id = row.code('id')?.normalize('NFKC').toLowerCase();
    if (!id) throw new RowProblem('It has no handle.');
    const names = this.#optionNames(row, id);
    const isVariant =
      row.texts('optionValues').length > 0 || row.text('price') !== '' || row.text('sku') !== '';
    const product: DraftProduct = row.text('name') ? describe(row, id, names) : {};
    product.id = id;
    if (row.layout.has('images')) product.images = row.texts('images');
    if (isVariant) product.variants = [variantOf(row, names, notes)];
    return {
      kind: 'draft',
      product,
      partial: !row.layout.has('name') || !row.layout.has('description'),
    };
  }

  identify(row: ShopifyRow): Identity {
    return row.identity(['id'], 'sku');
  }

  #optionNames(row: ShopifyRow, handle: string): string[] {
    if (row.texts('optionNames').length > 0) {
      this.#last = {
        handle,
        names: row.layout.indexesOf('optionNames').map((index) => row.at(index)),
      };
      if (this.#scattered.get(handle)) this.#scattered.set(handle, this.#last.names);
    } else if (handle !== this.#last.handle && row.texts('optionValues').length > 0) {
      const names = this.#scattered.get(handle);
      if (names) return names;
      this.#scattered.set(handle, []);
    }
    return handle === this.#last.handle ? this.#last.names : [];
  }
}

function describe(row: ShopifyRow, handle: string, optionNames: string[]): DraftProduct {
  const attributes: Attributes = {};
  const options = new Set(optionNames.map(fold));
  for (const { index, name } of row.layout.attributes) {
    // A metafield that is linked to an option lists the values of all variants.
    if (options.has(fold(name))) continue;
    const text = row.at(index);
    addAttribute(
      attributes,
      name,
      /metafields\.shopify\./i.test(row.layout.headings[index] ?? '') ? split(text, ';') : text,
    );
  }
  addAttribute(attributes, 'Brand', row.text('brand'));
  addAttribute(attributes, 'Type', row.text('type'));
  addAttribute(attributes, 'Tags', split(row.text('tags'), ','));
  const category = sectionPaths(
    row.text('sections').replace(/^(?:uncategorized|[a-z]{0,2}[\d-]+)$/i, ''),
  );
  const named = [...(category.length > 0 ? [] : row.texts('type')), ...row.texts('collection')];
  const sections = [...category, ...named.map((name) => [name])];
  const flags = [row.flag('published'), row.flag('status')];
  return {
    slug: handle,
    name: row.text('name'),
    description: row.nullable('description'),
    published: flags.includes(false) ? false : flags.find(Boolean),
    sections: sections.length > 0 ? sections : undefined,
    attributes,
  };
}

function variantOf(row: ShopifyRow, names: string[], notes: Notes): DraftVariant {
  const attributes: Attributes = {};
  row.layout.indexesOf('optionValues').forEach((index, position) => {
    const value = row.at(index);
    if (value.toLowerCase() === 'default title') return;
    addAttribute(attributes, names[position] || `Option ${position + 1}`, value);
  });
  const tracked = row.nullable('tracker') !== null;
  if (tracked && /^(?:continue|true)$/i.test(row.text('policy'))) {
    notes.aboutRow('A variant that Shopify sells past its stock stops at zero here');
  }
  return {
    sku: row.code('sku'),
    barcode: row.digits('barcode'),
    price: row.figure('price'),
    compareAtPrice: row.figure('compareAtPrice'),
    // An export from several locations has no quantities.
    stock: tracked ? row.figure('stock') : null,
    image: row.nullable('variantImage'),
    attributes,
  };
}
