import type { Random } from '#cli/demo/random';
import type { Send } from './check-listing.js';
import { randomFilter } from './random-filters.js';
import { randomPrice, randomProduct, randomStock, randomVariant } from './random-products.js';
import {
  type Attributes,
  type Filter,
  isWithin,
  type Product,
  parentOf,
  type ShopModel,
  type Variant,
} from './shop-model.js';
import { PRICES, SYNONYMS } from './vocabulary.js';

/** Makes in the shop a change that the model already has. After a failure it may be sent again. */
export type Edit = (admin: Send) => Promise<void>;

type Editor = (random: Random, model: ShopModel) => Edit;

/** Arguments are by name: their GraphQL type and value. A repeated deletion finds nothing. */
async function mutate(admin: Send, field: string, args: Record<string, [string, unknown]>) {
  const entries = Object.entries(args);
  const declared = entries.map(([name, [type]]) => `$${name}: ${type}`);
  const passed = entries.map(([name]) => `${name}: $${name}`);
  const { payload } = await admin(
    `mutation (${declared}) { payload: ${field}(${passed}) { userErrors { code message } } }`,
    Object.fromEntries(entries.map(([name, [, value]]) => [name, value])),
  );
  const refusals = payload.userErrors.filter(
    ({ code }) => !(field.endsWith('Delete') && code === 'NOT_FOUND'),
  );
  if (refusals.length > 0) throw new Error(`${field} was refused: ${JSON.stringify(refusals)}`);
}

async function sectionId(admin: Send, path: string): Promise<string | undefined> {
  return (await admin('query ($path: String!) { section(path: $path) { id } }', { path })).section
    ?.id;
}

const attributeInputs = (attributes: Attributes) =>
  Object.entries(attributes).map(([name, values]) => ({ name, values: values.map(String) }));

function variantInput({ onHand: _, attributes, ...fields }: Variant) {
  return { ...fields, attributes: attributeInputs(attributes) };
}

function saveProducts(model: ShopModel, products: Product[]): Edit {
  for (const product of products) model.products.set(product.id, product);
  return async (admin) => {
    const inputs = [];
    for (const { sections, attributes, variants, ...fields } of products) {
      const sectionIds = await Promise.all(sections.map((path) => sectionId(admin, path)));
      inputs.push({
        ...fields,
        sectionIds,
        attributes: attributeInputs(attributes),
        variants: variants.map(variantInput),
      });
    }
    await mutate(admin, 'productsSave', { inputs: ['[ProductSaveInput!]!', inputs] });
  };
}

export function saveFilter(model: ShopModel, filter: Filter): Edit {
  model.filters.set(filter.slug, filter);
  const values = filter.values?.map(({ slug, rule }) => ({ slug, label: slug, rule: rule.text }));
  const input = { ...filter, name: filter.slug, values };
  return (admin) => mutate(admin, 'filterSave', { input: ['FilterSaveInput!', input] });
}

export function bindFilters(model: ShopModel, path: string, filters: string[] | null): Edit {
  if (filters) model.bindings.set(path, filters);
  else model.bindings.delete(path);
  return (admin) =>
    mutate(admin, 'sectionFiltersSet', {
      section: ['String', path || null],
      filters: ['[String!]', filters],
    });
}

const someProducts = (random: Random, model: ShopModel, most: number) =>
  random.several([...model.products.values()], most);
const someVariants = (random: Random, model: ShopModel, most: number) =>
  someProducts(random, model, most).map((product) => random.pick(product.variants));
const settledVariants = (random: Random, model: ShopModel) =>
  someVariants(random, model, 20).filter(
    ({ id, stock }) => model.settledVariants.has(id) && stock !== null,
  );

function repath(model: ShopModel, section: string, target: string | null) {
  const moved = (path: string) =>
    !isWithin(path, section)
      ? [path]
      : target === null
        ? []
        : [target + path.slice(section.length)];
  const rekeyed = (map) =>
    new Map([...map].flatMap(([path, value]) => moved(path).map((to) => [to, value])));
  model.sections = model.sections.flatMap(moved);
  model.bindings = rekeyed(model.bindings);
  model.pins = rekeyed(model.pins);
  for (const named of model.namedSections) named.path = moved(named.path)[0] ?? named.path;
  for (const product of model.products.values()) product.sections = product.sections.flatMap(moved);
}

