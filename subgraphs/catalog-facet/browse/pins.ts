import { eq } from 'drizzle-orm';
import type { UserError } from '#platform/errors';
import { type Actor, requirePermission } from '#platform/identity/actor';
import { WHOLE_CATALOG } from '#schema/events/filter-settings';
import { rulesChanged } from '../indexing/jobs.js';
import { readProducts } from '../products/product-rows.js';
import type { StoredProduct } from '../products/stored-product.js';
import { pins } from '../storage/index-tables.js';
import type { Catalog } from '../store/catalog.js';
import { findSection, sectionAt } from './section-ids.js';

const MAX_PINS = 100;

type Path = string | null | undefined;

/** A pin outlives its product, so that one which is imported again takes its place back. */
export async function pinnedProducts(
  { platform: { db }, structure }: Catalog,
  actor: Actor,
  path: Path,
): Promise<StoredProduct[]> {
  requirePermission(actor, 'catalog');
  const sectionId = sectionAt((await structure.fresh()).tree, path)?.id ?? WHOLE_CATALOG;
  const [stored] = await db.select().from(pins).where(eq(pins.sectionId, sectionId));
  const ids = stored?.products.map(({ id }) => id) ?? [];
  return (await readProducts(db, ids)).sort((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id));
}

export async function setPins(
  { platform: { db, events }, structure }: Catalog,
  actor: Actor,
  path: Path,
  productIds: readonly string[],
): Promise<UserError[]> {
  requirePermission(actor, 'catalog');
  const section = findSection((await structure.fresh()).tree, path);
  if (section === undefined) {
    const message = `There is no section "${path}".`;
    return [{ code: 'SECTION_NOT_FOUND', message, field: ['section'] }];
  }
  if (productIds.length > MAX_PINS) {
    const message = `A section may have up to ${MAX_PINS} pins, not ${productIds.length}.`;
    return [{ code: 'TOO_MANY', message, field: ['productIds'] }];
  }
  const ordinals = new Map((await readProducts(db, productIds)).map((it) => [it.id, it.ordinal]));
  const missing = productIds.flatMap((id, index) => {
    const message = `There is no product "${id}".`;
    const field = ['productIds', String(index)];
    return ordinals.has(id) ? [] : { code: 'PRODUCT_NOT_FOUND', message, field };
  });
  if (missing.length > 0) return missing;
  const products = [...new Set(productIds)].map((id) => ({ id, ordinal: ordinals.get(id)! }));
  await db.transaction(async (tx) => {
    await tx
      .insert(pins)
      .values({ sectionId: section?.id ?? WHOLE_CATALOG, products })
      .onConflictDoUpdate({ target: pins.sectionId, set: { products } });
    await events.publish(tx, rulesChanged, {});
  });
  return [];
}
