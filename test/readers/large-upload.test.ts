import { afterAll, beforeAll, expect, it } from 'vitest';
import { querySql } from '../support/backend.js';
import { eventually } from '../support/eventually.js';
import { describeModes } from '../support/modes.js';
import { startShop } from '../support/shop.js';
import { post } from './upload.js';

const COUNT = 5000;
const LINES = Array.from({ length: COUNT }, (_, at) => {
  const variants = [{ price: '5', stock: at % 2 }];
  return JSON.stringify({
    id: `p${at}`,
    name: 'Lamp',
    description: 'Bright. '.repeat(125),
    variants,
  });
}).join('\n');

describeModes(
  'an upload large enough for a thread of its own',
  (mode) => {
    let shop;
    const answer = async (...request) => (await post(shop, ...request)).json();
    const inStock = async () =>
      (await shop.storefront.data('{ browse(inStock: true) { totalCount } }')).browse.totalCount;
    beforeAll(async () => {
      shop = await startShop({ mode });
    });
    afterAll(() => shop.stop());

    it('stores nothing when its last byte is unreadable', async () => {
      const { errors } = await answer('', Buffer.concat([Buffer.from(LINES), Buffer.of(0xff)]));
      expect(errors[0].extensions.code).toBe('UNREADABLE_FILE');
      const stored = await querySql(shop.env.DATABASE_URL, 'select from catalog_facet.products');
      expect(stored).toHaveLength(0);
    });

    it('is answered when it breaks off before the thread is given any file', async () => {
      const headers = { 'content-type': 'multipart/form-data; boundary=x' };
      const start = '--x\r\nContent-Disposition: form-data; name="f"; filename="a"\r\n\r\n';
      const { errors } = await answer('', start + LINES, { headers });
      expect(errors[0].message).toMatch(/upload is broken/);
    });

    it('is listed, with its stock, by the time of its report', async () => {
      expect((await answer('', LINES)).report).toMatchObject({ added: COUNT, rejectedCount: 0 });
      expect(await inStock()).toBe(COUNT / 2);
      expect((await answer('', LINES)).report).toMatchObject({ unchanged: COUNT });
    });

    it('takes the list of variants that an earlier release left in the outbox', async () => {
      const state = { name: 'Lamp', sku: null, price: '5', published: true, importedStock: 9 };
      const payload = JSON.stringify({ variants: [{ id: 'p0', version: 1000, state }] });
      await querySql(
        shop.env.DATABASE_URL,
        `insert into platform.outbox (topic, consumer, payload) values ('catalog.variants', 'order', '${payload}')`,
      );
      await eventually(async () => expect(await inStock()).toBe(COUNT / 2 + 1));
    });
  },
  ['single', 'cluster'],
);
