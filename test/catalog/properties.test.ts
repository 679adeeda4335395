import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { SYSTEM } from '#platform/identity/actor';
import { saveAlias } from '#subgraphs/catalog-facet/attributes/edit-aliases';
import { readChanges } from '#subgraphs/catalog-facet/products/changes-feed';
import { parseProduct } from '#subgraphs/catalog-facet/products/document';
import { deleteProducts, saveProducts } from '#subgraphs/catalog-facet/products/edit-products';
import { searchProducts } from '#subgraphs/catalog-facet/products/product-search';
import { isPublished } from '#subgraphs/catalog-facet/products/stored-product';
import { deleteSections } from '#subgraphs/catalog-facet/sections/edit-sections';
import { one } from '#subgraphs/catalog-facet/store/admin-write';
import { republish } from '#subgraphs/catalog-facet/store/republish';
import { openStore, partial } from './store.js';

let store;
beforeAll(async () => {
  store = await openStore();
});
afterAll(() => store?.close());

// Few distinct keys, so that ids, SKUs, slugs and variant ids collide all the time.
const pick = fc.constantFrom;
const some = (fields, requiredKeys = []) => fc.record(fields, { requiredKeys });
const productId = pick('a', 'b', 'c', 'd', 'x');
const attributes = some({
  Color: pick('Red', 'RED', 'Blue'),
  colour: pick('Red', 'Green'),
  Width: pick(4, '4 cm', '9 mm'),
});
const variant = some({
  id: pick('a', 'v1', 'v2', 'v3'),
  sku: pick('x', 'y', 'z'),
  price: pick('1', '2.5', null),
  stock: pick(0, 3),
  published: pick(true, true, false),
  attributes,
});
const product = some(
  {
    id: productId,
    name: pick('Lamp', 'lamp', 'Desk'),
    published: pick(true, true, false),
    sections: fc.array(fc.array(pick('A', 'a', 'B'), { maxLength: 2 }), { maxLength: 2 }),
    attributes,
    variants: fc.array(variant, { maxLength: 3 }),
  },
  ['name'],
);
const rows = fc.array(
  fc.oneof(
    product,
    product,
    product.map(({ name, ...rest }) => partial(rest)),
  ),
  { maxLength: 6 },
);
const step = fc.oneof(
  fc
    .tuple(rows, some({ seller: pick('North'), replace: pick(true) }))
    .map(([list, options]) => ({ list, options })),
  productId.map((id) => ({ remove: id })),
  pick('1', '2').map((id) => ({ removeSection: id })),
  pick([], [{ name: 'colour' }], [{ name: 'width', unit: 'mm' }]).map((sources) => ({ sources })),
);

async function take({ list, options, remove, removeSection, sources }) {
  if (list) await store.run(list, { ...options, confirmed: true });
  if (remove) await deleteProducts(store.catalog, SYSTEM, one('id', remove));
  if (removeSection) await deleteSections(store.catalog, SYSTEM, one('id', removeSection));
  if (sources) await saveAlias(store.catalog, SYSTEM, { attribute: 'Color', sources });
}

/** A partner's copy, kept from the feed alone. */
function follower() {
  const copy = new Map();
  let after = null;
  return async () => {
    for (let more = true; more; ) {
      const { nodes, pageInfo } = await readChanges(store.catalog, SYSTEM, 3, after);
      for (const { productId, product } of nodes) copy.set(productId, product);
      [after, more] = [pageInfo.endCursor, pageInfo.hasNextPage];
    }
    return [...copy.values()].filter(Boolean).sort((a, b) => a.ordinal - b.ordinal);
  };
}

test('after any imports and edits, events, the feed and the cache agree with what is stored', async () => {
  const holds = async (steps) => {
    await store.empty();
    const follow = follower();
    for (const next of steps) {
      await take(next);
      const products = await store.products();
      expect(await follow()).toEqual(products.filter(isPublished));
      for (const published of [null, true, false]) {
        const page = await searchProducts(store.platform.db, SYSTEM, { first: 1, published });
        const expected = products.filter((it) => published !== !isPublished(it));
        expect(await page.count()).toBe(expected.length);
      }
      const cached = await store.catalog.cache.load(products.map(({ id }) => id));
      expect(cached.map(parseProduct)).toEqual(products);
      const ordinals = products.flatMap(({ variants }) => variants.map(({ ordinal }) => ordinal));
      expect(new Set(ordinals).size).toBe(ordinals.length);
    }
    await store.expectCopiesInStep();
    store.forget();
    await republish(store.catalog);
    await store.expectCopiesInStep();
  };
  await fc.assert(fc.asyncProperty(fc.array(step, { minLength: 2, maxLength: 6 }), holds), {
    seed: 1,
    numRuns: 30,
  });
});

test('repeating any file of whole products changes nothing', async () => {
  const holds = async (list) => {
    await store.empty();
    await store.run(list);
    const before = await store.products();
    await store.platform.db.execute('update catalog_facet.products set source_hash = null');
    expect(await store.run(list)).toMatchObject({ added: 0, changed: 0, rejectedCount: 0 });
    expect(await store.products()).toEqual(before);
  };
  await fc.assert(fc.asyncProperty(fc.array(product, { maxLength: 6 }), holds), {
    seed: 2,
    numRuns: 50,
  });
});

test('a follower of the feed misses nothing while writers race', async () => {
  await store.empty();
  const follow = follower();
  const save = async (writer) => {
    for (let round = 0; round < 10; round++) {
      await saveProducts(
        store.catalog,
        SYSTEM,
        one('input', { id: `${writer}-${round}`, name: 'Lamp' }),
      );
    }
  };
  let writing = true;
  const writers = Promise.all([1, 2, 3, 4].map(save)).finally(() => {
    writing = false;
  });
  while (writing) await follow();
  await writers;
  expect(await follow()).toHaveLength(40);
});
