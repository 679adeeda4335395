import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { ProductLoaders } from '#subgraphs/catalog-facet/products/product-loaders';
import { openStore } from './store.js';

let store;
beforeAll(async () => {
  store = await openStore();
  await store.run(['a', 'b'].map((id) => ({ id, name: id })));
  await store.platform.events.stop();
});
afterAll(() => store?.close());

test('a request loads its products in one query, and the next needs no promise', async () => {
  const query = vi.spyOn(store.platform.db.$client, 'query');
  const loaders = new ProductLoaders(store.catalog.cache, false);
  const ids = ['b', 'none', ...Array(10).fill('a')];
  const found = await Promise.all(ids.map((id) => loaders.byId(id)));
  expect(found.map((product) => product?.id ?? 'none')).toEqual(ids);
  expect(new ProductLoaders(store.catalog.cache, false).byId('a')).toMatchObject({ id: 'a' });
  expect(query).toHaveBeenCalledTimes(1);
});
