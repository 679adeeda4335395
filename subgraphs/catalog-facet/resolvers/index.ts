import { mergeResolvers } from '@graphql-tools/merge';
import { productResolvers } from './products.js';
import { sectionResolvers } from './sections.js';

export const resolvers: object = mergeResolvers([productResolvers, sectionResolvers]);
