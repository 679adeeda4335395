import { pinnedProducts, setPins } from '../browse/pins.js';
import type { Resolvers } from '../generated/resolvers.js';
import { Suggestions } from '../search/suggestions.js';
import { deleteSynonyms, listSynonyms, saveSynonyms } from '../search/synonyms.js';

export const merchandisingResolvers: Resolvers = {
  Query: {
    suggestions: (_, request, { services: { listings, catalog }, products }) =>
      new Suggestions(listings, catalog.structure.current.tree, products, request),
    pinnedProducts: (_, { section }, { services, actor }) =>
      pinnedProducts(services.catalog, actor, section),
    synonymGroups: (_, __, { services, actor }) => listSynonyms(services.catalog.platform, actor),
  },
  Mutation: {
    sectionPinsSet: async (_, { section, productIds }, { services, actor }) => ({
      userErrors: await setPins(services.catalog, actor, section, productIds),
    }),
    synonymGroupSave: (_, { id, phrases }, { services, actor }) =>
      saveSynonyms(services.catalog.platform, actor, id ?? null, phrases),
    synonymGroupDelete: (_, { id }, { services, actor }) =>
      deleteSynonyms(services.catalog.platform, actor, id),
  },
  Suggestions: {
    phrases: (suggestions) => suggestions.phrases(),
    sections: (suggestions) => suggestions.sections(),
    hits: (suggestions) => suggestions.hits(),
  },
  SynonymGroup: { id: ({ id }) => String(id) },
};
