import { pgSchema } from 'drizzle-orm/pg-core';

export const cacheAggregator = pgSchema('cache_aggregator');
