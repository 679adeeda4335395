import type { Random } from '#cli/demo/random';
import { eventually } from '../../support/eventually.js';
import type { Shop } from '../../support/shop.js';
import { checkListing, type ListingRequest, randomRequest } from './check-listing.js';
import { bindFilters, EDITORS, type Edit, saveFilter } from './edits.js';
import { RANGES, ruleFilter } from './random-filters.js';
import { randomProduct } from './random-products.js';
import { type Filter, type Product, ShopModel } from './shop-model.js';
import { SECTIONS, TEXT_VALUES } from './vocabulary.js';

export { Random } from '#cli/demo/random';
export { EDITORS, type Edit, type ShopModel };

const WHOLE_CATALOG: ListingRequest = {
  filters: [],
  inStock: false,
  sort: 'PRICE_ASC',
  buckets: 20,
  pages: 1,
};

function toNative({ sections, variants, ...fields }: Product) {
  return {
    ...fields,
    sections: sections.map((path) => path.split('/')),
    variants: variants.map(({ onHand: _, ...variant }) => variant),
  };
}

/** Fills an empty shop with random products and filters, and returns their model. */
export async function stockShop(
  shop: Shop,
  random: Random,
  productCount = 200,
): Promise<ShopModel> {
  const model = new ShopModel();
  model.sections = SECTIONS;
  const products = Array.from({ length: productCount }, () => randomProduct(random, model));
  // A section exists only once a product names it.
  products[0].sections = SECTIONS;
  model.products = new Map(products.map((product) => [product.id, product]));
  model.settledVariants = new Set(products.flatMap(({ variants }) => variants.map(({ id }) => id)));
  await shop.importProducts(products.map(toNative));

  const byAttribute = (kind: Filter['kind'], attributes: object): Filter[] =>
    Object.keys(attributes).map((attribute) => ({
      slug: attribute.replace(' ', '-'),
      kind,
      attribute,
    }));
  const filters = [
    ...byAttribute('RANGE', RANGES),
    ...byAttribute('CHECKBOX', TEXT_VALUES),
    ...['a', 'b', 'c', 'd'].map((letter) => ruleFilter(random, model, `random-${letter}`)),
  ];
  for (const filter of filters) await saveFilter(model, filter)(shop.admin.data);
  await bindFilters(model, '', [...model.filters.keys()])(shop.admin.data);
  return model;
}

/**
 * Changes the model at once, and returns what makes the same change in the shop. Send it, as often
 * as it takes, before asking for the next.
 */
export function randomEdit(random: Random, model: ShopModel): Edit {
  return random.pick(Object.values(EDITORS))(random, model);
}

/**
 * Holds every server to the model: for the whole catalog, in stock and not, and for random listings
 * between them. Edits arrive in their own time, so each listing may take a while to agree. Returns
 * the totals of the random ones.
 */
export async function expectShopToEqualModel(
  shop: Shop,
  model: ShopModel,
  random: Random,
  listings = 10,
): Promise<number[]> {
  // Answers to a request with a credential are never shared, so no cache stands in between.
  const token = await shop.token('customer');
  async function check(request: ListingRequest, server: number): Promise<number> {
    const send = (query, variables) => shop.storefront.data(query, variables, { token, server });
    try {
      return await eventually(() => checkListing(send, model, request));
    } catch (error) {
      error.message = `Server ${server}, ${JSON.stringify(request)}: ${error.message}`;
      throw error;
    }
  }
  for (const server of shop.servers.keys()) {
    for (const inStock of [false, true]) await check({ ...WHOLE_CATALOG, inStock }, server);
  }
  const totals = [];
  for (let listing = 0; listing < listings; listing++) {
    totals.push(await check(randomRequest(random, model), listing % shop.servers.length));
  }
  return totals;
}
