import { emptyBits, forEachBit, hasBit, unite } from '../facets/bits.js';
import {
  type FacetChunk,
  productRowsIn,
  type RuleSets,
  type SetsName,
  variantCount,
} from '../facets/chunk.js';
import type { FedProduct } from './external-engine.js';
import type { IndexedProduct } from './indexed-product.js';
import type { IndexedFilter } from './indexed-settings.js';
import { ruleSets } from './rule-sets.js';

/** The products of a chunk, each with the verdicts of these filters' rules. */
export function fedProducts(
  products: readonly IndexedProduct[],
  chunk: FacetChunk,
  filters: readonly IndexedFilter[],
): FedProduct[] {
  const sets = new Map(
    filters.flatMap((filter) => Object.values(ruleSets(chunk, [filter])).flatMap(Object.entries)),
  );
  const keys = Array.from({ length: variantCount(chunk.rows) }, (): string[] => []);
  for (const [key, variants] of sets) forEachBit(variants, (row) => keys[row]!.push(key));
  const inStock = keys.map((_, row) => !hasBit(chunk.soldOut, row));
  const { ordinals, variantStarts } = chunk.rows;
  const byOrdinal = new Map(products.map((product) => [product.ordinal, product]));
  return Array.from(ordinals, (ordinal, row) => ({
    product: byOrdinal.get(ordinal)!,
    ruleKeys: keys.slice(variantStarts[row], variantStarts[row + 1]),
    inStock: inStock.slice(variantStarts[row], variantStarts[row + 1]),
  }));
}

/** The ordinals of the products that are in any of the sets that the chunk does not yet hold. */
export function holdersOf(chunk: FacetChunk, parts: Record<SetsName, RuleSets>): number[] {
  const held = emptyBits(variantCount(chunk.rows));
  for (const [name, sets] of Object.entries(parts)) {
    for (const [key, variants] of Object.entries(sets)) {
      if (!chunk[name as SetsName]?.[key]) unite(held, variants);
    }
  }
  return productRowsIn(chunk.rows, held).map((row) => chunk.rows.ordinals[row]!);
}
