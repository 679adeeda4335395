import type { Attributes } from '../../native-product.js';
import { addAttribute, type Draft, type DraftVariant, RowProblem, salePrices } from '../draft.js';
import type { Reader } from '../read-items.js';
import type { ColumnMapping } from '../source.js';
import { rememberLayouts } from '../tables/layout.js';
import { Row } from '../tables/row.js';
import { MAX_COLUMNS, type TableFormat } from '../tables/table-format.js';
import type { Notes } from '../values/notes.js';
import { saleIsOn } from '../values/periods.js';
import { imageList, isInStock, split } from '../values/words.js';
import type { XmlElement } from '../xml/element.js';

const fields = {
  variantId: 'id',
  id: 'itemgroupid',
  name: 'title',
  description: 'description summary content',
  images: /^(?:additional)?imagelinks?\d*$/,
  price: 'price',
  salePrice: 'saleprice',
  salePeriod: 'salepriceeffectivedate',
  availability: 'availability',
  stock: 'quantity sellongooglequantity quantitytosellonfacebook inventory stock',
  brand: 'brand',
  barcode: 'gtin',
  mpn: 'mpn',
  sections: /^producttype$/,
  googleCategory: 'googleproductcategory',
  color: 'color colour',
  size: 'size',
  material: 'material',
  details: /^productdetail$/,
};
type GoogleField = keyof typeof fields;

/** Attributes that steer advertising, shipping and tax. */
const ABOUT_LISTING =
  /link$|^(?:ads|adwords|custom(?:label|number)|shipping|freeshipping|tax|identifierexists|(?:in|ex)cludeddestination|shoppingads|promotion|loyalty|installment|subscription|expiration|availabilitydate|(?:min|max)handling|transit|unitpricing|costofgoods|autopricing|displayads|pause|structured|externalseller|pickup|returnpolicy|guid|pubdate|updated|published|author|category$|id$|title$|description$)/;

export const google: TableFormat<GoogleField> = {
  name: 'Google Merchant feed',
  fields,
  recognises: (keys) =>
    keys.has('id') && keys.has('title') && (keys.has('imagelink') || keys.has('itemgroupid')),
  attributeName: (heading, key) =>
    ABOUT_LISTING.test(key) ? undefined : heading.toLowerCase().replaceAll('_', ' '),
  open: () => ({
    decimalPoint: true,
    read: readItem,
    identify: (row) => row.identity(['id', 'variantId'], 'variantId'),
  }),
};

/** An RSS item or Atom entry holds the same attributes as a row does. */
export function googleFeedReader(map: readonly ColumnMapping[] | undefined): Reader<XmlElement> {
  const layoutOf = rememberLayouts(google, map);
  const detail = (element: XmlElement): string =>
    ['section_name', 'attribute_name', 'attribute_value']
      .map((part) => `"${element.textOf(part)}"`)
      .join(':');
  return {
    decimalPoint: true,
    read({ children, line }, notes) {
      if (children.length > MAX_COLUMNS)
        throw new RowProblem(`It has over ${MAX_COLUMNS} attributes.`);
      const cells = children.map((child) => {
        if (child.name === 'product_detail') return detail(child);
        // Commas separate product types only in a table.
        return child.name === 'product_type' ? `"${child.text}"` : child.text;
      });
      return readItem(
        new Row(layoutOf(children.map((child) => child.name)), { line, cells }),
        notes,
      );
    },
  };
}

/** Splits at a separator, but not inside quotes. */
function splitQuoted(text: string, separator: ',' | ':'): string[] {
  const parts = [''];
  for (const piece of text.match(/"[^"]*"|[,:]|[^",:]+|"/g) ?? []) {
    if (piece === separator) parts.push('');
    else parts[parts.length - 1] += piece;
  }
  return parts.map((part) => part.trim().replace(/^"([^"]*)"$/, '$1'));
}

function readItem(row: Row<GoogleField>, notes: Notes): Draft {
  const itemId = row.code('variantId') ?? undefined;
  const groupId = row.code('id');
  const name = row.text('name') || undefined;
  if (!itemId) throw new RowProblem('It has no id.');
  const attributes = row.attributes();
  const options: Attributes = groupId ? {} : attributes;
  // A slash separates the colours or materials of one item.
  addAttribute(options, 'color', split(row.text('color'), '/'));
  addAttribute(options, 'size', row.text('size'));
  addAttribute(attributes, 'material', split(row.text('material'), '/'));
  addAttribute(attributes, 'brand', row.text('brand'));
  if (!groupId) addAttribute(attributes, 'mpn', row.text('mpn'));
  for (const detail of row.texts('details').flatMap((text) => splitQuoted(text, ','))) {
    const [, detailName = '', value] = splitQuoted(detail, ':');
    addAttribute(attributes, detailName, value);
  }
  const images = row.texts('images').flatMap(imageList);
  const variant = { ...offerOf(row, notes), id: itemId, sku: itemId };
  if (!name)
    return {
      kind: 'draft',
      partial: true,
      product: { id: groupId ?? itemId, variants: [variant] },
    };
  const product = {
    id: groupId ?? itemId,
    name,
    description: row.text('description') || undefined,
    images,
    sections: sectionsOf(row),
    attributes,
    variants: [groupId ? { ...variant, image: images[0], attributes: options } : variant],
  };
  return { kind: 'draft', product };
}

/** The shop's own product types, or else Google's category when it is a path and not a number. */
function sectionsOf(row: Row<GoogleField>): string[][] {
  const own = row.texts('sections').flatMap((text) => {
    const types = splitQuoted(text, ',');
    const root = split(text, '>')[0] ?? '';
    // In `Home > Pots, Pans & Lids` the comma is part of a name.
    const isList =
      types.length === 1 ||
      text.startsWith('"') ||
      types.every((type) => type.includes('>') || type === root);
    return isList ? types : [text];
  });
  const filled = own.filter((path) => path !== '');
  const paths =
    filled.length > 0 ? filled : row.texts('googleCategory').filter((text) => !/^\d+$/.test(text));
  return paths.map((path) => split(path, '>'));
}

function offerOf(row: Row<GoogleField>, notes: Notes): DraftVariant {
  const [from = '', to = ''] = row.text('salePeriod').split('/');
  const sale = row.figure('salePrice');
  const onSale = sale && saleIsOn(from.trim(), to.trim(), notes);
  const inStock = isInStock(row.text('availability'));
  return {
    barcode: row.digits('barcode'),
    ...salePrices(row.figure('price'), onSale ? sale : row.layout.has('price') ? null : undefined),
    stock: inStock === false ? 0 : (row.figure('stock') ?? (inStock ? null : undefined)),
  };
}
