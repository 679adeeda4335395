import type { Attributes } from '../../native-product.js';
import {
  addAttribute,
  type Draft,
  type DraftProduct,
  type DraftVariant,
  RowProblem,
} from '../draft.js';
import type { Reader } from '../read-items.js';
import type { Scratch } from '../scratch.js';
import type { Source } from '../source.js';
import type { Notes } from '../values/notes.js';
import { yesOrNo } from '../values/words.js';
import type { XmlElement } from '../xml/element.js';
import { Classifier, NO_VALUE, type Properties } from './commerceml-classifier.js';
import { PriceTypes, stockOf } from './commerceml-offers.js';

const LAST_BRACKETS = /\(((?:[^()]|\([^()]*\))+)\)$/;

/**
 * From 1C, the catalog (`import.xml`) describes products, and offers give variants, prices and
 * stock. In Bitrix's own export an offer with no parent is a whole product.
 */
export class CommerceMlReader implements Reader<XmlElement> {
  readonly decimalPoint = true;
  readonly #classifier: Classifier;
  readonly #priceTypes: PriceTypes;
  #hasCatalog = false;
  #catalogHasOptions = false;

  constructor(source: Source, scratch: Scratch) {
    this.#classifier = new Classifier(scratch);
    this.#priceTypes = new PriceTypes(source);
  }

  learn(element: XmlElement): void {
    if (element.name === 'группа') this.#classifier.learnGroup(element);
    else if (element.name === 'типцены') this.#priceTypes.learn(element);
    else if (element.name.startsWith('свойство')) this.#classifier.learnProperty(element);
    else if (element.name === 'товар') {
      this.#hasCatalog = true;
      this.#catalogHasOptions ||= element.textOf('ид').includes('#');
    }
  }

  read(item: XmlElement, notes: Notes): Draft | null {
    if (item.name !== 'товар' && item.name !== 'предложение') return null;
    const properties = this.#classifier.propertiesOf(item, notes);
    const { bitrix } = properties;
    const [parentId] = bitrix.CML2_LINK ?? [];
    const isOffer = item.name === 'предложение' || parentId !== undefined;
    const { id, variantId } = idsOf(item, parentId);
    const isWhole = id === variantId;
    const shown = !isDeleted(item) && yesOrNo(bitrix.CML2_ACTIVE?.[0] ?? '') !== false;
    const variant: DraftVariant = {
      id: variantId,
      sku: item.textOf('артикул') || bitrix.CML2_ARTICLE?.[0],
      barcode: item.textOf('штрихкод') || bitrix.CML2_BAR_CODE?.[0],
      ...this.#priceTypes.priceOf(item, notes),
      stock: stockOf(item),
    };
    if (isOffer && !(isWhole && bitrix.CML2_ACTIVE)) {
      const options = { ...(isWhole ? {} : properties.attributes), ...characteristics(item) };
      if (Object.keys(options).length > 0) variant.attributes = options;
      else if (!isWhole) variant.attributes = this.#optionInName(item);
      if (!shown || bitrix.CML2_ACTIVE) variant.published = shown;
      if (!isWhole) variant.image = item.textsOf('картинка')[0];
      return { kind: 'draft', partial: true, product: { id, variants: [variant] } };
    }
    const product = { id, ...this.#describe(item, properties, notes) };
    if (!isWhole) {
      product.variants = [{ ...variant, published: shown, attributes: characteristics(item) }];
      // Characteristics in the catalog have no prices, and must not clear those from the offers.
      return { kind: 'draft', partial: true, product };
    }
    addAttribute(properties.attributes, 'Артикул', variant.sku ?? undefined);
    product.published = shown;
    if (variant.price !== undefined) product.variants = [variant];
    return { kind: 'draft', partial: false, product };
  }

  #describe(item: XmlElement, { attributes, bitrix }: Properties, notes: Notes): DraftProduct {
    const images = item.textsOf('картинка');
    return {
      name: item.textOf('наименование') || undefined,
      slug: bitrix.CML2_CODE?.[0],
      description:
        item.textOf('описание') ||
        (bitrix.CML2_DETAIL_TEXT?.[0] ??
          bitrix.CML2_PREVIEW_TEXT?.[0] ??
          requisite(item, 'ОписаниеВФорматеHTML')),
      images: [
        ...(images.length > 0 ? images : (bitrix.CML2_PREVIEW_PICTURE ?? [])),
        ...(bitrix.MORE_PHOTO ?? []),
      ],
      sections: this.#classifier.groups.pathsOf(item.textsOf('группы', 'ид'), () =>
        notes.aboutRow('A product names a group that the files lack, and was kept without it'),
      ),
      attributes,
    };
  }

  /** Some exports tell variants apart only by name: `Boots (38)`. Offers alone add no option. */
  #optionInName(offer: XmlElement): Attributes | undefined {
    if (!this.#hasCatalog || this.#catalogHasOptions) return undefined;
    const value = LAST_BRACKETS.exec(offer.textOf('наименование').slice(-200))?.[1];
    return value ? { Характеристика: value } : undefined;
  }
}

/** A variant's id is the product's, then `#` and its own, however the file links the two. */
function idsOf(item: XmlElement, parentId: string | undefined): { id: string; variantId: string } {
  const written = item.textOf('ид');
  const [id = ''] = written.split('#');
  if (id === '') throw new RowProblem('It has no <Ид>.');
  if (id !== written) return { id, variantId: written };
  if (parentId) return { id: parentId, variantId: `${parentId}#${id}` };
  const own = item.textOf('идхарактеристики');
  return { id, variantId: own && own !== NO_VALUE ? `${id}#${own}` : id };
}

function isDeleted(item: XmlElement): boolean {
  return (
    yesOrNo(item.textOf('пометкаудаления')) === true ||
    /^удал/i.test(item.attribute('статус') || item.textOf('статус'))
  );
}

function characteristics(item: XmlElement): Attributes {
  const attributes: Attributes = {};
  for (const each of item.all('характеристикитовара', 'характеристикатовара')) {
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
