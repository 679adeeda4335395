import { mergeResolvers } from '@graphql-tools/merge';
import { accountListResolvers } from './account-lists.js';
import { aggregationResolvers } from './aggregation.js';
import { operationsResolvers } from './operations.js';

export const resolvers: object = mergeResolvers([
  accountListResolvers,
  aggregationResolvers,
  operationsResolvers,
]);
