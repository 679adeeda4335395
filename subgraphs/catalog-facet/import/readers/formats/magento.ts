import type { Attributes } from '../../native-product.js';
import { addAttribute, type Draft, type DraftVariant, RowProblem, salePrices } from '../draft.js';
import type { Reader } from '../read-items.js';
import type { Scratch, ScratchMap } from '../scratch.js';
import type { Row } from '../tables/row.js';
import type { TableFormat } from '../tables/table-format.js';
import type { Notes } from '../values/notes.js';
import { saleIsOn } from '../values/periods.js';
import { keyOf, split, yesOrNo } from '../values/words.js';

const fields = {
  sku: 'sku',
  storeView: 'storeviewcode',
  type: 'producttype',
  name: 'name',
  slug: 'urlkey',
  description: 'description',
  shortDescription: 'shortdescription',
  published: 'productonline status',
  visibility: 'visibility',
  sections: 'categories',
  price: 'price',
  salePrice: 'specialprice',
  saleStarts: 'specialpricefromdate specialfromdate',
  saleEnds: 'specialpricetodate specialtodate',
  stock: 'qty',
  availability: 'isinstock',
  manageStock: 'managestock',
  useConfigManageStock: 'useconfigmanagestock',
  image: 'baseimage image',
  images: 'additionalimages',
  additionalAttributes: 'additionalattributes',
  variations: 'configurablevariations',
};
type MagentoRow = Row<keyof typeof fields>;

const DISABLED = 2;

/** Magento's own settings, which say nothing about the product. */
const SETTING = new RegExp(
  [
    '^(?:useconfig|meta|msrp|map|custom(?:design|layout|options)|giftmessage|giftwrapping|bundle|downloadable)',
    '^(?:related|crosssell|upsell|associated|configurable|deferred|tier|news?(?:from|to)date|taxclass)',
    '^(?:attributesetcode|productwebsites|websiteid|createdat|updatedat|pagelayout|urlpath|cost|weighttype)$',
    '^(?:hasoptions|requiredoptions|allowbackorders|notifyonstockbelow|isdecimaldivided|isreturnable)$',
    '^(?:quantityandstockstatus|hidefromproductpage|shipmenttype|pricetype|priceview|skutype|linkspurchasedseparately)$',
    'image|qty|optionscontainer|productoptionsin',
  ].join('|'),
);

export const magento: TableFormat<keyof typeof fields> = {
  name: 'Magento CSV',
  fields,
  recognises: (keys) =>
    keys.has('sku') &&
    [
      'attributesetcode',
      'storeviewcode',
      'configurablevariations',
      'productonline',
      'additionalattributes',
    ].some((key) => keys.has(key)),
  attributeName: (heading, key) => (SETTING.test(key) ? undefined : heading),
  open: (_, scratch) => new MagentoReader(scratch),
};

