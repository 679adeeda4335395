import { inChunks } from '#platform/chunks';
import type { Queryable } from '#platform/database/database';
import type { Events } from '#platform/events/events';
import { variantsChanged } from '#schema/events/catalog';
import type { Versioned } from '#schema/events/topic';
import { type VariantState, variantsEvent } from '#schema/events/variants';
import { type StoredProduct, type StoredVariant, variantName } from './stored-product.js';

const VARIANTS_PER_EVENT = 2500;

export function variantState(product: StoredProduct, variant: StoredVariant): VariantState {
  return {
    name: variantName(product, variant),
    sku: variant.sku ?? null,
    price: variant.price ?? null,
    published: !product.unpublished && !variant.unpublished,
    importedStock: variant.stock ?? null,
  };
}

export async function announceVariants(
  events: Events,
  tx: Queryable,
  changed: readonly Versioned<VariantState>[],
): Promise<void> {
  for (const variants of inChunks(changed, VARIANTS_PER_EVENT)) {
    await events.publish(tx, variantsChanged, variantsEvent(variants));
  }
}
