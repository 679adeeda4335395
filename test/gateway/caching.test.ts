import { createHash } from 'node:crypto';
import { afterAll, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { answersOutdated } from '#platform/signals';
import { eventually } from '../support/eventually.js';
import { openTestPlatform } from '../support/platform.js';
import { bearer, codeOf, gate, startProbe, tokenFor } from './probe.js';

let platform;
let gateway;
let probe;
beforeAll(async () => {
  platform = await openTestPlatform();
  gateway = await startProbe(platform, { ANSWER_CACHE_SECONDS: '600' });
  ({ probe } = gateway);
});
afterAll(async () => {
  await gateway.close();
  await platform.close();
});
beforeEach(() => {
  probe.reset();
  platform.signals.send(answersOutdated, null);
});

const query = '{ product(id: 1) { name } }';
const requestsInFlight = async () => {
  const metrics = await (await fetch(`${gateway.url}/metrics`)).text();
  return Number(/storegraph_requests_in_flight (\d+)/.exec(metrics)[1]);
};
const waitForRequests = (count) =>
  eventually(async () => expect(await requestsInFlight()).toBe(count));

test('an anonymous GET carries edge headers, and its ETag revalidates', async () => {
  const first = await gateway.get({ query });
  expect(first.headers).toMatchObject({
    'cache-control': expect.stringMatching(
      /^public, max-age=0, s-maxage=\d+, stale-while-revalidate=\d+, stale-if-error=\d+$/,
    ),
    'cache-status': 'Storegraph; fwd=miss',
    vary: expect.stringContaining('Authorization'),
  });
  const second = await gateway.get({ query });
  expect(second).toMatchObject({
    body: first.body,
    headers: { 'cache-status': 'Storegraph; hit', etag: first.headers.etag },
  });
  expect((await gateway.get({ query }, { 'if-none-match': first.headers.etag })).status).toBe(304);
  expect(probe.executions).toBe(1);
});

test('an answer that depends on stock lives one second and is never stale', async () => {
  const stocked = { query: '{ product(id: 1) { variants { available } } }' };
  const { headers } = await gateway.get(stocked);
  expect(headers['cache-control']).toBe('public, max-age=0, s-maxage=1, must-revalidate');
  const now = performance.now();
  const clock = vi.spyOn(performance, 'now').mockReturnValue(now + 1_001);
  await gateway.get(stocked).finally(() => clock.mockRestore());
  expect(probe.executions).toBe(2);
});

test('other variables get their own answer', async () => {
  const byId = 'query ($id: ID) { product(id: $id) { id } }';
  for (const id of ['1', '2', '1', '2']) {
    expect((await gateway.post(byId, { id })).body.data.product).toEqual({ id });
  }
  expect(probe.executions).toBe(2);
});

test('identical requests in flight share one execution, even the first time', async () => {
  const { open, opened } = gate();
  probe.beforeProduct = () => opened;
  const requests = Array.from({ length: 20 }, () => gateway.post('{ product(id: 20) { name } }'));
  await waitForRequests(20);
  open();
  for (const { body } of await Promise.all(requests))
    expect(body.data.product.name).toBe('Product 20');
  expect(probe.executions).toBe(1);
});

test("one caller's answer never reaches another, from the cache or in flight", async () => {
  const { open, opened } = gate();
  probe.beforeProduct = (product, { actor }) =>
    opened.then(() => Object.assign(product, { name: `For ${actor.subject}` }));
  const tokens = await Promise.all(
    ['ann', 'bob'].map((name) => tokenFor(platform, 'customer', name)),
  );
  const askAll = () =>
    Promise.all([...tokens.map(bearer), {}].map((headers) => gateway.get({ query }, headers)));
  const inFlight = askAll();
  await waitForRequests(3);
  open();
  for (const answers of [await inFlight, await askAll()]) {
    expect(answers.map(({ body }) => body.data.product.name)).toEqual([
      'For ann',
      'For bob',
      'For null',
    ]);
    expect(answers[0].headers).toMatchObject({
      'cache-control': 'no-store',
      'cache-status': 'Storegraph; fwd=bypass',
    });
  }
});

test('a change drops cached answers, and the answer that raced it is neither kept nor joined', async () => {
  const { open, opened } = gate();
  probe.beforeProduct = (product) => opened.then(() => Object.assign(product, { name: 'Old' }));
  const racing = gateway.post(query);
  await waitForRequests(1);
  probe.beforeProduct = null;
  platform.signals.send(answersOutdated, null);
  expect((await gateway.post(query)).body.data.product.name).toBe('Product 1');
  open();
  await racing;
  expect((await gateway.post(query)).body.data.product.name).toBe('Product 1');
  platform.signals.send(answersOutdated, null);
  await gateway.post(query);
  expect(probe.executions).toBe(3);
});

test('a partial failure is not cacheable', async () => {
  probe.beforeProduct = () => Promise.reject(new Error('down'));
  const partial = { query: '{ currency product(id: 1) { name } }' };
  for (const _ of [1, 2]) {
    expect(await gateway.get(partial)).toMatchObject({
      headers: { 'cache-control': 'no-store' },
      body: { data: { currency: 'USD' } },
    });
  }
  expect(probe.executions).toBe(2);
});

test('a persisted-query miss is not cacheable, and a wrong hash registers nothing', async () => {
  const text = '{ persisted: currency }';
  const sha256Hash = createHash('sha256').update(text).digest('hex');
  const extensions = JSON.stringify({ persistedQuery: { version: 1, sha256Hash } });
  expect((await gateway.get({ extensions, query })).status).toBe(400);
  const miss = await gateway.get({ extensions });
  expect([codeOf(miss), miss.headers['cache-control']]).toEqual([
    'PERSISTED_QUERY_NOT_FOUND',
    'no-store',
  ]);
  await gateway.get({ extensions, query: text });
  const found = await gateway.get({ extensions });
  expect(found.body).toEqual({ data: { persisted: 'USD' } });
  expect(found.headers['cache-control']).toContain('s-maxage');
});

test('a mutation is never run by GET, however well it is known', async () => {
  const mutation = 'mutation { cartLineAdd(variantId: "v1") { userErrors { code } } }';
  probe.stock.set('v1', 5);
  await gateway.post(mutation);
  await gateway.post(mutation);
  expect((await gateway.get({ query: mutation })).status).toBe(405);
  expect(probe.stock.get('v1')).toBe(3);
});
