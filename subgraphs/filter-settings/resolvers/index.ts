import { mergeResolvers } from '@graphql-tools/merge';
import { bindingResolvers } from './bindings.js';
import { editingResolvers } from './editing.js';
import { filterResolvers } from './filters.js';

export const resolvers: object = mergeResolvers([
  bindingResolvers,
  editingResolvers,
  filterResolvers,
]);
