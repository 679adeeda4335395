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
  readonly byName = new Map<string, Map<AttributeValue, { uses: number }>>();

  add(name: string, value: AttributeValue, uses: number): void {
    let values = this.byName.get(name);
    if (!values) {
      values = new Map();
      this.byName.set(name, values);
    }
    const count = values.get(value);
    if (count) count.uses += uses;
    else values.set(value, { uses });
  }

  /** Only what is published counts, because shoppers see the values that are announced. */
  addProduct(product: StoredProduct | null, sign: 1 | -1): void {
    if (!product || !isPublished(product)) return;
    this.#addAll(attributesWithSeller(product), sign);
    for (const { attributes, unpublished } of product.variants) {
      if (!unpublished) this.#addAll(attributes, sign);
    }
  }

  #addAll(attributes: readonly StoredAttribute[], sign: number): void {
    for (const { 0: name, 1: values } of attributes) {
      for (let at = 0; at < values.length; at++) this.add(name, values[at]!, sign);
    }
  }
}
