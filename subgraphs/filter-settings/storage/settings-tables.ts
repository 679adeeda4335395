import { boolean, integer, jsonb, primaryKey, text, timestamp } from 'drizzle-orm/pg-core';
import type { FilterDefinition } from '../editing/definitions.js';
import { namespace } from './namespace.js';

export const groups = namespace.table('groups', {
  slug: text().primaryKey(),
  name: text().notNull(),
  tooltip: text(),
  position: integer().notNull(),
});

/**
 * A filter's slug is its id. A deleted one keeps its row, so that a listing made a moment earlier
 * still resolves, its versions keep rising, and no import proposes it again.
 */
export const filters = namespace.table('filters', {
  slug: text().primaryKey(),
  version: integer().notNull(),
  definition: jsonb().$type<FilterDefinition>().notNull(),
  proposed: boolean().notNull(),
  deleted: boolean().notNull(),
  status: text().$type<'PROCESSING' | 'PROCESSED' | 'FAILED'>().notNull(),
  failure: text(),
});

export const filterVersions = namespace.table(
  'filter_versions',
  {
    slug: text().notNull(),
    version: integer().notNull(),
    definition: jsonb().$type<FilterDefinition>().notNull(),
    deleted: boolean().notNull(),
    savedAt: timestamp('saved_at', { withTimezone: true }).notNull().defaultNow(),
    savedBy: text('saved_by').notNull(),
  },
  (table) => [primaryKey({ columns: [table.slug, table.version] })],
);

/** A row with no filters inherits. Unless it is `proposed`, it also keeps imports from adding any. */
export const bindings = namespace.table('bindings', {
  sectionId: text('section_id').primaryKey(),
  version: integer().notNull(),
  filterIds: jsonb('filter_ids').$type<string[]>().notNull(),
  tooltip: text(),
  proposed: boolean().notNull(),
});

export type GroupRow = typeof groups.$inferSelect;
export type FilterRow = typeof filters.$inferSelect;
export type VersionRow = typeof filterVersions.$inferSelect;
export type BindingRow = typeof bindings.$inferSelect;
