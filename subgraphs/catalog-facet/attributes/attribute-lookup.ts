import { and, desc, eq, gt, ne } from 'drizzle-orm';
import { contains, isAnyOf } from '#platform/database/bulk';
import { pageSize } from '#platform/errors';
import { type Actor, requirePermission } from '#platform/identity/actor';
import { fold } from '#schema/text';
import { attributes, attributeValues } from '../storage/catalog-tables.js';
import type { Catalog } from '../store/catalog.js';
import type { AttributeAlias } from './attribute-model.js';
import { type AttributeRow, LONG_VALUES } from './vocabulary.js';

const MAX_FOUND = 1000;

interface Search {
  search?: string | null;
  first: number;
}

export function findAttributes(
  { platform }: Catalog,
  actor: Actor,
  { search, first }: Search,
): Promise<AttributeRow[]> {
  requirePermission(actor, 'catalog', 'filters');
  return platform.db
    .select()
    .from(attributes)
    .where(and(gt(attributes.uses, 0), contains(attributes.id, fold(search ?? ''))))
    .orderBy(desc(attributes.uses), attributes.id)
    .limit(pageSize(first, MAX_FOUND));
}

export async function findAttribute(
  { platform }: Catalog,
  actor: Actor,
  name: string,
): Promise<AttributeRow | null> {
  requirePermission(actor, 'catalog', 'filters');
  const named = and(gt(attributes.uses, 0), isAnyOf(attributes.id, [fold(name)]));
  const [row] = await platform.db.select().from(attributes).where(named);
  return row ?? null;
}

export function findValues(
  { platform }: Catalog,
  attribute: AttributeRow,
  { search, first }: Search,
): Promise<{ label: string; useCount: number }[]> {
  const { attributeId, id, label, uses } = attributeValues;
  const inUse = and(eq(attributeId, attribute.id), gt(uses, 0), ne(id, LONG_VALUES));
  return platform.db
    .select({ label, useCount: uses })
    .from(attributeValues)
    .where(and(inUse, contains(id, fold(search ?? ''))))
    .orderBy(desc(uses), id)
    .limit(pageSize(first, MAX_FOUND));
}

export async function listAliases(catalog: Catalog, actor: Actor): Promise<AttributeAlias[]> {
  requirePermission(actor, 'catalog', 'filters');
  return [...(await catalog.structure.fresh()).attributes.aliases];
}
