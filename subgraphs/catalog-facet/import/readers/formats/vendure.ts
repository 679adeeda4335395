import type { Attributes } from '../../native-product.js';
import { addAttribute, type Draft, type DraftProduct, RowProblem } from '../draft.js';
import type { Reader } from '../read-items.js';
import type { Row } from '../tables/row.js';
import type { TableFormat } from '../tables/table-format.js';
import { split, yesOrNo } from '../values/words.js';

/** A translated file has `name:en`, `name:de` and so on. The first language is the one read. */
const translated = (name: string): RegExp =>
  new RegExp(`^${name}(?:[a-z]{2}(?:[a-z]{2}|han[st])?)?$`);

const fields = {
  name: translated('name'),
  slug: translated('slug'),
  description: translated('description'),
  images: 'assets',
  facets: translated('facets'),
  optionGroups: translated('optiongroups'),
  optionValues: translated('optionvalues'),
  sku: 'sku',
  price: 'price',
  stock: 'stockonhand',
  trackInventory: 'trackinventory',
  variantImage: 'variantassets',
  variantFacets: translated('variantfacets'),
};
type VendureRow = Row<keyof typeof fields>;

export const vendure: TableFormat<keyof typeof fields> = {
  name: 'Vendure CSV',
  fields,
  recognises: (keys) =>
    [fields.optionGroups, fields.optionValues].every((name) =>
      [...keys].some((key) => name.test(key)),
    ),
  attributeName: (heading) => /^(?:product|variant):([^:]+)/i.exec(heading)?.[1],
  open: () => new VendureReader(),
};

class VendureReader implements Reader<VendureRow> {
  readonly decimalPoint = true;
  /** A row with no name is a variant of the product above it. */
  #above: { id: string; line: number; groups: string[] } | undefined;

  read(row: VendureRow): Draft {
    const name = row.text('name');
    if (name !== '') {
      // A group may be written as `name:code`, to share it between products.
      const groups = split(row.text('optionGroups'), '|').map((group) =>
        group.replace(/:[^:]*$/, ''),
      );
      this.#above = { id: row.text('slug') || row.text('sku') || name, line: row.line, groups };
    }
    if (!this.#above || this.#above.line > row.line) {
      throw new RowProblem('It has no name, and no product stands above it.');
    }
    const { id, groups } = this.#above;
    const values = split(row.text('optionValues'), '|');
    if (values.length !== groups.length) {
      throw new RowProblem(
        `It has ${values.length} option values for ${groups.length} option groups.`,
      );
    }
    const attributes = facetsOf(row, 'variant', row.text('variantFacets'));
    for (const [position, group] of groups.entries())
      addAttribute(attributes, group, values[position]);
    const tracked = yesOrNo(row.text('trackInventory'));
    const stock = row.figure('stock');
    const variant = {
      sku: row.code('sku'),
      price: row.figure('price'),
      stock: tracked === false ? null : tracked && stock === null ? 0 : stock,
      image: split(row.text('variantImage'), '|')[0],
      attributes,
    };
    return { kind: 'draft', product: { ...(name ? describe(row) : {}), id, variants: [variant] } };
  }
}

/** Vendure builds its collections from facets, so the `category` facet gives the sections. */
function describe(row: VendureRow): DraftProduct {
  const attributes = facetsOf(row, 'product', row.text('facets'));
  const categories = Object.entries(attributes).find(([name]) => /^category$/i.test(name))?.[1];
  return {
    name: row.text('name'),
    slug: row.text('slug') || undefined,
    description: row.nullable('description'),
    images: split(row.text('images'), '|'),
    sections: [categories ?? []].flat().map((category) => [String(category)]),
    attributes,
  };
}

/** Facets, written as `brand:Apple|color:red`, and the custom fields of the same owner. */
function facetsOf(row: VendureRow, owner: 'product' | 'variant', facets: string): Attributes {
  const attributes: Attributes = {};
  for (const { index, name } of row.layout.attributes) {
    const ofVariant = /^variant:/i.test(row.layout.headings[index] ?? '');
    if (ofVariant === (owner === 'variant') && !Object.hasOwn(attributes, name)) {
      addAttribute(attributes, name, split(row.at(index), '|'));
    }
  }
  for (const facet of split(facets, '|')) {
    const [name = '', ...value] = facet.split(':');
    addAttribute(attributes, name.trim(), value.join(':').trim());
  }
  return attributes;
}
