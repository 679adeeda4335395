import { Redis } from 'ioredis';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startService } from '../../scripts/services/index.js';
import { eventually } from '../support/eventually.js';
import { describeModes } from '../support/modes.js';
import { SEARCH, startShopWithSources } from './api-shop.js';
import { edition, faults, startSupplier } from './supplier.js';

const NAMES = ['slow', ...Object.keys(faults)];

describeModes(
  'unreliable upstreams behind two servers',
  (mode) => {
    let shop: Awaited<ReturnType<typeof startShopWithSources>>;
    let redis: Awaited<ReturnType<typeof startService>>;
    let suppliers: Awaited<ReturnType<typeof startSupplier>>[];
    let token: string;

    beforeAll(async () => {
      redis = await startService('redis');
      suppliers = await Promise.all(NAMES.map((name) => startSupplier(edition(name))));
      const sources = suppliers.map(({ url }, at) => ({
        name: NAMES[at],
        preset: 'woocommerce',
        url,
        limits: { timeoutMs: 3000 },
      }));
      const env = { AGGREGATION_DEADLINE_MS: '2500', LOG_LEVEL: 'error' };
      shop = await startShopWithSources(sources, { mode, env, services: { redis: redis.url } });
      // With a token, no request is answered from the gateway's own cache.
      token = await shop.token('customer');
    });
    afterAll(async () => {
      await shop?.stop();
      await redis?.stop();
      for (const supplier of suppliers) supplier.stop();
    });

    const search = async (text, server = 0) =>
      (await shop.storefront.data(SEARCH, { text }, { token, server })).aggregatedSearch;
    const crowd = (text) =>
      Promise.all(Array.from({ length: 500 }, (_, at) => search(text, at % 2)));
    const callsFor = (text) =>
      suppliers.map(({ requests }) => requests.filter(({ query }) => query.search === text).length);
    const expectWhole = (text, server) =>
      eventually(async () => expect((await search(text, server)).items).toHaveLength(NAMES.length));
    const behave = (answerOf) => {
      for (const [at, name] of NAMES.entries()) suppliers[at].answer = answerOf(name);
    };
    const slowly = (name) => (response, request) =>
      setTimeout(edition(name), 300, response, request);

    test('500 simultaneous cold requests make one call to each source, working or not', async () => {
      await Promise.all([crowd(''), expectWhole('lamp', 0), expectWhole('sofa', 1)]);
      behave((name) => faults[name] ?? slowly(name));
      const started = Date.now();
      for (const { items } of await crowd('desk')) expect(items).toEqual([{ title: 'desk slow' }]);
      // A failure stands for five seconds. Only a machine too busy to send the crowd by then retries.
      const allowed = Math.ceil((Date.now() - started) / 5000);
      const [working, ...failing] = callsFor('desk');
      expect([working, Math.min(...failing)]).toEqual([1, 1]);
      expect(Math.max(...failing)).toBeLessThanOrEqual(allowed);
    });

    test('without Redis, a crowd makes at most one call from each server', async () => {
      behave(slowly);
      await expectWhole('ready', 0);
      await redis.kill();
      await crowd('shelf');
      await expectWhole('shelf', 1);
      expect(Math.max(...callsFor('shelf'))).toBeLessThanOrEqual(2);
      await redis.start();
    });

    test('with every upstream dead, Redis emptied and the servers restarted, old searches answer', async () => {
      behave((name) => faults[name] ?? faults.reset);
      await Promise.all(shop.servers.map((server) => server.stop()));
      const client = new Redis(redis.url);
      await client.flushall().finally(() => client.disconnect());
      await Promise.all(shop.servers.map((server) => server.start()));
      for (const [at, text] of ['sofa', 'lamp', 'shelf'].entries()) {
        const { items, sources } = await search(text, at % 2);
        expect(items).toHaveLength(NAMES.length);
        expect(sources).toEqual(NAMES.map((name) => ({ name, layer: 'DATABASE', stale: false })));
      }
      expect((await search('desk')).items).toContainEqual({ title: 'desk slow' });
    });

    test('recovery needs no action', async () => {
      behave(edition);
      await Promise.all([expectWhole('desk', 0), expectWhole('desk', 1)]);
    });
  },
  ['cluster'],
);
