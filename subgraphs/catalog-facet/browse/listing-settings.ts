import { ClientError } from '#platform/errors';
import { remember } from '#platform/remember';
import { WHOLE_CATALOG } from '#schema/events/filter-settings';
import { type BindingState, shownFilterIds } from '#schema/filters';
import { fold } from '#schema/text';
import type { IndexedSettings } from '../indexing/indexed-settings.js';
import { type Synonyms, toSynonyms } from '../search/search-query.js';
import type { Section } from '../sections/section-tree.js';
import type { Pin } from '../storage/index-tables.js';
import { ListingFilter } from './listing-filter.js';

/** One version of the settings, arranged for requests. */
export class ListingSettings {
  readonly synonyms: Synonyms;
  readonly #byId: Map<string, ListingFilter>;
  readonly #bySlug: Map<string, ListingFilter>;
  readonly #bindings: Map<string, BindingState>;
  readonly #pins: Map<string, Pin[]>;
  readonly #panels = new WeakMap<object, ListingFilter[]>();

  constructor(settings: IndexedSettings) {
    const filters = settings.filters.map((filter) => new ListingFilter(filter));
    this.#byId = new Map(filters.map((filter) => [filter.state.id, filter]));
    this.#bySlug = new Map(filters.map((filter) => [fold(filter.state.slug), filter]));
    this.#bindings = new Map(settings.bindings);
    this.#pins = new Map(settings.pins);
    this.synonyms = toSynonyms(settings.synonyms);
  }

  findFilter(slug: string): ListingFilter | undefined {
    return this.#bySlug.get(slug) ?? this.#bySlug.get(fold(slug));
  }

  filter(slug: string): ListingFilter {
    const filter = this.findFilter(slug);
    if (filter) return filter;
    throw new ClientError('UNKNOWN_FILTER', `There is no filter "${slug.slice(0, 200)}".`);
  }

  /** The filters that a section shows, in order. */
  panel(section: Section | null): ListingFilter[] {
    return remember(this.#panels, section ?? this, () => {
      const ids = [WHOLE_CATALOG, ...(section?.breadcrumbs.map(({ id }) => id) ?? [])];
      const shown = shownFilterIds(ids.reverse().map((id) => this.#bindings.get(id)));
      return shown.flatMap((id) => this.#byId.get(id) ?? []);
    });
  }

  pins(section: Section | null): readonly Pin[] {
    return this.#pins.get(section?.id ?? WHOLE_CATALOG) ?? [];
  }
}
