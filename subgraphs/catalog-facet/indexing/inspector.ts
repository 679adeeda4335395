import { setImmediate as breathe } from 'node:timers/promises';
import type { RuleSubject } from '#schema/rules/evaluate';
import { NAME, PRICE, type Rule, type Value } from '#schema/rules/tree';
import { type Bits, emptyBits, hasBit, intersect, lowerBound, setBit } from '../facets/bits.js';
import { type FacetChunk, productRowsIn, valuesOf } from '../facets/chunk.js';
import { rowsOf } from '../facets/postings.js';
import type { StoredProduct } from '../products/stored-product.js';
import type { Section } from '../sections/section-tree.js';
import type { Catalog } from '../store/catalog.js';
import { readSoldOut } from './copies.js';
import { ChunkReader, compileRule, sectionsNamedBy } from './evaluate-rule.js';
import { ProductSet } from './product-set.js';
import { readForIndex } from './read-products.js';
import type { Replica } from './replica.js';

export interface InspectedVariant extends RuleSubject {
  id: string;
  price: number | null;
  inStock: boolean;
}

/** Answers an admin's questions with the code and the data that saved rules are evaluated by. */
export class Inspector {
  readonly #catalog: Catalog;
  readonly #replica: Replica;

  constructor(catalog: Catalog, replica: Replica) {
    this.#catalog = catalog;
    this.#replica = replica;
  }

  /** The products that have a variant which passes a rule, saved or not. */
  async match(rule: Rule, section: Section | null): Promise<ProductSet> {
    const products = new ProductSet();
    await this.#evaluate(rule, section, ({ rows }, variants, number) =>
      products.add(number, rows, variants),
    );
    return products;
  }

  /** By attribute and folded value, the products that have the value on a variant which passes. */
  async valueCounts(
    attributes: readonly string[],
    rule: Rule,
    section: Section | null,
  ): Promise<Map<string, Map<string, number>>> {
    const byAttribute = new Map(attributes.map((id) => [id, new Map<string, number>()]));
    await this.#evaluate(rule, section, ({ rows, shared, own }, variants) => {
      const { variantStarts } = rows;
      const passing = emptyBits(variantStarts.length);
      for (const row of productRowsIn(rows, variants)) setBit(passing, row);
      const productOf = (row: number) =>
        lowerBound(variantStarts, row + 1, 0, variantStarts.length);
      for (const [attribute, counts] of byAttribute) {
        const add = (folded: string, count: number) => {
          if (count > 0) counts.set(folded, (counts.get(folded) ?? 0) + count);
        };
        for (const { folded, term } of valuesOf(shared, attribute)) {
          add(folded, rowsOf(shared, term).filter((row) => hasBit(passing, row)).length);
        }
        for (const { folded, term } of valuesOf(own, attribute)) {
          const holders = rowsOf(own, term).filter((row) => hasBit(variants, row));
          add(folded, new Set(holders.map(productOf)).size);
        }
      }
    });
    return byAttribute;
  }

  /** A product's published variants as rules see them. Empty when the product is not published. */
  async variants({ ordinal }: StoredProduct): Promise<InspectedVariant[]> {
    const structure = await this.#catalog.structure.fresh();
    const circumstances = { structure, sales: this.#replica.sales };
    const { db } = this.#catalog.platform;
    const listed = [...(await readForIndex(db, [ordinal], circumstances)).listed];
    const variantIds = listed.flatMap(({ variants }) => variants.map(({ id }) => id));
    const soldOut = await readSoldOut(db, variantIds);
    return listed.flatMap(({ name, sectionIds, attributes: shared, variants }) =>
      variants.map(({ id, price, attributes: own }) => ({
        id,
        price,
        inStock: !soldOut.has(id),
        sectionPaths: sectionIds.flatMap((section) => structure.tree.byId(section)?.path ?? []),
        values(attribute): readonly Value[] {
          if (attribute === PRICE) return price === null ? [] : [{ folded: '', number: price }];
          if (attribute === NAME) return [{ folded: name, number: null }];
          return [...own, ...shared].filter(({ attributeId }) => attributeId === attribute);
        },
      })),
    );
  }

  async #evaluate(
    rule: Rule,
    section: Section | null,
    take: (chunk: FacetChunk, variants: Bits, number: number) => void,
  ): Promise<void> {
    const { tree } = this.#catalog.structure.current;
    const passing = compileRule(rule, sectionsNamedBy(rule, tree));
    const within = section && tree.byId(section.id);
    const sectionIds = section && (within ? tree.subtree(within).map(({ id }) => id) : []);
    for (const number of this.#replica.chunkNumbers()) {
      const chunk = await this.#replica.facetChunk(number);
      const reader = new ChunkReader(chunk);
      const variants = passing(reader);
      take(
        chunk,
        sectionIds ? intersect(variants, reader.inSections(sectionIds)) : variants,
        number,
      );
      await breathe();
    }
  }
}
