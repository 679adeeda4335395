import type { ProductVariant } from '../products/product-loaders.js';
import type { ProductPage } from '../products/product-search.js';
import type { StoredAttribute, StoredProduct } from '../products/stored-product.js';
import type { Section } from '../sections/section-tree.js';
import type { attributes } from '../storage/catalog-tables.js';

export type ProductModel = StoredProduct;
export type ProductPageModel = ProductPage;
export type VariantModel = ProductVariant;
export type AttributeModel = StoredAttribute;
export type SectionModel = Section;
export type CatalogAttributeModel = typeof attributes.$inferSelect;
