import { mergeResolvers } from '@graphql-tools/merge';
import { browseResolvers } from './browse.js';
import { catalogAdminResolvers } from './catalog-admin.js';
import { debuggingResolvers } from './debugging.js';
import { listingPathResolvers } from './listing-paths.js';
import { merchandisingResolvers } from './merchandising.js';
import { productResolvers } from './products.js';
import { sectionResolvers } from './sections.js';

export const resolvers: object = mergeResolvers([
  catalogAdminResolvers,
  browseResolvers,
  debuggingResolvers,
  listingPathResolvers,
  merchandisingResolvers,
  productResolvers,
  sectionResolvers,
]);
