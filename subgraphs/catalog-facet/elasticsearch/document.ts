import type { estypes } from '@elastic/elasticsearch';
import type { FedProduct } from '../indexing/external-engine.js';
import type { IndexedAttributes, IndexedVariant } from '../indexing/indexed-product.js';
import { sortName, words } from '../search/words.js';
import { numberTerm, prefixOf, toSortable } from './terms.js';

/** Lucene refuses a whole document over one term of 32 KB. */
const MAX_VALUE_LENGTH = 8000;
const ORDINALS = 2 ** 32;

const searched = { type: 'keyword', doc_values: false } as const;
const counted = { type: 'keyword', index: false } as const;

/**
 * A term is `shared` when every variant of the product has it, and otherwise each variant's `own`.
 * Most are shared, and are counted with no visit to the variants. `any` is both kinds together.
 */
const productTerms = { properties: { any: counted, shared: counted } };
const variantTerms = { properties: { all: searched, own: counted } };

export const mappings: estypes.MappingTypeMapping = {
  dynamic: 'strict',
  // Documents live in PostgreSQL, and a hit is read from its sort keys.
  _source: { enabled: false },
  properties: {
    id: { type: 'keyword' },
    // A double, so that the number in any cursor is a valid place to search after.
    ordinal: { type: 'double', index: false },
    sortName: counted,
    brevity: { type: 'short', index: false },
    sections: searched,
    words: searched,
    nameWords: searched,
    attribute: productTerms,
    rules: productTerms,
    variants: {
      type: 'nested',
      properties: {
        preference: { type: 'long', index: false },
        price: { type: 'double' },
        inStock: { type: 'boolean' },
        numbers: { type: 'keyword' },
        attribute: variantTerms,
        rules: variantTerms,
      },
    },
  },
};

export function toDocument({ product, ruleKeys, inStock }: FedProduct): object {
  const commonNumbers = numberTerms(product.attributes);
  const ownTerms = product.variants.map((variant) => valueTerms(variant.attributes));
  const attribute = divide(valueTerms(product.attributes), ownTerms);
  const rules = divide([], ruleKeys);
  const { description, labels, codes } = product.text;
  const name = sortName(product.text.name);
  const nameWords = words(product.text.name);
  const cheapestFirst = [...product.variants.entries()].sort(([, a], [, b]) => byPrice(a, b));
  return {
    id: toSortable(product.id),
    ordinal: product.ordinal,
    sortName: toSortable(name),
    brevity: Math.max(0, 255 - name.length),
    sections: product.sectionIds,
    words: [...new Set([...nameWords, ...words([description, ...labels, ...codes].join(' '))])],
    nameWords,
    attribute: attribute.product,
    rules: rules.product,
    variants: cheapestFirst.map(([place, variant], rank) => ({
      preference: rank * ORDINALS + variant.ordinal,
      price: variant.price,
      inStock: inStock[place],
      numbers: [...commonNumbers, ...numberTerms(variant.attributes)],
      attribute: attribute.variants[place],
      rules: rules.variants[place],
    })),
  };
}

/** The lowest `preference` among matching variants names the one that a hit shows. */
export function ordinalOfPreference(preference: number): number {
  return preference % ORDINALS;
}

function byPrice(a: IndexedVariant, b: IndexedVariant): number {
  return (a.price ?? Number.MAX_VALUE) - (b.price ?? Number.MAX_VALUE);
}

function divide(common: string[], termsByVariant: string[][]) {
  const holders = new Map<string, number>();
  for (const terms of termsByVariant) {
    for (const term of new Set(terms)) holders.set(term, (holders.get(term) ?? 0) + 1);
  }
  const isShared = (term: string) => holders.get(term) === termsByVariant.length;
  const held = [...holders.keys()];
  return {
    product: { any: common.concat(held), shared: common.concat(held.filter(isShared)) },
    variants: termsByVariant.map((terms) => ({
      all: common.concat(terms),
      own: terms.filter((term) => !isShared(term)),
    })),
  };
}

function valueTerms(attributes: IndexedAttributes): string[] {
  return attributes
    .filter(({ folded }) => folded.length <= MAX_VALUE_LENGTH)
    .map(({ attributeId, folded }) => prefixOf(attributeId) + folded);
}

function numberTerms(attributes: IndexedAttributes): string[] {
  return attributes.flatMap(({ attributeId, number }) =>
    number === null ? [] : numberTerm(attributeId, number),
  );
}
