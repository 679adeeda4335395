import { WHOLE_CATALOG } from '#schema/events/filter-settings';
import type { Resolvers } from '../generated/resolvers.js';
import { panelOf } from '../reading/layout.js';
import type { SettingsCache } from '../reading/settings-cache.js';

const filtersOf = (cache: SettingsCache, sectionId: string) =>
  cache.withLayout((layout) => cache.liveFilters(panelOf(layout, sectionId).filterIds));

export const bindingQueries: Resolvers['Query'] = {
  catalogFilters: (_, __, { cache }) => filtersOf(cache, WHOLE_CATALOG),
  filterBindings: (_, page, { inspect }) => inspect().bindings(page),
};

export const Section: Resolvers['Section'] = {
  __resolveReference: ({ id }) => ({ id }),
  filters: ({ id }, _, { cache }) => filtersOf(cache, id),
  hasOwnFilters: ({ id }, _, { cache }) =>
    cache.withLayout((layout) => panelOf(layout, id).hasOwnFilters),
  filtersTooltip: ({ id }, _, { cache }) =>
    cache.withLayout((layout) => panelOf(layout, id).tooltip),
  filtersVersion: ({ id }, _, { inspect }) => inspect().bindingVersion(id),
};

export const FilterBinding: Resolvers['FilterBinding'] = {
  filters: ({ filterIds }, _, { cache }) => cache.liveFilters(filterIds),
};
