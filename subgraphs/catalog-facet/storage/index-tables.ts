import {
  bigint,
  boolean,
  customType,
  index,
  integer,
  json,
  primaryKey,
  text,
} from 'drizzle-orm/pg-core';
import { key } from '#platform/database/columns';
import { namespace } from './namespace.js';

const bytes = customType<{ data: Buffer }>({ dataType: () => 'bytea' });
const version = () => bigint('version', { mode: 'number' }).notNull();

/** One row, from the first job on. */
export const indexState = namespace.table('index_state', {
  id: integer('id').primaryKey(),
  version: version(),
  /** Whether the external engine has been fed every version since it was last built. */
  fed: boolean('fed').notNull(),
});

/** The facet index. All of it can be derived again, by `storegraph reindex`. */
export const indexParts = namespace.table(
  'index_parts',
  {
    chunk: integer('chunk').notNull(),
    name: key('name').notNull(),
    /** The version of the index that last changed it. */
    version: version(),
    digest: text('digest').notNull(),
    data: bytes('data').notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.chunk, table.name] }),
    index('index_parts_by_version').on(table.version),
  ],
);

/** The latest that other subgraphs have announced. A deleted entity keeps its version. */
export const copies = namespace.table(
  'copies',
  {
    kind: key('kind').notNull(),
    id: key('id').notNull(),
    version: version(),
    state: json('state'),
  },
  (table) => [primaryKey({ columns: [table.kind, table.id] })],
);

export interface Pin {
  id: string;
  ordinal: number;
}

export const pins = namespace.table('pins', {
  /** A section's id, or `WHOLE_CATALOG`. */
  sectionId: key('section_id').primaryKey(),
  products: json('products').$type<Pin[]>().notNull(),
});

export const synonyms = namespace.table('synonyms', {
  id: integer('id').primaryKey().generatedAlwaysAsIdentity(),
  phrases: json('phrases').$type<string[]>().notNull(),
});
