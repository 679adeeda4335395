import type { Resolvers } from '../generated/resolvers.js';
import { bindingQueries, FilterBinding, Section } from './bindings.js';
import { Filter, FilterGroup, FilterValue, filterQueries, Subscription } from './filters.js';
import { Mutation } from './mutations.js';

export const resolvers: Resolvers = {
  Query: { ...filterQueries, ...bindingQueries },
  Mutation,
  Subscription,
  Filter,
  FilterValue,
  FilterGroup,
  FilterBinding,
  Section,
};
