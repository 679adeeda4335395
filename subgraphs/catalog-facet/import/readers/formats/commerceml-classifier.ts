import type { Attributes } from '../../native-product.js';
import { addAttribute } from '../draft.js';
import type { Scratch, ScratchMap } from '../scratch.js';
import type { Notes } from '../values/notes.js';
import type { XmlElement } from '../xml/element.js';
import { CategoryTree } from './category-tree.js';

/** What 1C writes for a reference to nothing. */
export const NO_VALUE = '00000000-0000-0000-0000-000000000000';
const BRAND = /^(?:производитель|изготовитель|бренд|торговая марка|марка)$/i;
/** The fields of an item that Bitrix exports as if they were properties. */
const BITRIX_FIELD =
  /^(?:CML2_(?:ACTIVE(?:_FROM|_TO)?|CODE|SORT|(?:PREVIEW|DETAIL)_TEXT|PREVIEW_PICTURE|LINK|ARTICLE|BAR_CODE)|MORE_PHOTO)$/;

export interface Properties {
  attributes: Attributes;
  /** By their codes, such as `CML2_ACTIVE`. */
  bitrix: Record<string, string[] | undefined>;
}

/** The groups and properties that products and offers refer to by id. */
export class Classifier {
  readonly groups = new CategoryTree();
  readonly #properties = new Map<string, { name: string; code: string }>();
  readonly #choices: ScratchMap<string>;

  constructor(scratch: Scratch) {
    this.#choices = scratch.map();
  }

  learnGroup(group: XmlElement, parentId = ''): void {
    const id = group.textOf('ид');
    this.groups.add(id, group.textOf('наименование'), parentId);
    for (const property of group.all('свойства', 'свойство')) this.learnProperty(property);
    for (const child of group.all('группы', 'группа')) this.learnGroup(child, id);
  }

  learnProperty(property: XmlElement): void {
    const id = property.textOf('ид');
    const code = property.textOf('битрикскод');
    this.#properties.set(id, { name: property.textOf('наименование'), code });
    const choices = [
      ...property.all('вариантызначений', 'справочник'),
      ...property.all('вариантызначений', 'вариант'),
      ...property.all('типызначений', 'типзначений', 'вариантызначений', 'вариантзначения'),
    ];
    for (const choice of choices) {
      const choiceId = choice.textOf('идзначения') || choice.textOf('ид');
      this.#choices.set(`${id} ${choiceId}`, choice.textOf('значение'));
    }
  }

  propertiesOf(item: XmlElement, notes: Notes): Properties {
    const { attributes, bitrix }: Properties = { attributes: {}, bitrix: {} };
    for (const property of item.all('значениясвойств', 'значениясвойства')) {
      const id = property.textOf('ид');
      const known = this.#properties.get(id);
      const name = known?.name ?? property.textOf('наименование');
      const values = this.#valuesOf(property, id);
      const field = [id, known?.code ?? ''].find((code) => BITRIX_FIELD.test(code));
      if (field) bitrix[field] = values;
      else if (name !== '') {
        addAttribute(attributes, BRAND.test(name) && !attributes.Brand ? 'Brand' : name, values);
      } else if (values.length > 0) {
        notes.aboutRow('A property that the files do not define was left out');
      }
    }
    const maker = item.textsOf('изготовитель', 'наименование')[0] ?? item.textOf('торговаямарка');
    if (!attributes.Brand) addAttribute(attributes, 'Brand', maker);
    addAttribute(attributes, 'Страна', item.textOf('страна'));
    return { attributes, bitrix };
  }

  #valuesOf(property: XmlElement, id: string): string[] {
    const written = property.textsOf('значение');
    const values =
      written.length > 0
        ? written.map((value) => this.#choices.get(`${id} ${value}`) ?? value)
        : property
            .textsOf('идзначения')
            .map((choice) => this.#choices.get(`${id} ${choice}`) ?? '');
    return values.filter((value) => value !== '' && value !== NO_VALUE);
  }
}
