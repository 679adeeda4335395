import { WHOLE_CATALOG } from '#schema/events/filter-settings';
import type { Resolvers } from '../generated/resolvers.js';
import { panelOf } from '../reading/layout.js';
import type { SettingsCache } from '../reading/settings-cache.js';

const filtersOf = (cache: SettingsCache, sectionId: string) =>
  cache.withLayout((layout) => cache.liveFilters(panelOf(layout, sectionId).filterIds));

export const bindingResolvers: Resolvers = {
  Query: {
    catalogFilters: (_, __, { services }) => filtersOf(services.cache, WHOLE_CATALOG),
    filterBindings: (_, page, { inspect }) => inspect().bindings(page),
  },

  Section: {
    __resolveReference: ({ id }) => ({ id }),
    filters: ({ id }, _, { services }) => filtersOf(services.cache, id),
    hasOwnFilters: ({ id }, _, { services }) =>
      services.cache.withLayout((layout) => panelOf(layout, id).hasOwnFilters),
    filtersTooltip: ({ id }, _, { services }) =>
      services.cache.withLayout((layout) => panelOf(layout, id).tooltip),
    filtersVersion: ({ id }, _, { inspect }) => inspect().bindingVersion(id),
  },

  FilterBinding: {
    filters: ({ filterIds }, _, { services }) => services.cache.liveFilters(filterIds),
  },
};
