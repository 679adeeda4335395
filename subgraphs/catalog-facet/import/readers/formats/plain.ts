import { addAttribute, type Draft, type DraftVariant, RowProblem, salePrices } from '../draft.js';
import type { Layout } from '../tables/layout.js';
import type { Row } from '../tables/row.js';
import type { TableFormat } from '../tables/table-format.js';
import { currencyInHeading } from '../values/currencies.js';
import { imageList, isInStock, sectionPaths, split, yesOrNo } from '../values/words.js';

const fields = {
  id: 'parentid productid idтовара id itemid objectid uniqid productno productnumber itemno itemnumber asin handle кодтовара код ид',
  // Beside a product id, a plain id is the variant's.
  variantId: 'variantid offerid id',
  sku: 'sku variantsku productsku skuid артикул articlenumber artikelnummer artnr partnumber itemcode productcode stockcode reference ref code',
  barcode: 'barcode gtin ean ean13 upc isbn штрихкод',
  slug: 'slug urlkey handle',
  name: 'name productname title producttitle itemname наименование название наименованиетовара названиетовара товар имя назва produktname artikelname bezeichnung titel nom nombre nome naam nazwa product item model модель',
  description:
    'description productdescription longdescription bodyhtml body desc shortdescription описание опис beschreibung descripcion descrizione descricao omschrijving opis',
  salePrice: 'saleprice specialprice discountprice discountedprice offerprice ценасоскидкой',
  price:
    'price sellingprice currentprice unitprice variantprice finalprice regularprice retailprice цена розничнаяцена ценарозничная стоимость ціна preis verkaufspreis prix precio prezzo preco prijs cena listprice originalprice',
  compareAtPrice:
    'compareatprice compareprice oldprice originalprice listprice regularprice wasprice msrp rrp mrp стараяцена uvp',
  currency: 'currency currencycode currencyid pricecurrency валюта wahrung devise moneda',
  stock:
    'stock quantity qty stockquantity stockqty stocklevel inventory inventoryquantity onhand stockonhand quantityinstock остаток остатки количество колво bestand lagerbestand menge quantite cantidad voorraad',
  availability: 'availability instock stockstatus available наличие',
  published: 'published active enabled visible isactive опубликован активность aktiv',
  status: 'status статус',
  brand:
    'brand brandname manufacturer vendor бренд производитель marke hersteller marque marca merk',
  sections:
    /^(?:product)?(?:sections?|category|categories|categorypath|categoryname|department|категори[яи]|раздел|группа|kategorien?|categorie|categorias?)$/,
  subsections:
    /^(?:(?:sub)+(?:category|section)\d?|category(?:level|l)?\d|подкатегория|подраздел|unterkategorie)$/,
  images:
    /^(?:main|product|additional)?(?:image|img|picture|photo|thumbnail|изображени[ея]|картинк[аи]|фото|bild|bilder|imagen)s?(?:urls?|links?|src)?\d*$/,
  tags: 'tags теги метки',
};
export type PlainField = keyof typeof fields;

const DESCRIBING: PlainField[] = [
  'description',
  'sections',
  'subsections',
  'images',
  'brand',
  'tags',
];

/** Any table with a header: usual names are recognised, and other columns become attributes. */
export const plain: TableFormat<PlainField> = {
  name: 'table',
  fields,
  recognises: () => true,
  lacks(layout) {
    if (layout.has('name')) return undefined;
    const keyed = layout.has('id') || layout.has('variantId') || layout.has('sku');
    if (keyed && layout.headings.length > 1) return undefined;
    return 'no column is known to hold the product name. Name it, as in --map name=COLUMN.';
  },
  open: () => ({ read: readPlainRow, identify: (row) => row.identity(['id', 'variantId'], 'sku') }),
};

/** A price or stock list, even one that names its products, leaves everything else alone. */
function onlyUpdates(layout: Layout<PlainField>): boolean {
  if (!layout.has('name')) return true;
  const keyed = layout.has('id') || layout.has('variantId') || layout.has('sku');
  return keyed && layout.attributes.length === 0 && !DESCRIBING.some((field) => layout.has(field));
}

export function readPlainRow(row: Row<PlainField>): Draft {
  const { layout } = row;
  const partial = onlyUpdates(layout);
  const variant = variantOf(row, partial);
  const id = row.code('id') ?? variant.id;
  const name = row.text('name') || undefined;
  if (!id && !name && !variant.sku) throw new RowProblem('It has no name, id or SKU.');
  const attributes = row.attributes();
  const brand = layout.headingOf('brand');
  addAttribute(attributes, /^brand$/i.test(brand) ? brand : 'Brand', row.text('brand'));
  addAttribute(attributes, layout.headingOf('tags'), split(row.text('tags'), /[,;|]/));
  // A status column may be about anything, so only words such as `draft` count.
  const status = /^\d/.test(row.text('status')) ? undefined : yesOrNo(row.text('status'));
  if (status === undefined)
    addAttribute(attributes, layout.headingOf('status'), row.text('status'));
  return {
    kind: 'draft',
    partial,
    product: {
      id,
      name,
      slug: row.text('slug') || undefined,
      description: row.text('description') || undefined,
      published: row.flag('published') ?? status,
      images: layout.has('images') ? row.texts('images').flatMap(imageList) : undefined,
      sections: sectionsOf(row),
      attributes: partial && Object.keys(attributes).length === 0 ? undefined : attributes,
      variants: [variant],
    },
  };
}

function variantOf(row: Row<PlainField>, partial: boolean): DraftVariant {
  const prices = salePrices(row.figure('price'), row.figure('salePrice'));
  const old = row.figure('compareAtPrice');
  const inStock = row.layout.has('availability') ? availabilityOf(row) : undefined;
  const stock = row.figure('stock');
  // In a price list an empty cell means no news. In a catalog it means no value.
  const unlessEmpty = <Value>(value: Value | null): Value | null | undefined =>
    partial ? (value ?? undefined) : value;
  return {
    id: row.code('variantId') ?? undefined,
    sku: unlessEmpty(row.code('sku')),
    barcode: unlessEmpty(row.digits('barcode')),
    price: unlessEmpty(prices.price),
    compareAtPrice: old ?? (prices.compareAtPrice === undefined ? old : prices.compareAtPrice),
    currency:
      row.text('currency') || (prices.price ? currencyInHeading(prices.price.column) : undefined),
    stock: stock ?? (inStock === undefined ? unlessEmpty(stock) : inStock),
  };
}

/** Columns such as `In stock` hold a word in some files and a count in others. */
function availabilityOf(row: Row<PlainField>): DraftVariant['stock'] {
  const text = row.text('availability');
  if (/\d/.test(text) && !/\p{L}/u.test(text)) return row.figure('availability');
  const inStock = isInStock(text);
  return inStock === undefined ? undefined : inStock ? null : 0;
}

function sectionsOf(row: Row<PlainField>): string[][] | undefined {
  if (!row.layout.has('sections') && !row.layout.has('subsections')) return undefined;
  const paths = row.texts('sections').flatMap(sectionPaths);
  const below = row.texts('subsections');
  if (below.length === 0) return paths;
  return [[...(paths[0] ?? []), ...below], ...paths.slice(1)];
}
