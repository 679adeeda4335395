import { pgSchema } from 'drizzle-orm/pg-core';

export const namespace = pgSchema('catalog_facet');
