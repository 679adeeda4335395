import { afterReadsAreSent, loadHits } from '../browse/hits.js';
import type { Resolvers } from '../generated/resolvers.js';

export const browseResolvers: Resolvers = {
  Query: {
    browse(_, args, { services, caller }) {
      if (args.inStock) caller.restrictCaching({ maxAge: 1, staleAllowed: false });
      return services.listings.browse(args);
    },
  },
  Listing: {
    totalCount: (listing) => listing.matches.total(),
    hits: (listing, _, { products }) => loadHits(listing, products),
    pageInfo: (listing) => listing.page(),
    facets: (listing) => afterReadsAreSent().then(() => listing.facets()),
    facet: (listing, { filter }) => listing.facet(listing.settings.filter(filter)),
    subsections: (listing) => listing.subsections(),
  },
  Facet: {
    values: (facet, { first, search }) => facet.values(first, search),
    valueCount: (facet) => facet.valueCount(),
    range: (facet) => facet.range(),
  },
  FacetRange: {
    histogram: (range, { buckets }) => range.histogram(buckets),
  },
};
