import { fold } from '#schema/text';
import type { Attributes } from '../../native-product.js';
import { addAttribute, type Draft, type DraftVariant, quoted, RowProblem } from '../draft.js';
import type { Reader } from '../read-items.js';
import type { Source } from '../source.js';
import type { Notes } from '../values/notes.js';
import { yesOrNo } from '../values/words.js';
import type { XmlElement } from '../xml/element.js';
import { CategoryTree } from './category-tree.js';

const RETAIL = /розни[чц]|retail|^base$|базов/i;
const BRAND = /^(?:производитель|изготовитель|бренд|торговая марка|марка)$/i;
/** What 1C writes for a reference to nothing. */
const NO_VALUE = '00000000-0000-0000-0000-000000000000';

interface PriceType {
  id: string;
  name: string;
  currency: string;
}

/** The catalog (`import.xml`) describes products. Offers give variants, prices and stock. */
export class CommerceMlReader implements Reader<XmlElement> {
  readonly decimalPoint = true;
  readonly #source: Source;
  readonly #groups = new CategoryTree();
  readonly #propertyNames = new Map<string, string>();
  readonly #propertyValues = new Map<string, string>();
  readonly #priceTypes = new Map<string, PriceType>();

  constructor(source: Source) {
    this.#source = source;
  }

  learn(element: XmlElement): void {
    const [id, name] = [element.textOf('ид'), element.textOf('наименование')];
    if (element.name === 'группа') this.#learnGroup(element, '');
    else if (element.name === 'типцены')
      this.#priceTypes.set(id, { id, name, currency: element.textOf('валюта') });
    else if (element.name.startsWith('свойство')) {
      this.#propertyNames.set(id, name);
      const choices = [
        ...element.all('вариантызначений', 'справочник'),
        ...element.all('типызначений', 'типзначений', 'вариантызначений', 'вариантзначения'),
      ];
      for (const choice of choices) {
        this.#propertyValues.set(
          `${id} ${choice.textOf('идзначения') || choice.textOf('ид')}`,
          choice.textOf('значение'),
        );
      }
    }
  }

  #learnGroup(group: XmlElement, parentId: string): void {
    this.#groups.add(group.textOf('ид'), group.textOf('наименование'), parentId);
    for (const child of group.all('группы', 'группа')) this.#learnGroup(child, group.textOf('ид'));
  }

  read(element: XmlElement, notes: Notes): Draft | null {
    if (element.name !== 'товар' && element.name !== 'предложение') return null;
    // The id of a characteristic is the product's, then `#` and its own.
    const fullId = element.textOf('ид');
    const [id] = fullId.split('#');
    if (!id) throw new RowProblem('It has no <Ид>.');
    const deleted =
      yesOrNo(element.textOf('пометкаудаления')) === true ||
      /^удал/i.test(element.attribute('статус') || element.textOf('статус'));
    const variant: DraftVariant = {
      id: fullId,
      sku: element.textOf('артикул') || undefined,
      barcode: element.textOf('штрихкод') || undefined,
    };
    if (element.name === 'предложение') {
      const attributes = {
        ...(id === fullId ? {} : this.#properties(element, notes)),
        ...characteristics(element),
      };
      Object.assign(variant, this.#price(element, notes), {
        stock: stockOf(element),
        published: deleted ? false : undefined,
        attributes: Object.keys(attributes).length > 0 ? attributes : undefined,
      });
      return { kind: 'draft', partial: true, product: { id, variants: [variant] } };
    }
    const attributes = this.#properties(element, notes);
    if (id === fullId) addAttribute(attributes, 'Артикул', variant.sku ?? undefined);
    const product = {
      id,
      name: element.textOf('наименование') || undefined,
      description: element.textOf('описание') || requisite(element, 'ОписаниеВФорматеHTML'),
      published: id === fullId ? !deleted : undefined,
      images: element.textsOf('картинка'),
      sections: this.#groups.pathsOf(element.textsOf('группы', 'ид'), () =>
        notes.aboutRow('A product names a group that the files lack, and was kept without it'),
      ),
      attributes,
      variants:
        id === fullId
          ? undefined
          : [{ ...variant, published: !deleted, attributes: characteristics(element) }],
    };
    // Characteristics in the catalog have no prices, and must not clear those from the offers.
    return { kind: 'draft', partial: id !== fullId, product };
  }

  #properties(element: XmlElement, notes: Notes): Attributes {
    const attributes: Attributes = {};
    for (const property of element.all('значениясвойств', 'значениясвойства')) {
      const id = property.textOf('ид');
      const name = this.#propertyNames.get(id) ?? property.textOf('наименование');
      const values = property.textsOf('значение').filter((value) => value !== NO_VALUE);
      if (name === '' && values.length > 0)
        notes.aboutRow('A property that the files do not define was left out');
      const texts = values.map((value) => this.#propertyValues.get(`${id} ${value}`) ?? value);
      addAttribute(
        attributes,
        BRAND.test(name) && !attributes.Brand ? 'Brand' : name,
        texts.filter((text) => text !== ''),
      );
    }
    const maker =
      element.textsOf('изготовитель', 'наименование')[0] ?? element.textOf('торговаямарка');
    if (!attributes.Brand) addAttribute(attributes, 'Brand', maker);
    addAttribute(attributes, 'Страна', element.textOf('страна'));
    return attributes;
  }

  #price(offer: XmlElement, notes: Notes): DraftVariant {
    const prices = offer.all('цены', 'цена');
    if (prices.length === 0) return {};
    const types = [...this.#priceTypes.values()];
    const wanted = this.#source.options.map?.find(({ field }) => field === 'price')?.column;
    const type = wanted
      ? types.find(({ id, name }) => [id, name].map(fold).includes(fold(wanted)))
      : (types.find(({ name }) => RETAIL.test(name)) ?? types[0]);
    if (wanted && !type && types.length > 0) {
      const names = types.map(({ name }) => quoted(name)).join(', ');
      throw this.#source.unreadable(`it has no price type ${quoted(wanted)}, only ${names}.`);
    }
    if (!type && prices.length > 1) {
      throw new RowProblem(
        'It has several prices. Import it together with the file that names the price types.',
      );
    }
    if (type && !wanted && types.length > 1) {
      notes.aboutRow(
        `Prices of the type ${quoted(type.name)} were taken. --map price=TYPE picks another`,
      );
    }
    const price = type ? prices.find((each) => each.textOf('идтипацены') === type.id) : prices[0];
    const figure = price?.figureOf('ценазаединицу');
    // 1C writes 0 for a price that was never set.
    if (!price || !figure || /^[0.,]+$/.test(String(figure.value))) return { price: null };
    return { price: figure, currency: price.textOf('валюта') || type?.currency || undefined };
  }
}

