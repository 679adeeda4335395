import type { UserError } from '#platform/errors';
import {
  findAttribute,
  findAttributes,
  findValues,
  listAliases,
} from '../attributes/attribute-lookup.js';
import { deleteAlias, saveAlias } from '../attributes/edit-aliases.js';
import type { CatalogFacetContext } from '../context.js';
import type { Resolvers } from '../generated/resolvers.js';
import {
  deleteProducts,
  deleteVariants,
  saveProducts,
  saveVariants,
} from '../products/edit-products.js';
import { searchProducts } from '../products/product-search.js';
import { deleteSections, saveSections } from '../sections/edit-sections.js';
import { many, one } from '../store/admin-write.js';
import type { Outcome } from '../store/refusal.js';

type Payload<Field extends string, Value> = Record<Field, Value> & { userErrors: UserError[] };

const by = ({ services, actor }: CatalogFacetContext) => [services.catalog, actor] as const;

async function all<Field extends string, Item>(field: Field, outcome: Promise<Outcome<Item>>) {
  const { items, userErrors } = await outcome;
  return { [field]: items, userErrors } as Payload<Field, Item[]>;
}

async function single<Field extends string, Item>(field: Field, outcome: Promise<Outcome<Item>>) {
  const { items, userErrors } = await outcome;
  return { [field]: items[0] ?? null, userErrors } as Payload<Field, Item | null>;
}

export const catalogAdminResolvers: Resolvers = {
  Query: {
    products: (_, args, { services, actor }) =>
      searchProducts(services.catalog.platform.db, actor, args),
    attributes: (_, args, context) => findAttributes(...by(context), args),
    attribute: (_, { name }, context) => findAttribute(...by(context), name),
    attributeAliases: (_, __, context) => listAliases(...by(context)),
  },
  Mutation: {
    productSave: (_, { input }, context) =>
      single('product', saveProducts(...by(context), one('input', input))),
    productsSave: (_, { inputs }, context) =>
      all('products', saveProducts(...by(context), many('inputs', inputs))),
    productDelete: (_, { id }, context) =>
      all('deletedIds', deleteProducts(...by(context), one('id', id))),
    productsDelete: (_, { ids }, context) =>
      all('deletedIds', deleteProducts(...by(context), many('ids', ids))),
    variantSave: (_, { input }, context) =>
      single('variant', saveVariants(...by(context), one('input', input))),
    variantsSave: (_, { inputs }, context) =>
      all('variants', saveVariants(...by(context), many('inputs', inputs))),
    variantDelete: (_, { id }, context) =>
      all('deletedIds', deleteVariants(...by(context), one('id', id))),
    variantsDelete: (_, { ids }, context) =>
      all('deletedIds', deleteVariants(...by(context), many('ids', ids))),
    sectionSave: (_, { input }, context) =>
      single('section', saveSections(...by(context), one('input', input))),
    sectionsSave: (_, { inputs }, context) =>
      all('sections', saveSections(...by(context), many('inputs', inputs))),
    sectionDelete: (_, { id }, context) =>
      all('deletedIds', deleteSections(...by(context), one('id', id))),
    sectionsDelete: (_, { ids }, context) =>
      all('deletedIds', deleteSections(...by(context), many('ids', ids))),
    attributeAliasSave: (_, { input }, context) =>
      single('alias', saveAlias(...by(context), input)),
    attributeAliasDelete: (_, { attribute }, context) =>
      all('deletedIds', deleteAlias(...by(context), attribute)),
  },
  ProductPage: { totalCount: (page) => page.count() },
  CatalogAttribute: {
    useCount: ({ uses }) => uses,
    values: (attribute, args, { services }) => findValues(services.catalog, attribute, args),
  },
};
