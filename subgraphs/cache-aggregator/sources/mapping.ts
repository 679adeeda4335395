import type { Money } from '#schema/money';
import { UpstreamFailure } from '../upstream/failure.js';
import type { Declaration, FieldName, Fields } from './declaration.js';
import type { Expression } from './expression.js';
import * as clean from './values.js';

const MAX_ITEMS_PER_REPLY = 500;
const MAX_EPISODES = 3000;

export interface Episode {
  title: string;
  url: string;
  group: string | null;
}

/** One source's record of a thing. What the source did not give is left out, to keep copies small. */
export interface SourceItem {
  id?: string;
  title?: string;
  otherTitle?: string;
  brand?: string;
  year?: number;
  barcode?: string;
  url?: string;
  image?: string;
  summary?: string;
  rating?: number;
  ratingScale?: number;
  price?: Money;
  episodes?: Episode[];
}

export type OnProblem = (problem: string) => void;

function episodes(value: unknown): Episode[] | null {
  const numbers = new Map<string | null, number>();
  const playable = [value]
    .flat()
    .slice(0, MAX_EPISODES)
    .flatMap((raw) => {
      const episode = (raw ?? {}) as Record<string, unknown>;
      const url = clean.webLink(episode.url);
      const group = clean.plainText(episode.group, 100);
      if (!url) return [];
      const number = (numbers.get(group) ?? 0) + 1;
      numbers.set(group, number);
      return { title: clean.plainText(episode.title, 200) ?? String(number), url, group };
    });
  return playable.length > 0 ? playable : null;
}

/** Reads replies with a source's expressions. */
export class Mapping {
  readonly #source: Declaration;
  readonly #fields: [FieldName, Expression][];
  readonly #linkBase: string;
  readonly #onProblem: OnProblem | undefined;

  constructor(source: Declaration, fields: Fields, onProblem?: OnProblem) {
    this.#source = source;
    this.#fields = Object.entries({ ...source.fields, ...fields }) as [FieldName, Expression][];
    // Without the query, which may hold an API key.
    this.#linkBase = `${source.url.replace(/\/?([?#].*)?$/, '')}/`;
    this.#onProblem = onProblem;
  }

  /** A reply of another shape is a failure: as an empty list it would replace a good copy. */
  async list(
    reply: unknown,
    select: Expression | undefined,
    required: 'title' | 'barcode',
  ): Promise<{ items: SourceItem[]; recordCount: number }> {
    const records = await (select ?? this.#source.items)?.evaluate(reply);
    if (!Array.isArray(records)) throw new UpstreamFailure('the reply holds no list of items');
    const items: SourceItem[] = [];
    for (const record of records.slice(0, MAX_ITEMS_PER_REPLY)) {
      const item = await this.item(record);
      if (item[required]) items.push(item);
      else this.#onProblem?.(`an item without a ${required} was left out`);
    }
    if (records.length > 0 && items.length === 0) {
      throw new UpstreamFailure(`no item in the reply has a ${required}`);
    }
    return { items, recordCount: records.length };
  }

  async item(record: unknown): Promise<SourceItem> {
    const raw: Partial<Record<FieldName, unknown>> = {};
    for (const [name, expression] of this.#fields) {
      raw[name] = await expression
        .evaluate(record)
        .catch((error: Error) => this.#onProblem?.(`fields.${name}: ${error.message}`));
    }
    const { ratingScale, currency } = this.#source;
    const rating = clean.rating(raw.rating, ratingScale);
    const item = {
      id: /^\w[\w.:-]{0,99}$/.exec(clean.scalarText(raw.id))?.[0],
      title: clean.plainText(raw.title, 300),
      otherTitle: clean.plainText(raw.otherTitle, 300),
      brand: clean.plainText(raw.brand, 100),
      year: clean.year(raw.year),
      barcode: clean.barcode(raw.barcode),
      url: clean.webLink(raw.url, this.#linkBase),
      image: clean.webLink(raw.image, this.#linkBase),
      summary: clean.plainText(raw.summary, 2000),
      rating,
      ratingScale: rating && ratingScale,
      price: clean.price(raw.price, raw.priceScale, raw.currency || currency),
      episodes: episodes(raw.episodes),
    };
    if (raw.price && !item.price) {
      this.#onProblem?.('a price was left out: it needs a decimal amount and a `currency`');
    }
    return Object.fromEntries(Object.entries(item).filter(([, value]) => value));
  }
}
