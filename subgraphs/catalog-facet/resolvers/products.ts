import { ClientError } from '#platform/errors';
import { type Money, money } from '#schema/money';
import { fold } from '#schema/text';
import { brandOf } from '../attributes/brand.js';
import type { CatalogFacetContext } from '../context.js';
import type { Resolvers } from '../generated/resolvers.js';
import { requireBackOffice } from '../products/back-office.js';
import { readChanges } from '../products/changes-feed.js';
import { descriptionAsHtml } from '../products/description.js';
import { shownCompareAtPrice, shownPrice } from '../products/shown-price.js';
import { variantName } from '../products/stored-product.js';

function inShopCurrency(amount: string | undefined, context: CatalogFacetContext): Money | null {
  const { currency } = context.services.catalog.structure.current;
  return amount === undefined ? null : money(amount, currency);
}

function forStaff<Value>(value: Value, { actor }: CatalogFacetContext): Value {
  requireBackOffice(actor);
  return value;
}

export const productResolvers: Resolvers = {
  Query: {
    product(_, { id, slug }, { products }) {
      if (typeof id === 'string' && typeof slug !== 'string') return products.byId(id);
      if (typeof slug === 'string' && typeof id !== 'string') return products.bySlug(fold(slug));
      throw new ClientError('BAD_USER_INPUT', 'Give a product either its `id` or its `slug`.');
    },
    variant: (_, { id }, { products }) => products.variant(id),
    catalogChanges: (_, { first, after }, { services, actor }) =>
      readChanges(services.catalog, actor, first, after),
    currency: (_, __, { services }) => services.catalog.structure.current.currency,
  },
  Product: {
    __resolveReference: ({ id }, { products }) => products.byId(id),
    descriptionHtml: descriptionAsHtml,
    sections({ sectionIds }, _, { services }) {
      const { tree } = services.catalog.structure.current;
      return sectionIds.flatMap((id) => tree.byId(id) ?? []);
    },
    variants: (product, _, { products }) => products.variantsOf(product),
    brand: (product, _, { services }) =>
      brandOf(product, services.catalog.structure.current.attributes),
    barcode: ({ variants }) =>
      variants.find((variant) => variant.barcode && !variant.unpublished)?.barcode ?? null,
    createdAt: ({ createdAtMs }) => new Date(createdAtMs),
    published: ({ unpublished }, _, context) => forStaff(!unpublished, context),
  },
  Variant: {
    __resolveReference: ({ id }, { products }) => products.variant(id),
    sku: ({ stored }) => stored.sku ?? null,
    barcode: ({ stored }) => stored.barcode ?? null,
    name: ({ product, stored }) => variantName(product, stored),
    price: ({ id, stored }, _, context) =>
      inShopCurrency(shownPrice(stored, context.services.listings.salePrice(id)), context),
    compareAtPrice: ({ id, stored }, _, context) =>
      inShopCurrency(shownCompareAtPrice(stored, context.services.listings.salePrice(id)), context),
    image: ({ stored }) => stored.image ?? null,
    attributes: ({ stored }) => stored.attributes,
    seller: ({ product }) => product.seller ?? null,
    catalogPrice: ({ stored }, _, context) =>
      forStaff(inShopCurrency(stored.price, context), context),
    catalogCompareAtPrice: ({ stored }, _, context) =>
      forStaff(inShopCurrency(stored.compareAtPrice, context), context),
    importedStock: ({ stored }, _, context) => forStaff(stored.stock ?? null, context),
    published: ({ stored }, _, context) => forStaff(!stored.unpublished, context),
  },
  Attribute: {
    name: (attribute) => attribute[0],
    values: (attribute) => attribute[1].map(String),
  },
};
