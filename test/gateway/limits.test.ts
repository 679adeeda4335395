import { getIntrospectionQuery } from 'graphql';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { eventually } from '../support/eventually.js';
import { available } from '../support/modes.js';
import { openTestPlatform } from '../support/platform.js';
import { bearer, codeOf, gate, socketTo, startProbe, tokenFor } from './probe.js';

let platform;
let gateway;
beforeAll(async () => {
  platform = await openTestPlatform();
  gateway = await startProbe(platform, { MAX_SUBSCRIPTIONS_PER_CLIENT: '2', MAX_ENTITIES: '5000' });
});
afterAll(async () => {
  await gateway.close();
  await platform.close();
});

async function startWith(env, on = platform) {
  const other = await startProbe(on, env);
  onTestFinished(() => other.close());
  return other;
}

const times = (count, make) => Array.from({ length: count }, (_, n) => make(n)).join(' ');
const cycle = (depth) => `${'variants { product { '.repeat(depth)} id ${'} } '.repeat(depth)}`;
const limitOf = ({ body }) => body.errors?.[0].extensions.limit;
const statuses = async (count, send) => {
  const answers = [];
  for (let n = 0; n < count; n++) answers.push((await send(n)).status);
  return answers;
};

test.each([
  ['tokens', `{ browse(filters: [${times(3_000, () => '{ filter: "a" }')}]) { totalCount } }`],
  ['depth', `{ product(id: 1) { ${cycle(10)} } }`],
  [
    'depth',
    `{ product(id: 1) { ...F0 } } ${times(12, (n) => `fragment F${n} on Product { variants { product { ...F${n + 1} } } }`)}`,
  ],
  ['aliases', `{ ${times(101, (n) => `a${n}: currency`)} }`],
  [
    'aliases',
    `{ ${times(11, (n) => `a${n}: product(id: 1) { ...F }`)} } fragment F on Product { ${times(11, (n) => `a${n}: id`)} }`,
  ],
  ['repeats', `{ ${'currency '.repeat(5_000)} }`],
  ['repeats', '{ ...F } fragment F on Query { ...F }'],
  ['cost', `{ browse(first: 100) { hits { product { ${cycle(4)} } } } }`],
  [
    'cost',
    `{ ${times(3, (n) => `a${n}: browse { facets { values(first: 1000) { value { id } } } }`)} }`,
  ],
  ['cost', `{ ${times(6, (n) => `a${n}: __schema { types { name } }`)} }`],
])('refuses a document over the %s limit (%#)', async (limit, query) => {
  const answer = await gateway.post(query);
  expect([answer.status, codeOf(answer), limitOf(answer)]).toEqual([400, 'LIMIT_EXCEEDED', limit]);
  expect(answer.body.errors[0].extensions.requestId).toBe(answer.headers['x-request-id']);
});

test('ordinary large requests pass', async () => {
  const introspection = getIntrospectionQuery({
    specifiedByUrl: true,
    directiveIsRepeatable: true,
    schemaDescription: true,
    inputValueDeprecation: true,
    oneOf: true,
  });
  const listing = `{ browse(first: 100) {
    hits { product { name attributes { name } sections { breadcrumbs { name } } variants { price { amount } attributes { name } } } }
    facets { filter { name } values(first: 1000) { count value { label } } range { histogram(buckets: 100) { count } } }
  } }`;
  expect((await gateway.post(introspection)).body.errors).toBeUndefined();
  expect((await gateway.post(listing)).status).toBe(200);
});

test('cost follows a page size that is a variable or its default', async () => {
  const query = 'query ($n: Int = 20000) { browse(first: $n) { hits { product { id } } } }';
  expect((await gateway.post(query, { n: 2 })).body.data.browse.hits).toHaveLength(2);
  expect(limitOf(await gateway.post(query, { n: 20_000 }))).toBe('cost');
  expect(limitOf(await gateway.post(query))).toBe('cost');
});

test('an answer far larger than its estimate is stopped', async () => {
  const variants = Array.from({ length: 200 }, (_, n) => ({ id: `v${n}` }));
  gateway.probe.productOf = () => ({ id: 'wide', variants });
  onTestFinished(() => void gateway.probe.reset());
  const answer = await gateway.post(`{ variant(id: "v1") { product { ${cycle(4)} } } }`);
  expect([answer.body.data, limitOf(answer)]).toEqual([null, 'entities']);
});

test('a small batch is answered in order, and a large one or a large body refused', async () => {
  const batch = (length) =>
    Array.from({ length }, (_, n) => ({ query: `{ product(id: ${n}) { id } }` }));
  expect((await gateway.send(batch(2))).body).toEqual(
    ['0', '1'].map((id) => ({ data: { product: { id } } })),
  );
  expect(limitOf(await gateway.send(batch(11)))).toBe('batch');
  expect(limitOf(await gateway.post('{ currency }', { padding: 'x'.repeat(270_000) }))).toBe(
    'body',
  );
});

