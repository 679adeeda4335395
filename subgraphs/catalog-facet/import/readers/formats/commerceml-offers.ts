import { fold } from '#schema/text';
import { type DraftVariant, quoted, RowProblem } from '../draft.js';
import type { Source } from '../source.js';
import type { Notes } from '../values/notes.js';
import type { XmlElement } from '../xml/element.js';

/** Names of the price that shoppers pay, best first. The last takes any. */
const FOR_SHOPPERS = [/розни[чц]|retail/i, /сайт|интернет|продаж/i, /^base$|базов/i, /^/];
const NOT_FOR_SHOPPERS = /закуп|себестоим|опт|стар/i;

interface PriceType {
  id: string;
  name: string;
  currency: string;
}

/** An offer has a price of each type, and a shop takes one type. */
export class PriceTypes {
  readonly #source: Source;
  readonly #wanted: string | undefined;
  readonly #types = new Map<string, PriceType>();
  #chosen: PriceType | undefined;

  constructor(source: Source) {
    this.#source = source;
    this.#wanted = source.options.map?.find(({ field }) => field === 'price')?.column;
  }

  learn(type: XmlElement): void {
    const id = type.textOf('ид');
    this.#types.set(id, { id, name: type.textOf('наименование'), currency: type.textOf('валюта') });
    this.#chosen = undefined;
  }

  priceOf(offer: XmlElement, notes: Notes): DraftVariant {
    const prices = offer.all('цены', 'цена');
    if (prices.length === 0) return {};
    this.#chosen ??= this.#choose();
    const type = this.#chosen;
    if (!type && prices.length > 1) {
      throw new RowProblem(
        'It has several prices. Import it together with the file that names the price types.',
      );
    }
    if (type && !this.#wanted && this.#types.size > 1) {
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

  #choose(): PriceType | undefined {
    const types = [...this.#types.values()];
    const wanted = this.#wanted;
    if (!wanted) {
      const usable = types.filter(({ name }) => !NOT_FOR_SHOPPERS.test(name));
      const ranked = FOR_SHOPPERS.flatMap((word) => usable.filter(({ name }) => word.test(name)));
      return ranked[0] ?? types[0];
    }
    const type = types.find(({ id, name }) => [id, name].map(fold).includes(fold(wanted)));
    if (type || types.length === 0) return type;
    const names = types.map(({ name }) => quoted(name)).join(', ');
    throw this.#source.unreadable(`it has no price type ${quoted(wanted)}, only ${names}.`);
  }
}

/** The total, or else the sum over warehouses, which each version writes in its own way. */
export function stockOf(offer: XmlElement): DraftVariant['stock'] {
  const total = offer.figureOf('количество');
  // `20.000` is twenty, even beside prices that have a decimal comma.
  if (total && /^\d+\.\d+$/.test(String(total.value))) return Math.floor(Number(total.value));
  if (total) return total;
  const counts = [
    [...offer.all('склад'), ...offer.all('склады')]
      .map((warehouse) => warehouse.attribute('количествонаскладе'))
      .filter((text) => text !== ''),
    offer.textsOf('остатки', 'остаток', 'количество'),
    offer.textsOf('остатки', 'остаток', 'склад', 'количество'),
    offer.textsOf('количествонаскладах', 'количествонаскладе', 'количество'),
  ]
    .find((texts) => texts.length > 0)
    ?.map((text) => Number(text.replace(/\s/g, '').replace(',', '.')));
  if (!counts) return undefined;
  if (!counts.every(Number.isFinite))
    throw new RowProblem('The stock of a warehouse is not a number.');
  return Math.max(0, Math.floor(counts.reduce((sum, count) => sum + count, 0)));
}
