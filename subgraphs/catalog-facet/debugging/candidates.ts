import { NAME, PRICE } from '#schema/rules/tree';
import type { EffectiveValue } from '../attributes/attribute-model.js';
import type { InspectedVariant } from '../indexing/inspector.js';
import type { StoredProduct } from '../products/stored-product.js';
import type { Services } from '../services.js';
import { few, quote } from './step.js';

/** A published variant as rules see it, with words for what it has. */
export interface Candidate extends InspectedVariant {
  title: string;
  /** Such as `Color is "Burgundy"`. */
  describe(attributeId: string, name: string): string;
}

export async function candidatesOf(
  { catalog, listings }: Services,
  product: StoredProduct,
): Promise<Candidate[]> {
  const inspected = await listings.inspector.variants(product);
  const { attributes } = catalog.structure.current;
  const storedById = new Map(product.variants.map((stored) => [stored.id, stored]));
  return inspected.flatMap((variant) => {
    const stored = storedById.get(variant.id);
    if (!stored) return [];
    const effective = attributes.effective(product, stored);
    const options = stored.attributes.flatMap(([, values]) => values).join(' / ');
    const shown = (attributeId: string): string[] => {
      if (attributeId === PRICE) return variant.price === null ? [] : [String(variant.price)];
      if (attributeId === NAME) return [quote(product.name)];
      const unit = attributes.units.get(attributeId);
      return effective.get(attributeId)?.map((value) => showValue(value, unit)) ?? [];
    };
    return {
      ...variant,
      title: options ? `${stored.id} (${options})` : stored.id,
      describe: (attributeId, name) =>
        `${name} is ${few(shown(attributeId), ' and ') || 'missing'}`,
    };
  });
}

/** A quantity is compared in its attribute's unit, which may not be the one it was written in. */
function showValue({ label, number, givenUnit }: EffectiveValue, unit?: string | null): string {
  if (!givenUnit) return number === null ? quote(label) : label;
  if (number === null) return `${quote(label)} (a unit that cannot be compared)`;
  return unit && unit !== givenUnit ? `${label} (${number} ${unit})` : label;
}
