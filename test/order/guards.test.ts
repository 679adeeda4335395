import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { postSigned } from '#subgraphs/order/webhooks/post';
import { querySql } from '../support/backend.js';
import { eventually } from '../support/eventually.js';
import { available } from '../support/modes.js';
import { type Shop, startShop } from '../support/shop.js';
import { adminOf, codes, customer, item, line } from './client.js';
import { holdLock } from './database.js';

const QUEUE_LIMIT = 8;
let shop: Shop;

beforeAll(async () => {
  shop = await startShop({ env: { ORDER_HOLD_SECONDS: '1', ORDER_QUEUE_LIMIT: `${QUEUE_LIMIT}` } });
  await shop.importProducts([item('brief', 1), item('lamp', 100)], ['--currency', 'JPY']);
});
afterAll(() => shop?.stop());

it("expires an unpaid order by itself, and bills in the shop's currency", async () => {
  const buyer = await customer(shop);
  const { id } = await buyer.order([line('brief')]);
  await eventually(async () => {
    expect(await buyer.read(id, 'cancelReason total { amount currency }')).toEqual({
      cancelReason: 'EXPIRED',
      total: { amount: '10', currency: 'JPY' },
    });
  });
  expect((await adminOf(shop).stock('brief')).available).toBe(1);
});

it.runIf(available.single)(
  'refuses at once when the queue is full, and fails a bad order alone',
  async () => {
    const poison = "alter table orders.orders add check (account <> 'customer:0')";
    await querySql(shop.env.DATABASE_URL, poison);
    // The orders gather behind the lamp's row, and are then committed in batches.
    const release = await holdLock(
      shop,
      "select from orders.variants where id = 'lamp' for update",
    );
    const outcomes = [];
    const place = async (subject: string) => {
      const placing = (await customer(shop, subject)).place([line('lamp')]);
      outcomes.push(
        await placing.then(
          (payload) => codes(payload)[0] ?? 'placed',
          () => 'failed',
        ),
      );
    };
    const placings = Array.from({ length: QUEUE_LIMIT + 1 }, (_, at) => place(at < 2 ? '0' : '1'));
    await eventually(() => expect(outcomes).toEqual(['TRY_AGAIN']));
    await release();
    await Promise.all(placings);
    const count = (outcome: string) => outcomes.filter((each) => each === outcome).length;
    // The one turned away may have been one of the two bad orders.
    expect([1, 2]).toContain(count('failed'));
    expect(count('placed')).toBe(QUEUE_LIMIT - count('failed'));
  },
);

it('sends no webhook to a private address, by number or by name', async () => {
  let requests = 0;
  const receiver = createServer((_, response) => response.end(`${++requests}`));
  await once(receiver.listen(0, '127.0.0.1'), 'listening');
  const at = (host: string) => `http://${host}:${receiver.address().port}/`;
  const post = (host: string, allowPrivate: boolean) =>
    postSigned({ url: at(host), secret: 'whsec_AA==' }, { id: 'm', body: '{}' }, allowPrivate);
  expect(codes(await adminOf(shop).send('webhookCreate', { url: at('127.0.0.1') }))).toEqual([
    'INVALID_INPUT',
  ]);
  for (const host of ['127.0.0.1', 'localhost'])
    await expect(post(host, false)).rejects.toThrow('not public');
  await post('127.0.0.1', true);
  expect(requests).toBe(1);
  receiver.close();
});
