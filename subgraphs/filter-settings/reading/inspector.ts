import { eq } from 'drizzle-orm';
import type { Database } from '#platform/database/database';
import { ClientError, pageSize } from '#platform/errors';
import { type Actor, requirePermission } from '#platform/identity/actor';
import type { MaybePromise } from '#platform/maybe-promise';
import { type Page, type PageArguments, pageOf } from '#platform/paging';
import { fold, valueOfSlug, valueSlug } from '#schema/text';
import { searchValues } from '../copies/catalog-copy.js';
import { type BindingRow, filters, type VersionRow } from '../storage/settings-tables.js';
import { type Filter, type FilterValue, selectFilters, toFilterValue } from './filter-views.js';
import { readHistory } from './history.js';
import { byPosition, pathOf } from './layout.js';
import type { SettingsCache } from './settings-cache.js';

export type Binding = BindingRow & { path: string };

type PageRequest = PageArguments & { search?: string | null };

export type FilterPage = Page<Filter> & { totalCount: number };

/** What only those who edit filters may read. Holding one proves the permission. */
export class Inspector {
  readonly #db: Database;
  readonly #cache: SettingsCache;

  constructor(db: Database, cache: SettingsCache, actor: Actor) {
    requirePermission(actor, 'filters');
    this.#db = db;
    this.#cache = cache;
  }

  reveal<Fact>(fact: Fact): Fact {
    return fact;
  }

  async filters(page: PageRequest & { deleted: boolean | null }): Promise<FilterPage> {
    const size = pageSize(page.first, 1000);
    const text = fold(page.search ?? '');
    const all = (await selectFilters(this.#db, eq(filters.deleted, page.deleted ?? false)))
      .filter(({ name, slug }) => fold(name).includes(text) || fold(slug).includes(text))
      .sort(byPosition);
    return {
      ...pageOf(following(all, page.after), size, ({ slug }) => slug),
      totalCount: all.length,
    };
  }

  async values(filter: Filter, page: PageRequest): Promise<FilterValue[]> {
    const limit = pageSize(page.first, 1000);
    const holding = fold(page.search ?? '');
    if (filter.attribute === null || filter.kind === 'RANGE') {
      return following(filter.values, page.after)
        .filter(({ label }) => fold(label).includes(holding))
        .slice(0, limit)
        .map(({ slug }) => toFilterValue(filter, slug));
    }
    const after = valueOfSlug(page.after ?? '');
    const attributeId = fold(filter.attribute);
    const found = await searchValues(this.#db, { attributeId, holding, limit, after });
    return found.map(({ id, label }) => toFilterValue(filter, valueSlug(id), label));
  }

  history(
    filter: Filter,
    page: { first: number | null; before?: number | null },
  ): Promise<VersionRow[]> {
    const before = page.before ?? filter.version + 1;
    return readHistory(this.#db, filter.slug, before, pageSize(page.first, 100));
  }

  bindings(page: PageRequest, filterId?: string): MaybePromise<Binding[]> {
    const size = pageSize(page.first, 5000);
    const after = page.after ?? null;
    return this.#cache.withLayout(({ bindings, sections }) =>
      [...bindings.values()]
        .filter(({ filterIds }) => (filterId ? filterIds.includes(filterId) : filterIds.length > 0))
        .flatMap((binding) => {
          const path = pathOf(sections, binding.sectionId);
          return path !== undefined && (after === null || path > after) ? { ...binding, path } : [];
        })
        .sort((a, b) => (a.path < b.path ? -1 : 1))
        .slice(0, size),
    );
  }

  bindingVersion(sectionId: string): MaybePromise<number> {
    return this.#cache.withLayout(({ bindings }) => bindings.get(sectionId)?.version ?? 0);
  }
}

function following<Item extends { slug: string }>(items: Item[], after?: string | null): Item[] {
  if (!after) return items;
  const index = items.findIndex(({ slug }) => slug === after);
  if (index >= 0) return items.slice(index + 1);
  throw new ClientError(
    'BAD_USER_INPUT',
    '`after` is no longer in this list. Start from the first page.',
  );
}
