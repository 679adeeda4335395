import assert from 'node:assert/strict';
import { discrepancies } from '../../order/database.js';
import { querySql } from '../../support/backend.js';
import { eventually } from '../../support/eventually.js';
import { type ShopOptions, startShop } from '../../support/shop.js';
import { percentile } from '../timing.js';
import { countingProxy } from './counting-proxy.js';
import { applyLoad } from './load.js';

const CUSTOMERS = 5000;
const CONNECTIONS = 256;
const STOCK = 100_000_000;
const MIXED_VARIANTS = 1000;
const PLACE = `mutation($input: OrderPlaceInput!) { orderPlace(input: $input) { order { id state } userErrors { code } } }`;
const ACCEPTED = /"id":"([^"]+)","state":"AWAITING_/;

const product = (id: string, stock: number) => ({
  id,
  name: `Lamp ${id}`,
  variants: [{ id, price: '49.90', stock }],
});
const line = (id: string) => `{"variantId":"${id}","quantity":1}`;

/** Each gives the lines of the order with this serial number, as JSON. */
export const carts = {
  hot: () => line('hot'),
  soldOut: () => line('gone'),
  mixed: (serial: number) =>
    Array.from({ length: 1 + (serial % 5) }, (_, at) =>
      line(`v${(serial * 7919 + at * 131) % MIXED_VARIANTS}`),
    ).join(),
};

type Cart = (serial: number) => string;

/** One server process on a new database, with customers whose tokens it has already seen. */
export async function openSale(options: ShopOptions) {
  const env = { RATE_LIMIT_PER_MINUTE: '10000000', LOG_LEVEL: 'error', ...options.env };
  const shop = await startShop({ servers: 1, workers: 0, ...options, env });
  const database = shop.env.DATABASE_URL;
  const mixed = Array.from({ length: MIXED_VARIANTS }, (_, at) => product(`v${at}`, STOCK));
  await shop.importProducts([product('hot', STOCK), product('gone', 0), ...mixed]);
  const tokens = await Promise.all(
    Array.from({ length: CUSTOMERS }, (_, at) => shop.token('customer', `buyer-${at}`)),
  );
  const acknowledged: string[] = [];
  const proxies = {};
  let serial = 0;

  function signIn() {
    const unseen = [...tokens];
    const next = () =>
      unseen.length ? { token: unseen.pop(), body: '{"query":"{__typename}"}' } : null;
    return applyLoad({ url: shop.url, connections: 32, next, answered: () => {} });
  }

  async function sell(cart: Cart, seconds: number) {
    const timesMs: number[] = [];
    const unexpected: string[] = [];
    const startedAt = performance.now();
    await applyLoad({
      url: shop.url,
      connections: CONNECTIONS,
      next() {
        if (performance.now() - startedAt > seconds * 1000) return null;
        const input = `{"idempotencyKey":"key-${++serial}","lines":[${cart(serial)}]}`;
        const body = `{"query":"${PLACE}","variables":{"input":${input}}}`;
        return { token: tokens[serial % CUSTOMERS], body };
      },
      answered(body, elapsedMs) {
        const id = ACCEPTED.exec(body)?.[1];
        if (id) acknowledged.push(id);
        const expected = cart === carts.soldOut ? body.includes('OUT_OF_STOCK') : id;
        if (expected) timesMs.push(elapsedMs);
        else unexpected.push(body);
      },
    });
    if (unexpected.length > 0) {
      console.error(`${unexpected.length} answers are not counted, such as ${unexpected[0]}`);
    }
    const perSecond = (timesMs.length * 1000) / (performance.now() - startedAt);
    return { count: timesMs.length, perSecond, p999Ms: percentile(timesMs, 99.9), startedAt };
  }

  /** Waits for queued orders, and returns when the last was stored. */
  async function stored() {
    await eventually(async () => {
      const [{ count }] = await querySql(database, 'select count(*)::int from orders.orders');
      assert(count >= acknowledged.length, 'Acknowledged orders are missing.');
    }, 60_000);
    return performance.now();
  }

  await signIn();
  return {
    shop,
    stored,
    /** After a warm-up of the same load, long enough for a slow side to be compiled too. */
    async measure(cart: Cart, seconds: number) {
      await sell(cart, seconds / 2);
      if (database) await stored();
      return sell(cart, seconds);
    },
    /** Starts the server again behind counting proxies, which the timed runs do without. */
    async roundTrips(cart: Cart, seconds: number) {
      const unproxied = ['DATABASE_URL', 'REDIS_URL', 'AMQP_URL'].filter(
        (name) => shop.env[name] && !proxies[name],
      );
      for (const name of unproxied) {
        proxies[name] = await countingProxy(shop.env[name]);
        shop.env[name] = proxies[name].url;
      }
      if (unproxied.length > 0) await shop.restart().then(signIn);
      await sell(cart, seconds);
      await stored();
      for (const proxy of Object.values(proxies)) proxy.roundTrips = 0;
      const { count } = await sell(cart, seconds);
      await stored();
      const each = Object.entries(proxies).map(([name, proxy]) => [name, proxy.roundTrips / count]);
      return Object.fromEntries(each);
    },
    /** Every acknowledged order is stored once and holds its stock, and there is no other. */
    async verify() {
      if (!database) {
        const query = '{ product(id: "hot") { variants { stock { reserved } } } }';
        const { product } = await shop.admin.data(query);
        return assert.equal(product.variants[0].stock.reserved, acknowledged.length);
      }
      await stored();
      const durability =
        "select current_setting('fsync') || current_setting('synchronous_commit') as both";
      assert.deepEqual(await querySql(database, durability), [{ both: 'onon' }]);
      const rows = await querySql(
        database,
        "select id from orders.orders where state = 'AWAITING_PAYMENT' order by id",
      );
      assert(
        rows.map(({ id }) => id).join() === acknowledged.toSorted().join(),
        'The stored orders are not those acknowledged.',
      );
      assert.deepEqual(await discrepancies(database), []);
    },
    async close() {
      await shop.stop();
      for (const proxy of Object.values(proxies)) proxy.close();
    },
  };
}

export type Sale = Awaited<ReturnType<typeof openSale>>;
