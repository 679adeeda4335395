import type { Resolvers } from '../generated/resolvers.js';
import { readPath, selectionOf, writePath } from '../paths/listing-path.js';

export const listingPathResolvers: Resolvers = {
  Query: {
    listingAt(_, { path, ...page }, { services: { catalog, listings }, caller }) {
      const selection = readPath(path, catalog.structure.current.tree, listings.settings);
      if (selection?.inStock) caller.restrictCaching({ maxAge: 1, staleAllowed: false });
      return selection && listings.browse({ ...selection, ...page });
    },
  },
  Listing: {
    path: (listing) => writePath(selectionOf(listing)),
    selection: selectionOf,
  },
};
