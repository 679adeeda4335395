import { pageSize } from '#platform/errors';
import { chain } from '#platform/maybe-promise';
import { type PageArguments, readSerialCursor } from '#platform/paging';
import type { Aggregation } from '../aggregation/aggregator.js';
import { FOR_ITEM, FOR_PRODUCT } from '../aggregation/enrichers.js';
import { combine } from '../aggregation/enrichment.js';
import type { Subject } from '../aggregation/identity.js';
import type { CacheAggregatorContext } from '../context.js';
import type { Resolvers } from '../generated/resolvers.js';
import type { Patience } from '../layers/flight.js';
import { MAX_PAGE_SIZE } from '../paging.js';
import type { ProductModel } from './models.js';

const PARTIAL = { maxAge: 0 };
/** Long enough to absorb a crowd, short enough that what is on its way shows soon. */
const SOON_BETTER = { maxAge: 1, staleAllowed: false };

function page(
  { first, after }: PageArguments,
  { caller }: CacheAggregatorContext,
  gather: () => Aggregation | Promise<Aggregation>,
) {
  const start = readSerialCursor(after) ?? 0;
  const end = start + pageSize(first, MAX_PAGE_SIZE);
  return chain(gather(), ({ items: all, sources }) => {
    if (sources.some((source) => source.layer === null)) caller.restrictCaching(PARTIAL);
    else if (sources.some((source) => source.stale)) caller.restrictCaching(SOON_BETTER);
    const items = all.slice(start, end);
    const endCursor = items.length > 0 ? String(start + items.length) : null;
    const pageInfo = { hasNextPage: end < all.length, endCursor };
    return { items, sources, totalCount: all.length, pageInfo };
  });
}

function enrich(
  subject: Subject,
  patience: Patience,
  { services, caller }: CacheAggregatorContext,
) {
  return chain(services.enrichers.lookUp(subject, patience), ({ enrichment, complete }) => {
    if (!complete) caller.restrictCaching(SOON_BETTER);
    return enrichment;
  });
}

export const aggregationResolvers = {
  Query: {
    aggregatedSearch: (_, args, context) =>
      page(args, context, () => context.services.aggregator.search(args.text)),
    feed(_, args, context) {
      const { aggregator } = context.services;
      if (!aggregator.feedNames.includes(args.name)) return null;
      return page(args, context, () => aggregator.feed(args.name));
    },
    feedNames: (_, __, { services }) => services.aggregator.feedNames,
    async aggregatedItem(_, { id }, { services, caller }) {
      const { item, sources } = await services.aggregator.item(id);
      if (!item || sources.some((source) => source.layer === null)) caller.restrictCaching(PARTIAL);
      return item;
    },
  },
  AggregatedItem: {
    enrichment: (item, _, context) =>
      chain(enrich(item, FOR_ITEM, context), (found) => combine([found, item.described])),
  },
  Product: {
    __resolveReference: (reference) => reference,
    enrichment: ({ name, brand, barcode }: ProductModel, _, context) =>
      enrich({ title: name, brand, barcode }, FOR_PRODUCT, context),
  },
} satisfies Resolvers;
