import { and, desc, eq, lt } from 'drizzle-orm';
import type { Queryable } from '#platform/database/database';
import { filterVersions, type VersionRow } from '../storage/settings-tables.js';

export async function readVersion(
  db: Queryable,
  slug: string,
  version: number,
): Promise<VersionRow | undefined> {
  const isWanted = and(eq(filterVersions.slug, slug), eq(filterVersions.version, version));
  return (await db.select().from(filterVersions).where(isWanted))[0];
}

export function readHistory(
  db: Queryable,
  slug: string,
  before: number,
  limit: number,
): Promise<VersionRow[]> {
  return db
    .select()
    .from(filterVersions)
    .where(and(eq(filterVersions.slug, slug), lt(filterVersions.version, before)))
    .orderBy(desc(filterVersions.version))
    .limit(limit);
}
