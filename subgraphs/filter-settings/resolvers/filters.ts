import { completeRule } from '../editing/completions.js';
import type { Resolvers } from '../generated/resolvers.js';
import { watchStatuses } from '../reading/statuses.js';
import type { FilterModel } from './models.js';

export const filterQueries: Resolvers['Query'] = {
  filter: async (_, { slug }, { cache }) => (await cache.liveFilters([slug]))[0] ?? null,
  filters: (_, page, { inspect }) => inspect().filters(page),
  filterGroups: (_, __, { cache }) => cache.withLayout((layout) => layout.groups),
  filterSettingsFile: (_, __, { editor, actor }) => editor.exportFile(actor),
  ruleCompletions: (_, request, { platform, actor }) => completeRule(platform.db, actor, request),
};

export const Subscription: Resolvers['Subscription'] = {
  filterStatus: {
    subscribe: (_, { slug }, { platform, actor }) => watchStatuses(platform, actor, slug ?? null),
    resolve: (filter: FilterModel) => filter,
  },
};

export const Filter: Resolvers['Filter'] = {
  __resolveReference: ({ id }, { cache }) => cache.filters.get(id),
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
};

export const FilterValue: Resolvers['FilterValue'] = {
  __resolveReference: ({ id }, { cache }) => cache.values.get(id),
  rule: (value, _, { inspect }) => inspect().reveal(value.rule),
};

export const FilterGroup: Resolvers['FilterGroup'] = {
  id: (group) => group.slug,
};
