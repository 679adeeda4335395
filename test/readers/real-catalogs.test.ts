import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { anyMode } from '../support/backend.js';
import { describeRealCatalogs, realCatalog } from '../support/real-catalogs.js';
import { startShop } from '../support/shop.js';
import { upload } from './upload.js';

const files = (...names) =>
  Object.fromEntries(names.map((name) => [name, readFileSync(realCatalog(name))]));

describeRealCatalogs('catalogs that real shops published', () => {
  let shop;
  /** Each import takes the place of the one before it. */
  const replaceWith = (...names) => upload(shop, files(...names), 'replace&confirmed');
  const count = async (filters = [], more = '') =>
    (
      await shop.admin.data(
        `query ($filters: [FilterInput!]) { browse(filters: $filters ${more}) { totalCount } }`,
        { filters },
      )
    ).browse.totalCount;
  const is = (filter, value) => ({ filter, values: [value] });
  beforeAll(async () => {
    shop = await startShop({ mode: anyMode });
  });
  afterAll(() => shop.stop());

  it.each([
    [['flipkart/Flipkart_Mobiles.csv'], 3114, 0],
    [['shopify-partners/bicycles.csv'], 284, 58],
    [['woo-sample/sample_products.csv'], 15, 1],
    [['woo-russian/wc-product-export.csv'], 9, 2],
    [['vendure/products.csv'], 54, 0],
    [['google-vaivora/products.xml'], 807, 0],
    [['google-lakeerie/google_feed.tsv'], 29, 0],
    [['yml-bitrix-styx/yandex.xml'], 326, 0],
    [['yml-morepara/yandex.xml'], 2111, 0],
    [['yml-lireincore/example.xml'], 2, 0],
    [['cml-dobromyslov/import0_1_with_nested_groups.xml'], 283, 0],
    [['cml-carono/import.xml', 'cml-carono/offers.xml'], 2, 0],
  ])('%s holds %i products', async (names, added, unpublished) => {
    expect(await upload(shop, files(...names), 'dryRun')).toMatchObject({
      added,
      unpublished,
      rejected: [],
    });
  });

  it('names the offers that a CommerceML catalog has no product for', async () => {
    const report = await upload(
      shop,
      files('cml-dobromyslov/import0_1.xml', 'cml-dobromyslov/offers0_1.xml'),
      'dryRun',
    );
    expect(report).toMatchObject({ added: 36, rejectedCount: 8 });
  });

  it('browses Best Buy and IKEA, before and after a restart', async () => {
    await replaceWith('bestbuy-typesense/ecommerce.json');
    const counts = [
      count(),
      count([is('brand', 'incipio')]),
      count([{ filter: 'price', min: 100, max: 500 }]),
    ];
    expect(await Promise.all(counts)).toEqual([3291, 305, 243]);
    expect(await upload(shop, files('ikea/ikea.csv'))).toMatchObject({ added: 2962, rejected: [] });
    await shop.restart();
    expect(await count()).toBe(3291 + 2962);
    expect(await count([is('brand', 'incipio')])).toBe(305);
    expect(await count([], 'section: "chairs"')).toBe(481);
    expect(await count([{ filter: 'width', min: 100, max: 200 }])).toBe(669);
  });

  it('matches a Shopify colour and size on one variant', async () => {
    expect(await replaceWith('shopify-partners/snowdevil.csv')).toMatchObject({
      added: 278,
      unpublished: 1,
    });
    expect(await count([is('color', 'black'), is('size', 'large')])).toBe(13);
    expect(await count([is('color', 'black'), is('size', 'medium')], 'inStock: true')).toBe(15);
  });

  it.each(['jsonl', 'csv'])('exports them as %s that imports with no change', async (format) => {
    const headers = { authorization: `Bearer ${await shop.token('admin')}` };
    const exported = await (await fetch(`${shop.url}/admin/export.${format}`, { headers })).text();
    expect(await upload(shop, { exported }, 'dryRun')).toMatchObject({
      unchanged: 278,
      changed: 0,
      added: 0,
    });
  });

  it('counts Magento configurables by the colours of their children', async () => {
    expect(await replaceWith('magento-luma/products.csv')).toMatchObject({
      added: 147,
      rejected: [],
    });
    const counts = ['blue', 'black', 'red'].map((color) => count([is('color', color)]));
    expect(await Promise.all(counts)).toEqual([79, 62, 55]);
  });
});
