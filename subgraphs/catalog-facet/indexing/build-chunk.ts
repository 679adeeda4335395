import { emptyBits, setBit } from '../facets/bits.js';
import type { Chunk } from '../facets/chunk.js';
import { stringTable } from '../facets/string-table.js';
import type { Section } from '../sections/section-tree.js';
import type { IndexedProduct } from './indexed-product.js';
import { PostingsBuilder } from './postings-builder.js';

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

interface Row extends Pick<IndexedProduct, 'id' | 'ordinal' | 'version' | 'shelf' | 'name'> {
  added: number;
  firstVariant: number;
  variantCount: number;
}

/** Takes products in any order, and keeps little of each, so that their documents die young. */
export class ChunkBuilder {
  readonly variantIds: string[] = [];
  readonly #rows: Row[] = [];
  readonly #variantOrdinals: number[] = [];
  readonly #prices: number[] = [];
  readonly #sections = new PostingsBuilder();
  readonly #shared = new PostingsBuilder();
  readonly #own = new PostingsBuilder();
  readonly #nameWords = new PostingsBuilder();
  readonly #detailWords = new PostingsBuilder();

  add(product: IndexedProduct): void {
    const { id, ordinal, version, shelf, name, variants, text } = product;
    const place = { added: this.#rows.length, firstVariant: this.#prices.length };
    this.#rows.push({ id, ordinal, version, shelf, name, variantCount: variants.length, ...place });
    this.#sections.addRow(product.sectionIds);
    this.#shared.addAttributesRow(product.attributes);
    this.#nameWords.addTextRow(text.name);
    this.#detailWords.addTextRow(text.description, text.labels, text.codes);
    for (const variant of variants) {
      this.#variantOrdinals.push(variant.ordinal);
      this.#prices.push(variant.price ?? Infinity);
      this.variantIds.push(variant.id);
      this.#own.addAttributesRow(variant.attributes);
    }
  }

  /** With no rule evaluated yet. */
  build(soldOutIds: ReadonlySet<string>): Chunk {
    const rows = this.#rows.toSorted((a, b) => a.shelf - b.shelf || a.ordinal - b.ordinal);
    const order = rows.map(({ added }) => added);
    const variantOrder: number[] = [];
    const variantStarts = new Uint32Array(rows.length + 1);
    const soldOut = emptyBits(this.#prices.length);
    rows.forEach(({ firstVariant, variantCount }, row) => {
      for (let added = firstVariant; added < firstVariant + variantCount; added++) {
        if (soldOutIds.has(this.variantIds[added]!)) setBit(soldOut, variantOrder.length);
        variantOrder.push(added);
      }
      variantStarts[row + 1] = variantOrder.length;
    });
    return {
      rows: {
        ordinals: new Uint32Array(rows.map(({ ordinal }) => ordinal)),
        shelves: new Float64Array(rows.map(({ shelf }) => shelf)),
        ids: stringTable(rows.map(({ id }) => id)),
        names: stringTable(rows.map(({ name }) => name)),
        variantStarts,
        variantOrdinals: new Uint32Array(variantOrder.map((it) => this.#variantOrdinals[it]!)),
      },
      versions: new Float64Array(rows.map(({ version }) => version)),
      prices: new Float64Array(variantOrder.map((added) => this.#prices[added]!)),
      soldOut,
      sections: this.#sections.build(order),
      shared: this.#shared.build(order),
      own: this.#own.build(variantOrder),
      nameWords: this.#nameWords.build(order),
      detailWords: this.#detailWords.build(order),
    };
  }
}
