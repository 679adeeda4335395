import type { Value } from '#schema/rules/tree';
import { emptyBits, setBit } from '../facets/bits.js';
import { attributeTerm, type Chunk } from '../facets/chunk.js';
import { PostingsBuilder } from '../facets/postings.js';
import { stringTable } from '../facets/string-table.js';
import { words } from '../search/words.js';
import type { Section } from '../sections/section-tree.js';
import type { IndexedAttributes, IndexedProduct } from './indexed-product.js';

const SHELF_LEVELS = 4;
const SHELF_WIDTH = 2 ** 13;

/** A number that is close for sections that share ancestors. */
export function shelfOf(section: Section | undefined): number {
  let shelf = 0;
  for (let level = 0; level < SHELF_LEVELS; level++) {
    const id = Number(section?.breadcrumbs[level]?.id) || 0;
    shelf = shelf * SHELF_WIDTH + (id % SHELF_WIDTH);
  }
  return shelf;
}

export function inRowOrder(products: readonly IndexedProduct[]): IndexedProduct[] {
  return products.toSorted((a, b) => a.shelf - b.shelf || a.ordinal - b.ordinal);
}

/** A chunk of these products, which are in row order, with no rule evaluated yet. */
export function buildChunk(products: readonly IndexedProduct[]): Chunk {
  const variants = products.flatMap((product) => product.variants);
  const variantStarts = new Uint32Array(products.length + 1);
  const soldOut = emptyBits(variants.length);
  const sections = new PostingsBuilder();
  const nameWords = new PostingsBuilder();
  const detailWords = new PostingsBuilder();
  const shared = new AttributesBuilder();
  const own = new AttributesBuilder();
  products.forEach((product, row) => {
    variantStarts[row + 1] = variantStarts[row]! + product.variants.length;
    for (const id of product.sectionIds) sections.add(id, row);
    for (const word of words(product.text.name)) nameWords.add(word, row);
    for (const word of words(product.text.details)) detailWords.add(word, row);
    shared.addAll(product.attributes, row);
  });
  variants.forEach((variant, row) => {
    if (!variant.inStock) setBit(soldOut, row);
    own.addAll(variant.attributes, row);
  });
  return {
    rows: {
      ordinals: new Float64Array(products.map(({ ordinal }) => ordinal)),
      shelves: new Float64Array(products.map(({ shelf }) => shelf)),
      ids: stringTable(products.map(({ id }) => id)),
      names: stringTable(products.map(({ name }) => name)),
      variantStarts,
      variantOrdinals: new Float64Array(variants.map(({ ordinal }) => ordinal)),
    },
    versions: new Float64Array(products.map(({ version }) => version)),
    prices: new Float64Array(variants.map(({ price }) => price ?? Infinity)),
    soldOut,
    sections: sections.build(products.length),
    shared: shared.build(products.length),
    own: own.build(variants.length),
    nameWords: nameWords.build(products.length),
    detailWords: detailWords.build(products.length),
  };
}

class AttributesBuilder extends PostingsBuilder {
  /** Spares joining and hashing a term again for every row that has it. */
  readonly #terms = new Map<string, Map<string, { number: Value['number']; term: string }>>();

  addAll(attributes: IndexedAttributes, row: number): void {
    for (const [attribute, values] of attributes) {
      let terms = this.#terms.get(attribute);
      if (!terms) {
        terms = new Map();
        this.#terms.set(attribute, terms);
      }
      for (const value of values) {
        let known = terms.get(value.folded);
        if (known?.number !== value.number) {
          known = { number: value.number, term: attributeTerm(attribute, value) };
          terms.set(value.folded, known);
        }
        this.add(known.term, row);
      }
    }
  }
}
