import { fold } from '#schema/text';
import { attributesWithSeller } from '../attributes/attribute-model.js';
import { shownPrice } from '../products/shown-price.js';
import type { StoredAttribute, StoredProduct, StoredVariant } from '../products/stored-product.js';
import type { Structure } from '../store/structure.js';
import { shelfOf } from './build-chunk.js';
import type { IndexedAttributes, IndexedProduct, IndexedVariant } from './indexed-product.js';

const SEARCHED_DESCRIPTION_LENGTH = 5000;

/** What decides how a product is listed, beside its own document. */
export interface Circumstances {
  structure: Structure;
  /** Sale prices by variant id. */
  sales: ReadonlyMap<string, string>;
}

export function toIndexed(
  product: StoredProduct,
  version: number,
  { structure: { attributes: model, tree }, sales }: Circumstances,
): IndexedProduct {
  const published = product.variants.filter((variant) => !variant.unpublished);
  const variants = published.map((variant) => {
    const price = shownPrice(variant, sales.get(variant.id));
    return {
      id: variant.id,
      ordinal: variant.ordinal,
      price: price === undefined ? null : Number(price),
      attributes: model.values(variant.attributes),
    };
  });
  return {
    id: product.id,
    ordinal: product.ordinal,
    version,
    shelf: shelfOf(tree.byId(product.sectionIds[0] ?? '')),
    name: fold(product.name),
    sectionIds: product.sectionIds,
    attributes: handDownReplaced(model.values(attributesWithSeller(product)), variants),
    variants,
    text: textOf(product, published),
  };
}

/**
 * An attribute that one variant replaces is no longer shared, so the others take their own copy.
 * Returns what is still shared.
 */
function handDownReplaced(
  shared: IndexedAttributes,
  variants: IndexedVariant[],
): IndexedAttributes {
  const ownIds = new Set<string>();
  for (const { attributes } of variants) for (const it of attributes) ownIds.add(it.attributeId);
  const replaced = shared.filter(({ attributeId }) => ownIds.has(attributeId));
  if (replaced.length === 0) return shared;
  for (const variant of variants) {
    const ids = new Set(variant.attributes.map(({ attributeId }) => attributeId));
    const inherited = replaced.filter(({ attributeId }) => !ids.has(attributeId));
    variant.attributes = variant.attributes.concat(inherited);
  }
  return shared.filter(({ attributeId }) => !ownIds.has(attributeId));
}

/** A product's bare numbers are measurements, which nobody searches for; a variant's are sizes. */
function textOf(product: StoredProduct, published: StoredVariant[]): IndexedProduct['text'] {
  const labels: string[] = [];
  const codes: string[] = [];
  addLabels(labels, attributesWithSeller(product), false);
  for (const { sku, barcode, attributes } of published) {
    if (sku) codes.push(sku);
    if (barcode) codes.push(barcode);
    addLabels(labels, attributes, true);
  }
  const description = product.description?.slice(0, SEARCHED_DESCRIPTION_LENGTH) ?? '';
  return { name: product.name, description, labels, codes };
}

function addLabels(
  labels: string[],
  attributes: readonly StoredAttribute[],
  withNumbers: boolean,
): void {
  // No iterators: over lists of mixed kinds each step allocates, and an import takes millions.
  for (const { 1: values } of attributes) {
    for (let at = 0; at < values.length; at++) {
      const value = values[at]!;
      if (typeof value === 'string') labels.push(value);
      else if (withNumbers && typeof value === 'number') labels.push(String(value));
    }
  }
}
