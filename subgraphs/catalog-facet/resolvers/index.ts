import { mergeResolvers } from '@graphql-tools/merge';
import { catalogAdminResolvers } from './catalog-admin.js';
import { productResolvers } from './products.js';
import { sectionResolvers } from './sections.js';

export const resolvers: object = mergeResolvers([
  catalogAdminResolvers,
  productResolvers,
  sectionResolvers,
]);
