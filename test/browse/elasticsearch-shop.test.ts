import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { generateProducts } from '#cli/demo/products';
import { addresses } from '../support/backend.js';
import { eventually } from '../support/eventually.js';
import { available } from '../support/modes.js';
import { type Shop, startShop } from '../support/shop.js';

const products = [...generateProducts({ count: 1500 })];
const narrowerThan = (width: number) =>
  products.filter(({ attributes }) => attributes.Width < width).length;

describe.runIf(available.elasticsearch)('a shop on Elasticsearch', () => {
  let shop: Shop;
  beforeAll(async () => {
    shop = await startShop({ elasticsearch: true, env: { ANSWER_CACHE_SECONDS: '0' } });
    await shop.importProducts(products);
    await setNarrow(50);
  });
  afterAll(() => shop?.stop());

  async function narrowTotal(): Promise<number> {
    const { browse } = await shop.storefront.data(
      '{ browse(filters: [{ filter: "fit", values: ["narrow"] }]) { totalCount } }',
    );
    return browse.totalCount;
  }

  async function setNarrow(width: number) {
    const values = [{ slug: 'narrow', label: 'Narrow', rule: `width < ${width}` }];
    await shop.admin.data(
      'mutation ($input: FilterSaveInput!) { filterSave(input: $input) { filter { id } } }',
      {
        input: { slug: 'fit', name: 'Fit', kind: 'CHECKBOX', values },
      },
    );
    await eventually(async () => expect(await narrowTotal()).toBe(narrowerThan(width)));
  }

  /** Every total that shoppers saw from before the change until after it. */
  async function totalsDuring(change: () => Promise<unknown>): Promise<Set<number>> {
    const totals = new Set([await narrowTotal()]);
    let changing = true;
    const shoppers = [1, 2].map(async () => {
      while (changing) totals.add(await narrowTotal());
    });
    await Promise.all([change().finally(() => (changing = false)), ...shoppers]);
    return totals.add(await narrowTotal());
  }

  const indices = async () =>
    Object.keys(
      await (await fetch(`${addresses.opensearch}/${shop.env.NAMESPACE}*/_alias`)).json(),
    );

  test('shows a changed rule all at once', async () => {
    expect(await totalsDuring(() => setNarrow(120))).toEqual(new Set([50, 120].map(narrowerThan)));
    expect(await totalsDuring(() => setNarrow(50))).toEqual(new Set([50, 120].map(narrowerThan)));
  });

  test('keeps answering while it is reindexed', async () => {
    const before = await indices();
    const reindex = async () => expect(await shop.cli(['reindex'])).toMatchObject({ code: 0 });
    expect(await totalsDuring(reindex)).toEqual(new Set([narrowerThan(50)]));
    expect(await indices()).toEqual([expect.not.stringContaining(before[0])]);
  });

  test('builds a lost index again', async () => {
    await fetch(`${addresses.opensearch}/${(await indices())[0]}`, { method: 'DELETE' });
    expect(await shop.cli(['doctor'])).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('FAIL  Elasticsearch'),
    });
    await shop.restart();
    await eventually(async () => expect(await narrowTotal()).toBe(narrowerThan(50)));
  });
});
