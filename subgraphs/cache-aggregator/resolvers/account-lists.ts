import { AccountLists } from '../accounts/account-lists.js';
import type { CacheAggregatorContext } from '../context.js';
import type { Resolvers } from '../generated/resolvers.js';

const lists = ({ actor, services }: CacheAggregatorContext) =>
  new AccountLists(services.platform.db, services.aggregator, actor);

export const accountListResolvers = {
  Query: {
    favourites: (_, page, context) => lists(context).page('FAVOURITES', page),
    recentlyViewed: (_, page, context) => lists(context).page('RECENTLY_VIEWED', page),
    searchHistory: (_, page, context) => lists(context).page('SEARCH_HISTORY', page),
    favourite: (_, { target }, context) => lists(context).find('FAVOURITES', target),
    lastView: (_, { target }, context) => lists(context).find('RECENTLY_VIEWED', target),
  },
  Mutation: {
    favouriteAdd: (_, { target }, context) => lists(context).addFavourite(target),
    favouriteRemove: (_, { target }, context) => lists(context).remove('FAVOURITES', target),
    viewRecord: (_, { target, resume }, context) => lists(context).recordView(target, resume),
    viewRemove: (_, { target }, context) => lists(context).remove('RECENTLY_VIEWED', target),
    searchRecord: (_, { text }, context) => lists(context).recordSearch(text),
    searchRemove: (_, { text }, context) => lists(context).removeSearch(text),
    accountListClear: (_, { list }, context) => lists(context).clear(list),
  },
  SavedItem: {
    product: ({ productId }) => (productId === null ? null : { id: productId }),
  },
  PastSearch: {
    text: (entry) => entry.searchText ?? entry.target,
    searchedAt: (entry) => entry.savedAt,
  },
} satisfies Resolvers;
