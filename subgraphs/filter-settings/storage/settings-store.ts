import { getTableColumns, inArray } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { Queryable, Transaction } from '#platform/database/database';
import { incoming, takeTurn } from '#platform/database/statements';
import type { DraftChanges, Settings } from '../editing/draft.js';
import { bindings, filters, filterVersions, groups } from './settings-tables.js';

/** Keeps a statement well under PostgreSQL's limit on parameters. */
const ROWS_PER_STATEMENT = 1000;

/** Edits are rare and can touch anything, so they take turns. */
export async function lockSettings(tx: Transaction): Promise<void> {
  await takeTurn(tx, 'filter_settings');
}

export async function readSettings(db: Queryable): Promise<Settings> {
  return {
    groups: new Map((await db.select().from(groups)).map((row) => [row.slug, row])),
    filters: new Map((await db.select().from(filters)).map((row) => [row.slug, row])),
    bindings: new Map((await db.select().from(bindings)).map((row) => [row.sectionId, row])),
  };
}

export async function writeChanges(
  tx: Transaction,
  changes: DraftChanges,
  savedBy: string,
): Promise<void> {
  if (changes.deletedGroups.length > 0) {
    await tx.delete(groups).where(inArray(groups.slug, changes.deletedGroups));
  }
  await upsert(tx, groups, [groups.slug], changes.groups);
  await upsert(tx, filters, [filters.slug], changes.filters);
  await upsert(tx, bindings, [bindings.sectionId], changes.bindings);
  const versions = changes.filters.map((filter) => ({ ...filter, savedBy }));
  await upsert(tx, filterVersions, [filterVersions.slug, filterVersions.version], versions);
}

async function upsert(tx: Transaction, table: PgTable, key: PgColumn[], rows: object[]) {
  const set = Object.fromEntries(
    Object.entries(getTableColumns(table)).map(([field, column]) => [field, incoming(column)]),
  );
  for (let from = 0; from < rows.length; from += ROWS_PER_STATEMENT) {
    const some = rows.slice(from, from + ROWS_PER_STATEMENT);
    await tx.insert(table).values(some).onConflictDoUpdate({ target: key, set });
  }
}