/** `size=XS,color=Black`. A value may hold commas, and is in quotes under Fields Enclosure. */
function pairs(text: string): [name: string, values: string[]][] {
  return [...text.matchAll(/(?:^|,)\s*(\w+)=((?:"[^"]*"\|?)+(?=,|$)|.*?(?=,\s*\w+=|$))/gs)].map(
    ([, name = '', value = '']) => {
      const enclosed = value.length > 1 && value.startsWith('"') && value.endsWith('"');
      return [
        name,
        enclosed
          ? split(value.slice(1, -1), '"|"').map((each) => each.replaceAll('""', '"'))
          : split(value, '|'),
      ];
    },
  );
}

class MagentoReader implements Reader<MagentoRow> {
  readonly decimalPoint = true;
  /** For each child SKU, its configurable's SKU and the entry that lists its options. */
  readonly #links: ScratchMap<{ parent: string; entry: string }>;
  /** The default values, which have no store view, or else the first store view in the file. */
  #storeView: string | undefined;

  constructor(scratch: Scratch) {
    this.#links = scratch.map();
  }

  learn(row: MagentoRow): void {
    if (this.#storeView === undefined || row.text('storeView') === '')
      this.#storeView = row.text('storeView');
    for (const entry of split(row.text('variations'), '|')) {
      const child = pairs(entry).find(([name]) => name === 'sku')?.[1][0];
      if (child && !this.#links.get(child))
        this.#links.set(child, { parent: row.text('sku'), entry });
    }
  }

  read(row: MagentoRow, notes: Notes): Draft | null {
    if (row.text('storeView') !== this.#storeView) {
      notes.aboutRow('The values for another store view were left out');
      return null;
    }
    const sku = row.code('sku');
    if (!sku) throw new RowProblem('It has no SKU.');
    const link = this.#links.get(sku);
    const attributes = attributesOf(row);
    const enabled = Number(row.text('published')) === DISABLED ? false : row.flag('published');
    const partial = !row.layout.has('name');
    if (link) {
      const options: Attributes = {};
      for (const [name, values] of pairs(link.entry)) {
        if (/^(?:sku|price|display|image|default)$/.test(name)) continue;
        addAttribute(options, name, values);
        delete attributes[name];
      }
      // A shipping weight would show as an option wherever it differs.
      delete attributes.weight;
      const variant = {
        ...offerOf(row, sku, notes),
        image: row.nullable('image'),
        published: enabled,
        attributes: options,
      };
      return {
        kind: 'draft',
        partial,
        product: { id: link.parent, attributes, variants: [variant] },
      };
    }
    const hidden = keyOf(row.text('visibility')) === 'notvisibleindividually';
    if (hidden)
      notes.aboutRow(
        'A product that is not visible individually and has no configurable was stored as unpublished',
      );
    const product = {
      id: sku,
      slug: row.text('slug') || undefined,
      name: row.text('name') || undefined,
      description: row.text('description') || row.text('shortDescription') || undefined,
      published: hidden ? false : enabled,
      images: row.layout.has('image')
        ? [...new Set([...row.texts('image'), ...split(row.text('images'), ',')])]
        : undefined,
      sections: row.layout.has('sections') ? categoryPaths(row.text('sections')) : undefined,
      attributes,
      variants: /^configurable$/i.test(row.text('type')) ? undefined : [offerOf(row, sku, notes)],
    };
    return { kind: 'draft', partial, product };
  }
}

function attributesOf(row: MagentoRow): Attributes {
  const attributes: Attributes = {};
  const add = (name: string, values: string[]): void =>
    addAttribute(
      attributes,
      name === 'manufacturer' ? 'Brand' : name,
      values.filter((value) => value !== '__EMPTY__VALUE__'),
    );
  for (const { index, name } of row.layout.attributes)
    add(name.toLowerCase(), split(row.at(index), '|'));
  for (const [name, values] of pairs(row.text('additionalAttributes'))) {
    if (!SETTING.test(name.replaceAll('_', ''))) add(name, values);
  }
  return attributes;
}

/** Every path starts at a root category, which shoppers never see. */
function categoryPaths(text: string): string[][] {
  const rooted = /^default category(?:[/,]|$)/i.test(text);
  return split(text, rooted ? /,(?=\s*default category(?:[/,]|$)|[^\s,/][^,/]*\/)/i : ',')
    .map((path) => split(path, /(?<!\\)\//).map((name) => name.replaceAll('\\/', '/')))
    .map((path) => (/^default category$/i.test(path[0] ?? '') ? path.slice(1) : path))
    .filter((path) => path.length > 0);
}

function offerOf(row: MagentoRow, sku: string, notes: Notes): DraftVariant {
  const sale = row.figure('salePrice');
  const onSale =
    sale && saleIsOn(isoDate(row.text('saleStarts')), isoDate(row.text('saleEnds')), notes);
  const tracked =
    yesOrNo(row.text('useConfigManageStock')) || yesOrNo(row.text('manageStock')) !== false;
  const counted = yesOrNo(row.text('availability')) === false ? 0 : row.figure('stock');
  return {
    id: sku,
    sku,
    ...salePrices(row.figure('price'), sale && (onSale ? sale : null)),
    stock: tracked ? counted : null,
  };
}

/** An export in the default locale writes `12/31/30`, month first. Sales last whole days. */
function isoDate(text: string): string {
  const [, month, day = '', year = ''] = /^(\d\d?)\/(\d\d?)\/(\d\d)(?!\d)/.exec(text) ?? [];
  return month ? `20${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}` : text.slice(0, 10);
}
