import { and, eq, isNotNull, sql } from 'drizzle-orm';
import { isAnyOf } from '#platform/database/bulk';
import type { Queryable } from '#platform/database/database';
import { fold } from '#schema/text';
import { attributesWithSeller } from '../attributes/attribute-model.js';
import { shownPrice } from '../products/shown-price.js';
import {
  isPublished,
  parseProduct,
  type StoredAttribute,
  type StoredProduct,
} from '../products/stored-product.js';
import { products, variants } from '../storage/catalog-tables.js';
import type { Structure } from '../store/structure.js';
import { shelfOf } from './build-chunk.js';
import { readSoldOut } from './copies.js';
import type { IndexedProduct } from './indexed-product.js';

const SEARCHED_DESCRIPTION_LENGTH = 5000;

/** What decides how a product is listed, beside its own document. */
export interface Circumstances {
  structure: Structure;
  /** Sale prices by variant id. */
  sales: ReadonlyMap<string, string>;
}

export interface ProductsRead {
  /** The published ones. */
  listed: IndexedProduct[];
  /** Of every product found, deleted ones too, by ordinal. */
  versions: Map<number, number>;
}

export async function readForIndex(
  db: Queryable,
  ordinals: readonly number[],
  circumstances: Circumstances,
): Promise<ProductsRead> {
  const rows = await db
    .select({ ordinal: products.ordinal, version: products.version, document: products.document })
    .from(products)
    .where(isAnyOf(products.ordinal, ordinals));
  const listed = rows.flatMap(({ version, document }) => {
    const product = document === null ? null : parseProduct(document);
    return product && isPublished(product) ? toIndexed(product, version, circumstances) : [];
  });
  const all = listed.flatMap((product) => product.variants);
  const soldOut = await readSoldOut(
    db,
    all.map(({ id }) => id),
  );
  for (const variant of all) variant.inStock = !soldOut.has(variant.id);
  return { listed, versions: new Map(rows.map(({ ordinal, version }) => [ordinal, version])) };
}

/** The variants that exist, with the ordinals of their products. */
export function locateVariants(
  db: Queryable,
  ids: readonly string[],
): Promise<{ id: string; ordinal: number; productOrdinal: number }[]> {
  // Not a join, for which the planner scans every product while an import outruns its statistics.
  const owner = db
    .select({ ordinal: products.ordinal })
    .from(products)
    .where(eq(products.id, variants.productId));
  return db
    .select({ id: variants.id, ordinal: variants.ordinal, productOrdinal: sql<number>`${owner}` })
    .from(variants)
    .where(and(isAnyOf(variants.id, ids), isNotNull(variants.productId)));
}

function toIndexed(
  product: StoredProduct,
  version: number,
  { structure: { attributes: model, tree }, sales }: Circumstances,
): IndexedProduct {
  const shared = model.ofProduct(product);
  const published = product.variants.filter((variant) => !variant.unpublished);
  const listed = published.map((variant) => {
    const price = shownPrice(variant, sales.get(variant.id));
    return {
      id: variant.id,
      ordinal: variant.ordinal,
      price: price === undefined ? null : Number(price),
      inStock: true,
      attributes: model.read(variant.attributes),
    };
  });
  // An attribute that one variant replaces is no longer shared, so the others take their own copy.
  for (const variant of listed) {
    for (const id of variant.attributes.keys()) {
      const values = shared.get(id);
      if (!values) continue;
      shared.delete(id);
      for (const other of listed) if (!other.attributes.has(id)) other.attributes.set(id, values);
    }
  }
  return {
    id: product.id,
    ordinal: product.ordinal,
    version,
    shelf: shelfOf(tree.byId(product.sectionIds[0] ?? '')),
    name: fold(product.name),
    sectionIds: product.sectionIds,
    attributes: shared,
    variants: listed,
    text: { name: product.name, details: detailsOf(product, published) },
  };
}

/** A product's bare numbers are measurements, which nobody searches for; a variant's are sizes. */
function detailsOf(product: StoredProduct, published: StoredProduct['variants']): string {
  const texts = [product.description?.slice(0, SEARCHED_DESCRIPTION_LENGTH) ?? ''];
  const addValues = (attributes: readonly StoredAttribute[], withNumbers: boolean) => {
    for (const { 1: values } of attributes) {
      for (let at = 0; at < values.length; at++) {
        const value = values[at]!;
        if (typeof value === 'string') texts.push(value);
        else if (withNumbers && typeof value === 'number') texts.push(String(value));
      }
    }
  };
  addValues(attributesWithSeller(product), false);
  for (const { sku, barcode, attributes } of published) {
    texts.push(sku ?? '', barcode ?? '');
    addValues(attributes, true);
  }
  return texts.join(' ');
}
