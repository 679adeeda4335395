import type { Resolvers } from '../generated/resolvers.js';
import { purge } from '../layers/purge.js';
import { report } from '../statistics/report.js';
import { accountLists } from './account-lists.js';
import { aggregation } from './aggregation.js';

export const resolvers: Resolvers = {
  ...aggregation,
  ...accountLists,
  Query: {
    ...aggregation.Query,
    ...accountLists.Query,
    cacheStatistics: (_, { minutes }, { services, caller }) =>
      report(services, caller.actor, minutes),
  },
  Mutation: {
    ...accountLists.Mutation,
    cachePurge: (_, { input }, { services, caller }) => purge(services, caller.actor, input),
  },
};