export const EDITORS: Record<string, Editor> = {
  addProducts: (random, model) =>
    saveProducts(
      model,
      Array.from({ length: random.pick([1, 3, 40]) }, () => randomProduct(random, model)),
    ),

  rewriteProducts(random, model) {
    const rewritten = someProducts(random, model, 12).map(({ id, variants }) => {
      const kept = variants.filter(() => random.chance(0.7)).reverse();
      const added = kept.length === 0 || random.chance(0.5) ? [randomVariant(random, model)] : [];
      return { ...randomProduct(random, model), id, variants: [...kept, ...added] };
    });
    return saveProducts(model, rewritten);
  },

  deleteProducts(random, model) {
    const ids = someProducts(random, model, 8).map(({ id }) => id);
    for (const id of ids) model.products.delete(id);
    return (admin) => mutate(admin, 'productsDelete', { ids: ['[ID!]!', ids] });
  },

  reprice(random, model) {
    const inputs = someVariants(random, model, 20).map((variant) => {
      variant.price = randomPrice(random);
      return { id: variant.id, price: variant.price };
    });
    return (admin) => mutate(admin, 'variantsSave', { inputs: ['[VariantSaveInput!]!', inputs] });
  },

  rewriteVariants(random, model) {
    const inputs = someVariants(random, model, 12).map((variant) => {
      const { attributes, published } = randomVariant(random, model);
      const stock = randomStock(random);
      if (stock !== variant.stock) variant.onHand = stock;
      model.settledVariants.delete(variant.id);
      return variantInput(Object.assign(variant, { attributes, published, stock }));
    });
    return (admin) => mutate(admin, 'variantsSave', { inputs: ['[VariantSaveInput!]!', inputs] });
  },

  countStock(random, model) {
    const inputs = settledVariants(random, model).map((variant) => {
      variant.onHand = variant.onHand === 0 ? 3 : 0;
      return { variantId: variant.id, onHand: variant.onHand };
    });
    return async (admin) => {
      for (const input of inputs)
        await mutate(admin, 'stockSet', { input: ['StockSetInput!', input] });
    };
  },

  replaceSale(random, model) {
    const onSale = settledVariants(random, model).filter(({ price }) => Number(price) > 10);
    const items = onSale.map(({ id }) => ({
      variantId: id,
      price: random.pick(PRICES.slice(1, 4)),
    }));
    model.salePrices = new Map(items.map(({ variantId, price }) => [variantId, price]));
    const input = { name: 'Sale', startsAt: new Date(0), endsAt: new Date('2999-01-01'), items };
    return async (admin) => {
      for (const { id } of (await admin('{ sales { nodes { id } } }')).sales.nodes) {
        await mutate(admin, 'saleDelete', { id: ['ID!', id] });
      }
      if (items.length > 0) await mutate(admin, 'saleSave', { input: ['SaleSaveInput!', input] });
    };
  },

  changeFilter(random, model) {
    const slugs = [...model.filters.keys()].filter((slug) => slug.startsWith('random'));
    const slug = random.pick([...slugs, `random-${model.nextNumber()}`]);
    return saveFilter(model, randomFilter(random, model, slug));
  },

  deleteFilter(random, model) {
    // Every binding holds `price`, so none is left empty.
    const slug = random.pick([...model.filters.keys()].filter((slug) => slug !== 'price'));
    if (model.filters.size < 8) return EDITORS.changeFilter(random, model);
    model.filters.delete(slug);
    for (const [path, slugs] of model.bindings)
      model.bindings.set(
        path,
        slugs.filter((one) => one !== slug),
      );
    return (admin) => mutate(admin, 'filterDelete', { slug: ['String!', slug] });
  },

  rebind(random, model) {
    const slugs = new Set([...random.several([...model.filters.keys()].reverse(), 9), 'price']);
    return bindFilters(model, random.pick(model.sections), random.chance(0.8) ? [...slugs] : null);
  },

  pinProducts(random, model) {
    const section = random.pick(['', ...model.sections]);
    const productIds = someProducts(random, model, 30).map(({ id }) => id);
    model.pins.set(section, productIds);
    return (admin) =>
      mutate(admin, 'sectionPinsSet', {
        section: ['String', section || null],
        productIds: ['[ID!]!', productIds],
      });
  },

  replaceSynonyms(random, model) {
    const left = random.pick(SYNONYMS);
    const phrases = SYNONYMS.filter((phrase) => phrase !== left);
    model.synonyms = phrases;
    return async (admin) => {
      const [group] = (await admin('{ synonymGroups { id } }')).synonymGroups;
      await mutate(admin, 'synonymGroupSave', {
        id: ['ID', group?.id],
        phrases: ['[String!]!', phrases],
      });
    };
  },

  moveSection(random, model) {
    const section = random.pick(model.sections);
    const parent = random.pick(['', ...model.sections.filter((path) => !isWithin(path, section))]);
    const slug = `shelf-${model.nextNumber()}`;
    repath(model, section, parent ? `${parent}/${slug}` : slug);
    return async (admin) => {
      const id = await sectionId(admin, section);
      const input = { id, slug, parentId: parent ? await sectionId(admin, parent) : null };
      if (id) await mutate(admin, 'sectionSave', { input: ['SectionSaveInput!', input] });
    };
  },

  deleteSection(random, model) {
    if (model.sections.length < 7) return EDITORS.moveSection(random, model);
    const section = random.pick(
      model.sections.filter((path) => !model.sections.some((other) => parentOf(other) === path)),
    );
    repath(model, section, null);
    return async (admin) => {
      const id = await sectionId(admin, section);
      if (id) await mutate(admin, 'sectionDelete', { id: ['ID!', id] });
    };
  },
};
