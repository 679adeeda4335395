import { remember } from '#platform/remember';
import type { AttributeValue } from '../import/native-product.js';
import {
  isPublished,
  type StoredAttribute,
  type StoredProduct,
} from '../products/stored-product.js';
import { attributesWithSeller } from './attribute-model.js';

export function addCount<Key>(counts: Map<Key, number>, key: Key, count: number): void {
  counts.set(key, (counts.get(key) ?? 0) + count);
}

/** The first of the commonest, so that a tie does not flip from one write to the next. */
export function commonest<Key>(counts: Iterable<readonly [Key, number]>): Key | undefined {
  let best: readonly [Key | undefined, number] = [undefined, 0];
  for (const entry of counts) if (entry[1] > best[1]) best = entry;
  return best[0];
}

/** How many more or fewer times each value is used, by the name and value as written. */
export class Tally {
  /** By identity: most products share their attributes, and one look-up then counts each. */
  readonly #counts = new Map<StoredAttribute, { uses: number }>();

  add(attribute: StoredAttribute, uses: number): void {
    const count = this.#counts.get(attribute);
    if (count) count.uses += uses;
    else this.#counts.set(attribute, { uses });
  }

  /** Only what is published counts, because shoppers see the values that are announced. */
  addProduct(product: StoredProduct | null, sign: 1 | -1): void {
    if (!product || !isPublished(product)) return;
    for (const attribute of attributesWithSeller(product)) this.add(attribute, sign);
    for (const { attributes, unpublished } of product.variants) {
      if (!unpublished) for (const attribute of attributes) this.add(attribute, sign);
    }
  }

  byName(): Map<string, Map<AttributeValue, number>> {
    const byName = new Map<string, Map<AttributeValue, number>>();
    for (const [[name, values], { uses }] of this.#counts) {
      const counts = remember(byName, name, () => new Map());
      for (const value of values) addCount(counts, value, uses);
    }
    return byName;
  }
}
