import { afterAll, beforeAll, expect, it } from 'vitest';
import { eventually } from '../support/eventually.js';
import { describeModes } from '../support/modes.js';
import { startShop } from '../support/shop.js';
import { fixture } from './read.js';
import { form, post, upload } from './upload.js';

describeModes('uploading', (mode) => {
  let shop;
  const variantsOf = async (id, server = 0) =>
    (
      await shop.admin.data(
        'query ($id: ID) { product(id: $id) { variants { id available price { amount } } } }',
        { id },
        { server },
      )
    ).product?.variants;
  beforeAll(async () => {
    shop = await startShop({ mode });
  });
  afterAll(() => shop.stop());

  it('needs the catalog permission, as exporting does', async () => {
    const staff = `Bearer ${await shop.token('staff', 'kim', ['orders'])}`;
    const statuses = await Promise.all([
      fetch(`${shop.url}/admin/import`, { method: 'POST', body: 'name\nA' }),
      post(shop, '', 'name\nA', { headers: { authorization: staff } }),
      fetch(`${shop.url}/admin/export.csv`),
      fetch(`${shop.url}/admin/export.jsonl`, { headers: { authorization: staff } }),
    ]);
    expect(statuses.map(({ status }) => status)).toEqual([401, 403, 401, 403]);
  });

  it('refuses a bad parameter or form by name', async () => {
    const message = async (...request) =>
      (await (await post(shop, ...request)).json()).errors[0].message;
    expect(await message('dryrun=true', 'name\nA')).toMatch(/"dryrun"/);
    expect(await message('currency=ZZZ&encoding=morse', 'name\nA')).toMatch(
      /currency: .*\nencoding: /,
    );
    expect(await message('', new FormData())).toMatch(/no file/);
    const headers = { 'content-type': 'multipart/form-data; boundary=x' };
    expect(
      await message('', '--x\r\nContent-Disposition: form-data; name="f"; filename="a"\r\n\r\nna', {
        headers,
      }),
    ).toMatch(/upload is broken/);
  });

  it('offers the columns for mapping, and stores nothing in a dry run', async () => {
    const table = 'Nr,Thing,Asking\nx1,Lamp,5\n';
    const refused = await post(shop, 'name=stock.csv&dryRun', table);
    expect(refused.status).toBe(400);
    expect((await refused.json()).errors[0].extensions).toMatchObject({
      code: 'UNREADABLE_FILE',
      layout: {
        file: 'stock.csv',
        columns: [{ name: 'Nr' }, { name: 'Thing' }, { name: 'Asking' }],
        fields: expect.arrayContaining(['name']),
      },
    });
    const report = await upload(
      shop,
      { 'stock.csv': table },
      'dryRun&map=id=Nr&map=name=Thing&map=price=Asking',
    );
    expect(report).toMatchObject({ dryRun: true, added: 1 });
    expect(report.files[0].columns.map(({ field }) => field)).toEqual(['id', 'name', 'price']);
    expect(await variantsOf('x1')).toBeUndefined();
  });

  it("proposes no filter for Shopify's placeholder option", async () => {
    const report = await upload(shop, {
      'shopify.csv':
        'Handle,Title,Body (HTML),Option1 Name,Option1 Value,Variant Price\n' +
        'wax,Wax,,Title,Default,5\nski,Ski,,Title,166cm,90\nmitt,Mitt,,Fit,Snug,9\n',
    });
    expect(report.proposedFilters).toContain('Fit');
    expect(report.proposedFilters).not.toContain('Title');
  });

  it('streams progress and a report from any server, for files that belong together', async () => {
    const server = shop.servers.length - 1;
    const files = {
      'import.xml': fixture('commerceml-import.xml'),
      'offers.xml': fixture('commerceml-offers.xml'),
    };
    const response = await post(shop, '', form(files), {
      server,
      headers: { accept: 'application/x-ndjson' },
    });
    const events = (await response.text())
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
    expect(events[0]).toEqual({ progress: { phase: 'scanning', fraction: 0 } });
    expect(events.at(-1).report).toMatchObject({
      added: 2,
      unpublished: 1,
      currency: 'RUB',
      rejected: [],
    });
    const variants = [
      { id: 'a#40', available: 20, price: { amount: '2490.50' } },
      { id: 'a#41', available: 7, price: null },
    ];
    expect(await variantsOf('a', server)).toEqual(variants);
    await eventually(async () => expect(await variantsOf('a')).toEqual(variants));
  });

  it('updates prices and stock from offers alone, and keeps them through a catalog alone', async () => {
    const offers = fixture('commerceml-offers.xml')
      .replace('2 490.50', '1990')
      .replace('20.000', '6');
    expect(await upload(shop, { 'offers.xml': offers })).toMatchObject({ changed: 1, added: 0 });
    expect(await upload(shop, { 'import.xml': fixture('commerceml-import.xml') })).toMatchObject({
      unchanged: 2,
    });
    expect((await variantsOf('a'))[0]).toEqual({
      id: 'a#40',
      available: 6,
      price: { amount: '1990.00' },
    });
  });

  it.each([
    ['woocommerce.csv', fixture('woocommerce.csv'), '10', 2],
    ['magento.csv', fixture('magento.csv'), 'H', 2],
    ['vendure.csv', fixture('vendure.csv'), 'desk', 2],
    ['shopify.csv', fixture('shopify.csv'), 'parka', 2],
    ['yml.xml', fixture('yml.xml'), '7', 2],
    [
      'a short Shopify file',
      'Handle,Title,Option1 Name,Option1 Value,Variant Price\ncap,Cap,Size,S,5\ncap,,,M,6\ncap,,,L,6\n',
      'cap',
      3,
    ],
    [
      "Bitrix's own export",
      `<КоммерческаяИнформация>${['bowl', 'bowl#s', 'bowl#l']
        .map(
          (id) => `<Предложение><Ид>${id}</Ид><Наименование>Миска</Наименование>
        <ЗначенияСвойств><ЗначенияСвойства><Ид>CML2_ACTIVE</Ид><Значение>true</Значение></ЗначенияСвойства></ЗначенияСвойств></Предложение>`,
        )
        .join('')}</КоммерческаяИнформация>`,
      'bowl',
      2,
    ],
    ['a named price list', 'id,name,sku,price\nrug,Rug,R-1,5\nrug,Rug,R-2,6\n', 'rug', 2],
  ])(
    'makes one product of the rows in %s, and changes nothing the second time',
    async (_, content, id, variantCount) => {
      const { added, rejected } = await upload(shop, { file: content });
      expect(rejected).toEqual([]);
      expect(await variantsOf(id)).toHaveLength(variantCount);
      expect(await upload(shop, { file: content })).toMatchObject({
        added: 0,
        changed: 0,
        unchanged: added,
      });
    },
  );
});
