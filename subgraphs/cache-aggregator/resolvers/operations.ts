import type { Resolvers } from '../generated/resolvers.js';
import { purge } from '../layers/purge.js';
import { report } from '../statistics/report.js';

export const operationsResolvers: Resolvers = {
  Query: {
    cacheStatistics: (_, { minutes }, { actor, services }) => report(services, actor, minutes),
  },
  Mutation: {
    cachePurge: (_, { input }, { actor, services }) => purge(services, actor, input),
  },
};
