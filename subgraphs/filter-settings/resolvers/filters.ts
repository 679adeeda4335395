import { completeRule } from '../editing/completions.js';
import type { Resolvers } from '../generated/resolvers.js';
import { watchStatuses } from '../reading/statuses.js';
import type { FilterModel } from './models.js';

export const filterResolvers: Resolvers = {
  Query: {
    filter: async (_, { slug }, { services }) =>
      (await services.cache.liveFilters([slug]))[0] ?? null,
    filters: (_, page, { inspect }) => inspect().filters(page),
    filterGroups: (_, __, { services }) => services.cache.withLayout((layout) => layout.groups),
    filterSettingsFile: (_, __, { actor, services }) => services.editor.exportFile(actor),
    ruleCompletions: (_, request, { actor, services }) =>
      completeRule(services.platform.db, actor, request),
  },

  Subscription: {
    filterStatus: {
      subscribe: (_, { slug }, { actor, services }) =>
        watchStatuses(services.platform, actor, slug ?? null),
      resolve: (filter: FilterModel) => filter,
    },
  },

  Filter: {
    __resolveReference: ({ id }, { services }) => services.cache.filters.get(id),
    status: (filter, _, { inspect }) => inspect().reveal(filter.status),
    failure: (filter, _, { inspect }) => inspect().reveal(filter.failure),
    version: (filter, _, { inspect }) => inspect().reveal(filter.version),
    position: (filter, _, { inspect }) => inspect().reveal(filter.position),
    attribute: (filter, _, { inspect }) => inspect().reveal(filter.attribute),
    proposed: (filter, _, { inspect }) => inspect().reveal(filter.proposed),
    valueDetails: (filter, _, { inspect }) => inspect().reveal(filter.valueDetails),
    values: (filter, page, { inspect }) => inspect().values(filter, page),
    bindings: (filter, page, { inspect }) => inspect().bindings(page, filter.id),
    history: async (filter, page, { inspect }) =>
      (await inspect().history(filter, page)).map((row) => ({ ...row.definition, ...row })),
  },

  FilterValue: {
    __resolveReference: ({ id }, { services }) => services.cache.values.get(id),
    rule: (value, _, { inspect }) => inspect().reveal(value.rule),
  },

  FilterGroup: {
    id: (group) => group.slug,
  },
};
