import { pgSchema } from 'drizzle-orm/pg-core';

export const namespace = pgSchema('filter_settings');
