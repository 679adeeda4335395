import { isDeepStrictEqual } from 'node:util';
import { fold } from '#schema/text';
import type { CatalogNames } from '../copies/catalog-copy.js';
import type { BindingRow, FilterRow, GroupRow } from '../storage/settings-tables.js';
import { type FilterDefinition, MAX_FILTERS } from './definitions.js';
import { refusal } from './refusal.js';

export interface Settings {
  groups: Map<string, GroupRow>;
  /** Deleted ones included. */
  filters: Map<string, FilterRow>;
  bindings: Map<string, BindingRow>;
}

/**
 * All settings, while one edit changes them. A row is replaced, never altered, so the rows that
 * differ from `before` are the ones to store. Each gets one new version, however often it is put.
 */
export class Draft implements Settings {
  readonly before: Settings;
  readonly names: CatalogNames;
  readonly groups: Map<string, GroupRow>;
  readonly filters: Map<string, FilterRow>;
  readonly bindings: Map<string, BindingRow>;
  /** Filter slugs by their folded form. */
  readonly #spellings = new Map<string, Set<string>>();

  constructor(before: Settings, names: CatalogNames) {
    this.before = before;
    this.names = names;
    this.groups = new Map(before.groups);
    this.filters = new Map(before.filters);
    this.bindings = new Map(before.bindings);
    for (const slug of this.filters.keys()) this.#noteSpelling(slug);
  }

  liveFilter(slug: string): FilterRow | undefined {
    const filter = this.filters.get(slug);
    return filter?.deleted ? undefined : filter;
  }

  liveFilters(): FilterRow[] {
    return [...this.filters.values()].filter((filter) => !filter.deleted);
  }

  /** A filter with this slug in any letter case, a live one before a deleted one. */
  namesake(slug: string): FilterRow | undefined {
    const alike = [...(this.#spellings.get(fold(slug)) ?? [])].flatMap(
      (one) => this.filters.get(one) ?? [],
    );
    return alike.find((filter) => !filter.deleted) ?? alike[0];
  }

  putFilter(definition: FilterDefinition, { proposed = false, deleted = false } = {}): FilterRow {
    const { slug } = definition;
    if (!this.liveFilter(slug) && this.liveFilters().length >= MAX_FILTERS) {
      throw refusal('LIMIT_EXCEEDED', [], `A shop may have at most ${MAX_FILTERS} filters.`);
    }
    const twin = this.liveFilter(slug) ? undefined : this.namesake(slug);
    if (twin && !twin.deleted) {
      const message = `Addresses ignore letter case, so "${slug}" would clash with the filter "${twin.slug}".`;
      throw refusal('INVALID_INPUT', [], message);
    }
    const version = (this.before.filters.get(slug)?.version ?? 0) + 1;
    const status = 'PROCESSING';
    const row: FilterRow = { slug, version, definition, proposed, deleted, status, failure: null };
    this.filters.set(slug, row);
    this.#noteSpelling(slug);
    return row;
  }

  /** As `putFilter`, but the same definition again makes no new version. */
  putFilterIfChanged(definition: FilterDefinition, proposed: boolean): void {
    const saved = this.liveFilter(definition.slug);
    if (saved?.proposed === proposed && isDeepStrictEqual(saved.definition, definition)) return;
    this.putFilter(definition, { proposed });
  }

  deleteFilter({ slug, definition }: FilterRow): void {
    this.putFilter(definition, { deleted: true });
    for (const binding of this.bindings.values()) {
      if (!binding.filterIds.includes(slug)) continue;
      this.putBinding({ ...binding, filterIds: binding.filterIds.filter((id) => id !== slug) });
    }
  }

  putGroup(group: GroupRow): void {
    if (!isDeepStrictEqual(group, this.groups.get(group.slug))) this.groups.set(group.slug, group);
  }

  deleteGroup(slug: string): void {
    this.groups.delete(slug);
    for (const { definition } of this.liveFilters()) {
      if (definition.group === slug) this.putFilter({ ...definition, group: null });
    }
  }

  putBinding(binding: Omit<BindingRow, 'version'>): void {
    const saved = this.before.bindings.get(binding.sectionId);
    const version = saved?.version ?? 0;
    const unchanged = saved && isDeepStrictEqual(saved, { ...binding, version });
    this.bindings.set(binding.sectionId, unchanged ? saved : { ...binding, version: version + 1 });
  }

  nextFilterPosition(): number {
    return Math.max(-1, ...this.liveFilters().map((filter) => filter.definition.position)) + 1;
  }

  nextGroupPosition(): number {
    return Math.max(-1, ...Array.from(this.groups.values(), (group) => group.position)) + 1;
  }

  changes(): DraftChanges {
    const changed = <Row>(now: Map<string, Row>, before: Map<string, Row>) =>
      [...now].filter(([key, row]) => before.get(key) !== row).map(([, row]) => row);
    return {
      groups: changed(this.groups, this.before.groups),
      deletedGroups: [...this.before.groups.keys()].filter((slug) => !this.groups.has(slug)),
      filters: changed(this.filters, this.before.filters),
      bindings: changed(this.bindings, this.before.bindings),
    };
  }

  #noteSpelling(slug: string): void {
    const folded = fold(slug);
    this.#spellings.set(folded, (this.#spellings.get(folded) ?? new Set<string>()).add(slug));
  }
}

export interface DraftChanges {
  groups: GroupRow[];
  deletedGroups: string[];
  filters: FilterRow[];
  bindings: BindingRow[];
}
