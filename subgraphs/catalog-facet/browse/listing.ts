import { ClientError, pageSize } from '#platform/errors';
import { all, chain, type MaybePromise } from '#platform/maybe-promise';
import { remember } from '#platform/remember';
import { parseSearch } from '../search/search-query.js';
import type { Section, SectionTree } from '../sections/section-tree.js';
import { type Order, type Place, readCursor, writeCursor } from './cursor.js';
import type { BrowseEngine, EngineHit, Matches, Sort } from './engine.js';
import { Facet } from './facet.js';
import type { Choice, FilterInput, ListingFilter } from './listing-filter.js';
import type { ListingSettings } from './listing-settings.js';
import { sectionAt, subtreeIds, subtreesOf } from './section-ids.js';

export interface BrowseArguments {
  section?: string | null;
  search?: string | null;
  filters?: readonly FilterInput[] | null;
  inStock?: boolean | null;
  sort?: Sort | null;
  first?: number | null;
  after?: string | null;
}

export interface PageHit extends Pick<EngineHit, 'productId' | 'variantOrdinal'> {
  place: Place;
}

export interface Page {
  hits: PageHit[];
  hasNextPage: boolean;
  endCursor: string | null;
}

const DEFAULT_PAGE_SIZE = 24;
const MAX_PAGE_SIZE = 250;
const MAX_FILTERS = 100;

/** One request against one version of the index. Each answer is worked out when it is asked for. */
export class Listing {
  readonly section: Section | null;
  /** Null when blank. */
  readonly search: string | null;
  readonly choices: readonly Choice[];
  readonly inStock: boolean;
  readonly sort: Sort;
  readonly settings: ListingSettings;
  readonly matches: Matches;
  readonly #children: readonly Section[];
  readonly #order: Order;
  readonly #size: number;
  readonly #after: Place | null;
  #page: MaybePromise<Page> | undefined;

  constructor(
    engine: BrowseEngine,
    settings: ListingSettings,
    tree: SectionTree,
    args: BrowseArguments,
  ) {
    const search = parseSearch(args.search ?? '', settings.synonyms);
    this.settings = settings;
    this.section = sectionAt(tree, args.section);
    this.search = search && (args.search?.trim() ?? null);
    this.choices = choicesOf(settings, args.filters ?? []);
    this.inStock = args.inStock ?? false;
    this.sort = args.sort ?? 'RELEVANCE';
    this.#children = this.section?.children ?? tree.roots;
    this.#order = search && this.sort === 'RELEVANCE' ? 'MATCH' : this.sort;
    this.#size = pageSize(args.first ?? DEFAULT_PAGE_SIZE, MAX_PAGE_SIZE);
    this.#after = args.after ? readCursor(this.#order, args.after) : null;
    this.matches = engine.match({
      sectionIds: this.section && subtreeIds(this.section),
      search,
      selections: this.choices.map((choice) => choice.filter.selection(choice)),
      inStock: this.inStock,
    });
  }

  page(): MaybePromise<Page> {
    this.#page ??= chain(this.#hitsFromCursor(), (found) => {
      const hits = found.slice(0, this.#size);
      const last = hits.at(-1);
      const endCursor = last ? writeCursor(this.#order, last.place) : null;
      return { hits, hasNextPage: found.length > hits.length, endCursor };
    });
    return this.#page;
  }

  facets(): Facet[] {
    const shown = this.settings.panel(this.section);
    const others = this.choices.map(({ filter }) => filter).filter((one) => !shown.includes(one));
    return [...shown, ...others].map((filter) => this.facet(filter));
  }

  facet(filter: ListingFilter): Facet {
    const choice = this.choices.find((one) => one.filter === filter);
    return new Facet(this.matches, filter, choice?.values ?? []);
  }

  subsections(): MaybePromise<{ section: Section; count: number }[]> {
    if (this.#children.length === 0) return [];
    return chain(this.matches.sectionCounts(subtreesOf(this.#children)), (counts) =>
      this.#children
        .map((section, index) => ({ section, count: counts[index] ?? 0 }))
        .filter(({ count }) => count > 0),
    );
  }

  /** At least one more than a page, when there are so many. */
  #hitsFromCursor(): MaybePromise<PageHit[]> {
    const place = this.#after;
    const pins = this.#order === 'RELEVANCE' ? this.settings.pins(this.section) : [];
    const ids = pins.map(({ id }) => id);
    const position = place && 'position' in place ? place.position : null;
    const firstPin = place && 'pin' in place ? place.pin + 1 : 0;
    const hasPins = pins.length > 0 && !position;
    const found = all([
      hasPins
        ? this.matches.among(
            ids,
            pins.map(({ ordinal }) => ordinal),
          )
        : [],
      this.matches.page({ sort: this.sort, size: this.#size + 1, after: position, without: ids }),
    ]);
    return chain(found, ([pinned = [], rest = []]) => [
      ...pinned
        .map((hit) => ({ ...hit, place: { pin: ids.indexOf(hit.productId) } }))
        .filter((hit) => hit.place.pin >= firstPin)
        .sort((a, b) => a.place.pin - b.place.pin),
      ...rest.map(({ productId, variantOrdinal, position }) => ({
        productId,
        variantOrdinal,
        place: { position },
      })),
    ]);
  }
}

function choicesOf(settings: ListingSettings, inputs: readonly FilterInput[]): Choice[] {
  if (inputs.length > MAX_FILTERS) {
    const message = `A listing takes up to ${MAX_FILTERS} filters, not ${inputs.length}.`;
    throw new ClientError('BAD_USER_INPUT', message);
  }
  const byFilter = new Map<ListingFilter, FilterInput[]>();
  for (const input of inputs)
    remember(byFilter, settings.filter(input.filter), () => []).push(input);
  return [...byFilter].flatMap(([filter, own]) => filter.choose(own) ?? []);
}
