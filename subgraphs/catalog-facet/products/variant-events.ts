import { inChunks } from '#platform/chunks';
import type { Versioned } from '#schema/events/topic';
import { type VariantState, type VariantsEvent, variantsEvent } from '#schema/events/variants';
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

export function variantEvents(changed: readonly Versioned<VariantState>[]): VariantsEvent[] {
  return [...inChunks(changed, VARIANTS_PER_EVENT)].map(variantsEvent);
}