test('a client has a limited number of subscriptions across its sockets', async () => {
  const query = 'subscription { orderChanged(id: 1) { id } }';
  const sockets = [socketTo(gateway.address), socketTo(gateway.address)];
  const open = async (count) =>
    expect(await (await fetch(`${gateway.url}/metrics`)).text()).toContain(
      `storegraph_subscriptions ${count}`,
    );
  const streams = sockets.map((socket) => socket.iterate({ query }));
  await eventually(() => open(2));
  await expect(sockets[0].iterate({ query }).next()).rejects.toMatchObject([
    { extensions: { limit: 'subscriptions' } },
  ]);
  await Promise.all(streams.map((stream) => stream.return()));
  await eventually(() => open(0));
});

test('each client has its own rate, which a forwarded address or a new guest token does not reset', async () => {
  const limited = await startWith({ RATE_LIMIT_PER_MINUTE: '3' });
  const disguised = async (n) =>
    limited.post(
      '{ currency }',
      {},
      {
        'x-forwarded-for': `203.0.113.${n}`,
        ...bearer(await tokenFor(platform, 'guest', `g${n}`)),
      },
    );
  expect(await statuses(4, disguised)).toEqual([200, 200, 200, 429]);
  const refused = await limited.post('{ currency }');
  expect(codeOf(refused)).toBe('RATE_LIMITED');
  expect(Number(refused.headers['retry-after'])).toBeGreaterThan(0);
  const customer = bearer(await tokenFor(platform, 'customer'));
  expect(
    (
      await limited.send(
        [1, 2, 3].map(() => ({ query: '{ currency }' })),
        customer,
      )
    ).status,
  ).toBe(200);
  expect((await limited.post('{ currency }', {}, customer)).status).toBe(429);
});

test('behind a trusted proxy the address that it forwards counts, and an IPv6 network is one client', async () => {
  const limited = await startWith({ RATE_LIMIT_PER_MINUTE: '1', TRUSTED_PROXIES: '127.0.0.1' });
  const forwarded = [
    '203.0.113.1',
    '203.0.113.2',
    '198.51.100.7, 203.0.113.2',
    '2001:db8::1',
    '2001:db8::2',
  ];
  const send = (n) => limited.post('{ currency }', {}, { 'x-forwarded-for': forwarded[n] });
  expect(await statuses(5, send)).toEqual([200, 200, 429, 200, 429]);
});

test.runIf(available.cluster)(
  'servers share the rate through Redis, and count alone without it',
  async () => {
    const cluster = await openTestPlatform('cluster');
    onTestFinished(() => cluster.close());
    const peer = await cluster.openPeer();
    const env = { RATE_LIMIT_PER_MINUTE: '4' };
    const servers = [await startWith(env, cluster), await startWith(env, peer)];
    expect(await statuses(6, (n) => servers[n % 2].post('{ currency }'))).toEqual([
      200, 200, 200, 200, 429, 429,
    ]);
    peer.redis.disconnect();
    const customer = bearer(await tokenFor(cluster, 'customer'));
    expect(await statuses(5, () => servers[1].post('{ currency }', {}, customer))).toEqual([
      200, 200, 200, 200, 429,
    ]);
  },
);

test('a server with too many requests open sheds the next, stays live and recovers', async () => {
  const busy = await startWith({ MAX_REQUESTS_IN_FLIGHT: '2' });
  const { open, opened } = gate();
  busy.probe.beforeProduct = () => opened;
  const waiting = [1, 2].map((id) => busy.post(`{ product(id: ${id}) { id } }`));
  await eventually(() => expect(busy.probe.executions).toBe(2));
  expect(await busy.post('{ currency }')).toMatchObject({
    status: 503,
    headers: { 'retry-after': '1' },
  });
  expect((await fetch(`${busy.url}/livez`)).status).toBe(200);
  open();
  await Promise.all(waiting);
  expect((await busy.post('{ currency }')).status).toBe(200);
});

test('a server whose event loop keeps falling behind sheds load until it catches up', async () => {
  const busy = await startWith({ MAX_EVENT_LOOP_DELAY_MS: '20', ANSWER_CACHE_SECONDS: '0' });
  busy.probe.beforeProduct = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
  let shed = false;
  const giveUpAt = Date.now() + 60_000;
  const shopper = async () => {
    while (!shed && Date.now() < giveUpAt) {
      if (codeOf(await busy.post('{ product(id: 1) { id } }')) === 'OVERLOADED') shed = true;
    }
  };
  await Promise.all(Array.from({ length: 25 }, shopper));
  expect(shed).toBe(true);
  await eventually(async () => expect((await busy.post('{ currency }')).status).toBe(200));
});
