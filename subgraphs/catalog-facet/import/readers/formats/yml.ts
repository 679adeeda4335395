import type { Attributes } from '../../native-product.js';
import { addAttribute, type Draft, type DraftVariant, RowProblem } from '../draft.js';
import type { Reader } from '../read-items.js';
import type { Scratch, ScratchMap } from '../scratch.js';
import { JoinedLists } from '../values/joined-lists.js';
import type { Notes } from '../values/notes.js';
import { yesOrNo } from '../values/words.js';
import type { XmlElement } from '../xml/element.js';
import { CategoryTree } from './category-tree.js';

const ATTRIBUTE_ELEMENTS = {
  vendor: 'Brand',
  country_of_origin: 'Страна',
  author: 'Автор',
  publisher: 'Издательство',
  series: 'Серия',
  year: 'Год',
  isbn: 'ISBN',
};
const COUNT_ELEMENTS = ['count', 'stock_quantity', 'quantity_in_stock', 'quantity'];
const SKU_PARAM = /^артикул$/i;

export class YmlReader implements Reader<XmlElement> {
  readonly decimalPoint = true;
  readonly #categories = new CategoryTree();
  readonly #lists = new JoinedLists();
  readonly #groupIds: ScratchMap<true>;

  constructor(scratch: Scratch) {
    this.#groupIds = scratch.map();
  }

  learn(element: XmlElement): void {
    if (element.name === 'category') {
      this.#categories.add(element.attribute('id'), element.text, element.attribute('parentid'));
      return;
    }
    const groupId = groupIdOf(element);
    if (groupId && !this.#groupIds.get(groupId)) this.#groupIds.set(groupId, true);
    for (const param of element.all('param'))
      this.#lists.observe(param.attribute('name'), param.text);
  }

  read(offer: XmlElement, notes: Notes): Draft | null {
    if (offer.name !== 'offer') return null;
    const offerId = offer.attribute('id');
    const groupId = groupIdOf(offer);
    const name = nameOf(offer);
    if (offerId === '' && name === '') throw new RowProblem('The offer has no id and no name.');
    let id = groupId || offerId;
    if (!groupId && offerId !== '' && this.#groupIds.get(offerId)) {
      notes.aboutRow('An offer whose id is also a group_id became the product "offer-ID"');
      id = `offer-${offerId}`;
    }
    const variant = { ...variantOf(offer), id: offerId || undefined };
    if (name === '') return { kind: 'draft', partial: true, product: { id, variants: [variant] } };
    variant.price ??= null;
    const images = offer.textsOf('picture');
    const shown = !['disabled', 'archived'].some((flag) => yesOrNo(offer.textOf(flag)));
    const product = {
      id: id || undefined,
      name,
      description: offer.textOf('description') || undefined,
      published: groupId ? undefined : shown,
      images,
      sections: this.#categories.pathsOf(offer.textsOf('categoryid'), () =>
        notes.aboutRow('An offer names a category that the file lacks, and was kept without it'),
      ),
      attributes: this.#attributes(offer),
      variants: [groupId ? { ...variant, image: images[0], published: shown } : variant],
    };
    return { kind: 'draft', product };
  }

  #attributes(offer: XmlElement): Attributes {
    const attributes: Attributes = {};
    for (const [element, name] of Object.entries(ATTRIBUTE_ELEMENTS)) {
      addAttribute(attributes, name, offer.textOf(element));
    }
    for (const param of offer.all('param')) {
      const name = param.attribute('name');
      if (SKU_PARAM.test(name)) continue;
      const unit = param.attribute('unit');
      const values = this.#lists.valuesOf(name, param.text);
      addAttribute(
        attributes,
        name,
        values.map((value) => (unit && /^[-\d\s.,]+$/.test(value) ? `${value} ${unit}` : value)),
      );
    }
    return attributes;
  }
}

function groupIdOf(offer: XmlElement): string {
  return offer.attribute('group_id') || offer.textOf('group_id');
}

/** The `vendor.model` and `artist.title` types of offer build their names from parts. */
function nameOf(offer: XmlElement): string {
  const joined = (...parts: string[]): string =>
    parts.flatMap((part) => offer.textsOf(part)).join(' ');
  if (offer.textOf('name') !== '') return offer.textOf('name');
  return offer.textOf('model')
    ? joined('typeprefix', 'vendor', 'model')
    : joined('artist', 'title');
}

function variantOf(offer: XmlElement): DraftVariant {
  const skuParam = offer.all('param').find((param) => SKU_PARAM.test(param.attribute('name')));
  const price = offer.figureOf('price');
  return {
    sku: offer.textOf('shop-sku') || offer.textOf('vendorcode') || skuParam?.text || undefined,
    barcode: offer.textOf('barcode') || undefined,
    price,
    compareAtPrice: offer.figureOf('oldprice') ?? offer.figureOf('price_old') ?? (price && null),
    currency: offer.textOf('currencyid') || undefined,
    stock: stockOf(offer),
  };
}

function stockOf(offer: XmlElement): DraftVariant['stock'] {
  const count = COUNT_ELEMENTS.map((name) => offer.figureOf(name)).find(Boolean);
  if (count) return count;
  const outlets = offer
    .all('outlets', 'outlet')
    .map((outlet) => Number.parseInt(outlet.attribute('instock'), 10));
  if (outlets.some(Number.isFinite))
    return outlets.reduce((sum, units) => sum + Math.max(units || 0, 0), 0);
  const available = yesOrNo(offer.attribute('available') || offer.textOf('available'));
  return available === undefined ? undefined : available ? null : 0;
}
