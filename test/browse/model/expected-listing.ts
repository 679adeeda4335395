import { searchTest, unaccented } from './expected-search.js';
import {
  type Filter,
  isWithin,
  type Offer,
  parentOf,
  type ShopModel,
  sameText,
} from './shop-model.js';
import { slugOf } from './vocabulary.js';

export interface Selection {
  filter: string;
  values?: string[];
  min?: number;
  max?: number;
}

export interface BrowseArguments {
  section?: string;
  search?: string;
  filters: Selection[];
  inStock: boolean;
  sort: 'RELEVANCE' | 'PRICE_ASC' | 'PRICE_DESC' | 'NAME' | 'NEWEST';
}

const compare = (a, b) => (a < b ? -1 : a > b ? 1 : 0);
const cost = (offer: Offer) => offer.price ?? Infinity;

function valueSlugsOf(filter: Filter, offer: Offer): string[] {
  if (!filter.values) return offer.values(filter.attribute).map((value) => slugOf(sameText(value)));
  return filter.values.filter(({ rule }) => rule.holds(offer)).map(({ slug }) => slug);
}

/** Every answer comes from looking at every variant again, with the selection that defines it. */
export class ExpectedListing {
  readonly #model: ShopModel;
  readonly #request: BrowseArguments;
  readonly #found: Offer[][];
  readonly #matches: Offer[][];

  constructor(model: ShopModel, request: BrowseArguments) {
    this.#model = model;
    this.#request = request;
    const isFound = request.search ? searchTest(model, request.search) : () => true;
    this.#found = model.offers().filter(([{ product }]) => isFound(product));
    this.#matches = this.matching();
  }

  /** Each matching product's matching variants. */
  matching(selections = this.#request.filters, section = this.#request.section): Offer[][] {
    const passes = (offer: Offer) =>
      !(this.#request.inStock && offer.variant.onHand === 0) &&
      selections.every((selection) => this.#meets(offer, selection));
    return this.#found
      .filter(
        ([{ product }]) => !section || product.sections.some((path) => isWithin(path, section)),
      )
      .map((offers) => offers.filter(passes))
      .filter((offers) => offers.length > 0);
  }

  /** In order, except by relevance to a search, where each engine scores for itself. */
  hits() {
    const { sort, search, section = '' } = this.#request;
    const pins = sort === 'RELEVANCE' && !search ? (this.#model.pins.get(section) ?? []) : [];
    const offers = this.#matches.map((own) => own.toSorted((a, b) => compare(cost(a), cost(b)))[0]);
    const key = {
      RELEVANCE: ({ product }, place) =>
        pins.includes(product.id) ? pins.indexOf(product.id) - pins.length : place,
      NEWEST: (_, place) => -place,
      PRICE_ASC: cost,
      PRICE_DESC: ({ price }) => (price === null ? Infinity : -price),
      NAME: ({ product }) => unaccented(product.name),
    }[sort];
    return offers
      .map((offer, place) => ({ offer, key: key(offer, place) }))
      .sort((a, b) => compare(a.key, b.key) || compare(a.offer.product.id, b.offer.product.id))
      .map(({ offer: { product, variant, price } }) => {
        return {
          product: product.id,
          variant: variant.id,
          price,
          pinned: pins.includes(product.id),
        };
      });
  }

  /** Slugs of the filters that the section shows, and of any other with a selection. */
  panel(): { shown: string[]; others: string[] } {
    let path = this.#request.section ?? '';
    while (!this.#model.bindings.has(path)) path = parentOf(path);
    const shown = this.#model.bindings.get(path);
    const selected = this.#request.filters.map(({ filter }) => filter);
    return { shown, others: selected.filter((slug) => !shown.includes(slug)) };
  }

  /** Those that count something, rule values in their set order. */
  valueCounts(filter: Filter): { slug: string; count: number }[] {
    const held = this.#without(filter).map((offers) =>
      offers.flatMap((offer) => valueSlugsOf(filter, offer)),
    );
    const slugs = filter.values?.map(({ slug }) => slug) ?? [...new Set(held.flat())];
    return slugs
      .map((slug) => ({ slug, count: held.filter((own) => own.includes(slug)).length }))
      .filter(({ count }) => count > 0);
  }

  /** For each product, the numbers of its matching variants. */
  numbers(filter: Filter): number[][] {
    return this.#without(filter).map((offers) =>
      offers.flatMap((offer) => offer.values(filter.attribute).map(Number)),
    );
  }

  subsections(): Record<string, number> {
    const children = this.#model.sections.filter(
      (path) => parentOf(path) === (this.#request.section ?? ''),
    );
    const counts = children.map((path) => [path, this.matching(undefined, path).length]);
    return Object.fromEntries(counts.filter(([, count]) => count !== 0));
  }

  #without({ slug }: Filter): Offer[][] {
    const others = this.#request.filters.filter(({ filter }) => filter !== slug);
    return others.length === this.#request.filters.length ? this.#matches : this.matching(others);
  }

  #meets(
    offer: Offer,
    { filter: slug, values, min = -Infinity, max = Infinity }: Selection,
  ): boolean {
    const filter = this.#model.filters.get(slug);
    if (values) return valueSlugsOf(filter, offer).some((value) => values.includes(value));
    return offer
      .values(filter.attribute)
      .some((value) => Number(value) >= min && Number(value) <= max);
  }
}
