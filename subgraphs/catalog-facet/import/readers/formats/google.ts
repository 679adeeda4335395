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
  groupName: 'itemgrouptitle',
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
  // A table may list the parts in its heading: `variant_option(name:value)`.
  details: /^productdetail(?:sectionnameattributenameattributevalue)?$/,
  options: /^variantoption(?:namevalue)?$/,
};
type GoogleField = keyof typeof fields;

/** Elements whose parts a table joins with colons. */
const PARTS = new Map([
  ['product_detail', ['section_name', 'attribute_name', 'attribute_value']],
  ['variant_option', ['name', 'value']],
]);

/** Attributes that steer advertising, shipping and tax. */
const ABOUT_LISTING =
  /link$|^(?:ads|adwords|custom(?:label|number)|shipping|freeshipping|tax|identifierexists|(?:in|ex)cludeddestination|shoppingads|promotion|loyalty|installment|subscription|expiration|availabilitydate|(?:min|max)handling|transit|unitpricing|costofgoods|autopricing|displayads|pause|structured|externalseller|pickup|returnpolicy|guid|pubdate|updated|published|author|category$|id$|title$|description$)/;

export const google: TableFormat<GoogleField> = {
  name: 'Google Merchant feed',
  fields,
  recognises: (keys) =>
    keys.has('id') &&
    (keys.has('salepriceeffectivedate') ||
      (keys.has('title') && (keys.has('imagelink') || keys.has('itemgroupid')))),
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
  return {
    decimalPoint: true,
    read(item, notes) {
      const { line } = item;
      // Atom has an `id` of its own, and RSS a `title`. Google's come first.
      const children = [true, false].flatMap((prefixed) =>
        item.children.filter((child) => child.hasPrefix === prefixed),
      );
      if (children.length > MAX_COLUMNS)
        throw new RowProblem(`It has over ${MAX_COLUMNS} attributes.`);
      const cells = children.map((child) => {
        const parts = PARTS.get(child.name);
        if (parts) return parts.map((part) => quote(child.textOf(part))).join(':');
        // Commas separate product types only in a table.
        return child.name === 'product_type' ? quote(child.text) : child.text;
      });
      return readItem(
        new Row(layoutOf(children.map((child) => child.name)), { line, cells }),
        notes,
      );
    },
  };
}

const quote = (text: string): string => `"${text.replaceAll('"', '""')}"`;

/** Splits at a separator, but not inside quotes. */
function splitQuoted(text: string, separator: ',' | ':'): string[] {
  const parts = [''];
  for (const piece of text.match(/"[^"]*"|[,:]|[^",:]+|"/g) ?? []) {
    if (piece === separator) parts.push('');
    else parts[parts.length - 1] += piece;
  }
  return parts.map((part) => part.trim());
}

function unquote(text: string): string {
  return /^"(?:[^"]|"")*"$/.test(text) ? text.slice(1, -1).replaceAll('""', '"') : text;
}

/** Each of `a:b,c:d`, in its parts. */
function groupsOf(row: Row<GoogleField>, field: GoogleField): string[][] {
  return row
    .texts(field)
    .flatMap((text) => splitQuoted(text, ','))
    .map((group) => splitQuoted(group, ':').map(unquote));
}

function readItem(row: Row<GoogleField>, notes: Notes): Draft {
  const itemId = row.code('variantId') ?? undefined;
  const groupId = row.code('id');
  const name = (groupId && row.text('groupName')) || row.text('name');
  if (!itemId) throw new RowProblem('It has no id.');
  const attributes = row.attributes();
  const options: Attributes = groupId ? {} : attributes;
  // A slash separates the colours or materials of one item.
  addAttribute(options, 'color', split(row.text('color'), '/'));
  addAttribute(options, 'size', row.text('size'));
  addAttribute(attributes, 'material', split(row.text('material'), '/'));
  addAttribute(attributes, 'brand', row.text('brand'));
  if (!groupId) addAttribute(attributes, 'mpn', row.text('mpn'));
  for (const [, detail = '', value] of groupsOf(row, 'details'))
    addAttribute(attributes, detail, value);
  for (const [option = '', value] of groupsOf(row, 'options')) {
    // Colour, size and the like are given both ways.
    const known = option.toLowerCase().replace('colour', 'color');
    if (!Object.hasOwn(options, known) && !Object.hasOwn(attributes, known))
      addAttribute(options, option, value);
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
    const types = splitQuoted(text, ',').map(unquote);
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
  // Feed templates write `0.00 USD` or a bare ` USD` where there is no such price.
  const price = /^[A-Z]{3}$/.test(row.text('price')) ? null : row.figure('price');
  const sale = /[1-9]/.test(row.text('salePrice')) ? row.figure('salePrice') : null;
  const onSale = sale && saleIsOn(from.trim(), to.trim(), notes);
  const inStock = isInStock(row.text('availability'));
  return {
    barcode: row.digits('barcode'),
    ...salePrices(price, onSale ? sale : row.layout.has('price') ? null : undefined),
    stock: inStock === false ? 0 : (row.figure('stock') ?? (inStock ? null : undefined)),
  };
}
