import { sql } from 'drizzle-orm';
import { bigint, boolean, index, integer, json, primaryKey, text } from 'drizzle-orm/pg-core';
import { key } from '#platform/database/columns';
import type { AttributeAlias } from '../attributes/attribute-model.js';
import type { AttributeValue } from '../import/native-product.js';
import { namespace } from './namespace.js';

const version = (name = 'version') => bigint(name, { mode: 'number' }).notNull();

/** One row. Every write holds its lock until commit, so versions are in commit order. */
export const catalogState = namespace.table('state', {
  id: integer('id').primaryKey(),
  version: version().default(0),
  /** The last version that changed sections, aliases, units or the currency. */
  structureVersion: version('structure_version').default(0),
  nextProductOrdinal: integer('next_product_ordinal').notNull().default(0),
  nextVariantOrdinal: integer('next_variant_ordinal').notNull().default(0),
  nextSectionId: integer('next_section_id').notNull().default(1),
  currency: text('currency'),
  aliases: json('aliases').$type<AttributeAlias[]>().notNull().default([]),
});

/** A deleted product keeps its row, without a document, for those who follow changes. */
export const products = namespace.table(
  'products',
  {
    id: key('id').primaryKey(),
    ordinal: integer('ordinal').notNull().unique(),
    version: version(),
    slug: key('slug').unique(),
    /** Folded, for the admin's search. */
    name: key('name'),
    /** The seller's slug, or empty for the shop's own products. */
    seller: key('seller').notNull(),
    published: boolean('published').notNull(),
    everPublished: boolean('ever_published').notNull(),
    /** Of the imported records that it was last made from. Null after any other change. */
    sourceHash: text('source_hash'),
    /** A StoredProduct, as `documentOf` writes it. */
    document: text('document'),
  },
  (table) => [
    index('products_by_change').on(table.version, table.ordinal),
    // Partial, so that an import of the shop's own published products writes to neither.
    index('products_unlisted').on(table.ordinal).where(sql`not published`),
    index('products_by_seller').on(table.seller, table.ordinal).where(sql`seller <> ''`),
  ],
);

/** Finds a variant's product. A deleted variant keeps its row, without a product. */
export const variants = namespace.table(
  'variants',
  {
    id: key('id').primaryKey(),
    ordinal: integer('ordinal').notNull(),
    productId: key('product_id'),
    sku: key('sku'),
  },
  (table) => [index('variants_by_sku').on(table.sku).where(sql`sku is not null`)],
);

export const sections = namespace.table('sections', {
  id: key('id').primaryKey(),
  parentId: key('parent_id'),
  name: text('name').notNull(),
  slug: text('slug').notNull(),
  position: integer('position').notNull(),
  origin: text('origin').notNull(),
  deleted: boolean('deleted').notNull(),
});

/** Keyed by folded name. One that nothing uses any more stays, with no uses. */
export const attributes = namespace.table('attributes', {
  id: key('id').primaryKey(),
  name: text('name').notNull(),
  numeric: boolean('numeric').notNull(),
  unit: text('unit'),
  uses: integer('uses').notNull(),
  names: json('names').$type<[spelling: string, uses: number][]>().notNull(),
  /** The empty unit counts bare numbers. */
  units: json('units').$type<[unit: string, uses: number][]>().notNull(),
});

/** A value as written, with the attribute name it was written under and its label here. */
export type Spelling = [name: string, value: AttributeValue, label: string, uses: number];

/** Keyed by folded text. One that nothing uses any more stays, with no uses. */
export const attributeValues = namespace.table(
  'attribute_values',
  {
    attributeId: key('attribute_id').notNull(),
    id: key('id').notNull(),
    label: text('label').notNull(),
    uses: integer('uses').notNull(),
    spellings: json('spellings').$type<Spelling[]>().notNull(),
  },
  (table) => [primaryKey({ columns: [table.attributeId, table.id] })],
);