function characteristics(element: XmlElement): Attributes {
  const attributes: Attributes = {};
  for (const each of element.all('характеристикитовара', 'характеристикатовара')) {
    addAttribute(attributes, each.textOf('наименование'), each.textOf('значение'));
  }
  return attributes;
}

function requisite(product: XmlElement, name: string): string | undefined {
  return product
    .all('значенияреквизитов', 'значениереквизита')
    .find((each) => each.textOf('наименование') === name)
    ?.textOf('значение');
}

/** The total, or else the sum over warehouses in the form of version 2.04 or of 2.08. */
function stockOf(offer: XmlElement): DraftVariant['stock'] {
  const total = offer.figureOf('количество');
  if (total) return total;
  const counts = [
    ...offer.all('склад').map((warehouse) => warehouse.attribute('количествонаскладе')),
    ...offer.textsOf('остатки', 'остаток', 'количество'),
    ...offer.textsOf('остатки', 'остаток', 'склад', 'количество'),
  ].map((text) => Number(text.replace(/\s/g, '').replace(',', '.')));
  if (counts.length === 0) return undefined;
  if (!counts.every(Number.isFinite))
    throw new RowProblem('The stock of a warehouse is not a number.');
  return Math.max(0, Math.floor(counts.reduce((sum, count) => sum + count, 0)));
}
