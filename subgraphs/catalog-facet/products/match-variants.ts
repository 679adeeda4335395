import { fold } from '#schema/text';
import { foldName } from '../attributes/fold-name.js';
import type { VariantEdit } from './product-edit.js';
import type { StoredProduct, StoredVariant } from './stored-product.js';

type KeyOf = (variant: VariantEdit | StoredVariant) => string | null | undefined;

/** The same for equal options, in any order or case. Empty for none. */
export function optionsKey({ attributes }: Pick<VariantEdit, 'attributes'>): string {
  return (attributes ?? [])
    .filter(([, values]) => values.length > 0)
    .map(([name, values]) => `${foldName(name)}\u0001${fold(values.join('\u0002'))}`)
    .sort()
    .join('\u0003');
}

/** The id that a variant gets when another product already holds the one it asked for. */
export function qualifiedVariantId(productId: string, variantId: string): string {
  return `${productId}:${variantId}`;
}

/**
 * The stored variant that each edit means: by id when it has one, else by SKU, else by options.
 * `whole` says that the edits list every variant, so a bare one may be taken for another bare one.
 */
export function matchVariants(
  product: StoredProduct,
  edits: readonly VariantEdit[],
  whole: boolean,
): (StoredVariant | undefined)[] {
  const free = new Map(product.variants.map((variant) => [variant.id, variant]));
  const claim = (variant: StoredVariant | undefined) =>
    variant && free.delete(variant.id) ? variant : undefined;
  const matches = edits.map(({ id }) =>
    id ? claim(free.get(id) ?? free.get(qualifiedVariantId(product.id, id))) : undefined,
  );
  const waiting = () => [...edits.entries()].filter(([at, edit]) => !edit.id && !matches[at]);
  if (waiting().length === 0) return matches;

  const skuCounts = new Map<string | null | undefined, number>();
  for (const { sku } of product.variants) skuCounts.set(sku, (skuCounts.get(sku) ?? 0) + 1);
  const keys: KeyOf[] = [
    (variant) => variant.sku && `${variant.sku}\u0004${optionsKey(variant)}`,
    ({ sku }) => (sku && skuCounts.get(sku) === 1 ? sku : null),
    (variant) => optionsKey(variant) || (whole ? 'bare' : null),
  ];
  for (const keyOf of keys) {
    const queues = new Map<string, StoredVariant[]>();
    for (const variant of free.values()) {
      const key = keyOf(variant);
      if (key && !queues.get(key)?.push(variant)) queues.set(key, [variant]);
    }
    for (const [at, edit] of waiting()) matches[at] = claim(queues.get(keyOf(edit) ?? '')?.shift());
  }
  return matches;
}
