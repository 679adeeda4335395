import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { startSubgraphServer } from '#gateway/subgraph-server';
import { ClientError } from '#platform/errors';
import { eventually } from '../support/eventually.js';
import { openTestPlatform } from '../support/platform.js';
import {
  bearer,
  codeOf,
  createProbe,
  listening,
  socketTo,
  startProbe,
  stockChanged,
  tokenFor,
  withSettings,
} from './probe.js';

let platform;
beforeAll(async () => {
  platform = await openTestPlatform();
});
afterAll(() => platform.close());

// An operation is interpreted twice and then compiled, so four runs cover both.
const RUNS = [1, 2, 3, 4];

describe.each([
  ['in process', []],
  ['with order by URL', ['order']],
  ['with every subgraph by URL', ['order', 'catalog-facet', 'cache-aggregator', 'filter-settings']],
])('execution %s', (_, remote) => {
  let gateway;
  let probe;
  let servers;
  beforeAll(async () => {
    probe = createProbe(platform);
    const alone = probe.subgraphs.filter(({ name }) => remote.includes(name));
    servers = await Promise.all(
      alone.map((subgraph) =>
        startSubgraphServer({ ...listening, platform: withSettings(platform, {}), subgraph }),
      ),
    );
    const SUBGRAPH_URLS = alone.map(({ name }, at) => `${name}=${servers[at].url}/graphql`).join();
    gateway = await startProbe(
      platform,
      { SUBGRAPH_URLS, SUBGRAPH_TIMEOUT_MS: '30000', ANSWER_CACHE_SECONDS: '0' },
      probe,
    );
  });
  afterAll(() => Promise.all([gateway, ...servers].map((server) => server.close())));
  beforeEach(() => void probe.reset());

  test('loads the entities of a page in one batch, each result beside its own key', async () => {
    for (const _ of RUNS) {
      probe.reset();
      probe.stock.set('v2', 7).set('v0', 5);
      const { body } = await gateway.post(
        '{ browse(first: 3) { hits { variant { available sku } } } }',
      );
      expect(body.data.browse.hits.map(({ variant }) => variant)).toEqual([
        { sku: 'sku-v0', available: 5 },
        { sku: 'sku-v1', available: null },
        { sku: 'sku-v2', available: 7 },
      ]);
      expect(probe.batches).toEqual([['v0', 'v1', 'v2']]);
    }
  });

  test('passes only key and required fields across, once for each object', async () => {
    const { body } = await gateway.post(
      '{ product(id: 7) { enrichment { summary } variants { available again: available } } }',
    );
    expect(body.data.product.enrichment).toEqual({ summary: 'Aster Product 7' });
    expect(probe.references).toHaveLength(2);
    expect(probe.references).toEqual(
      expect.arrayContaining([
        { __typename: 'Product', id: '7', name: 'Product 7', brand: 'Aster', barcode: null },
        { __typename: 'Variant', id: 'v7' },
      ]),
    );
  });

  test('a second mutation does not read the loaders of the first', async () => {
    const add =
      'cartLineAdd(variantId: "v1") { cart { lines { variant { available product { variants { available } } } } } }';
    const left = (available) => ({
      cart: { lines: [{ variant: { available, product: { variants: [{ available }] } } }] },
    });
    for (const _ of RUNS) {
      probe.stock.set('v1', 5);
      const { body } = await gateway.post(`mutation { first: ${add} second: ${add} }`);
      expect(body).toEqual({ data: { first: left(4), second: left(3) } });
    }
  });

  test('a later subscription event reads new loaders, and a failed one is masked', async () => {
    const socket = socketTo(gateway.address);
    const seen = [];
    const query =
      'subscription { orderChanged(id: 1) { lines { variant { product { variants { available } } } } } }';
    socket.subscribe({ query }, { next: (event) => seen.push(event), error() {}, complete() {} });
    for (const available of [3, 2]) {
      probe.stock.set('v1', available);
      await eventually(() => {
        platform.signals.send(stockChanged, 'v1');
        expect(seen.at(-1).data.orderChanged.lines).toEqual([
          { variant: { product: { variants: [{ available }] } } },
        ]);
      }, 10_000);
    }
    platform.signals.send(stockChanged, 'broken');
    await eventually(
      () => expect(seen.at(-1).errors[0].extensions.code).toBe('INTERNAL_SERVER_ERROR'),
      10_000,
    );
    expect(JSON.stringify(seen)).not.toContain('secret');
    await socket.dispose();
  });

  test('an entity that its owner does not know is null, with no error', async () => {
    const headers = bearer(await tokenFor(platform, 'customer', 'ann'));
    for (const _ of RUNS) {
      const { body } = await gateway.post(
        '{ cart { lines { name variant { product { id } } } } }',
        {},
        headers,
      );
      expect(body).toEqual({
        data: { cart: { lines: [{ name: 'customer:ann', variant: null }] } },
      });
    }
  });

  test('a failure shows a code and the request id, and no stack, address or SQL', async () => {
    probe.beforeProduct = () => {
      throw new Error('select * from products failed at 10.0.0.5:5432');
    };
    for (const _ of RUNS) {
      const { body, headers } = await gateway.post('{ currency product(id: 1) { name } }');
      expect(body.data).toEqual({ currency: 'USD', product: null });
      expect(body.errors.map(({ locations: _, ...rest }) => rest)).toEqual([
        {
          message: 'Something went wrong on our side.',
          path: ['product'],
          extensions: { code: 'INTERNAL_SERVER_ERROR', requestId: headers['x-request-id'] },
        },
      ]);
      expect(gateway.logged.some(({ requestId }) => requestId === headers['x-request-id'])).toBe(
        true,
      );
    }
  });

  test('a failure that nulls its whole object is still reported', async () => {
    probe.beforeProduct = (product) => Object.assign(product, { name: new Error('lost') });
    for (const _ of RUNS) {
      const answer = await gateway.post('{ product(id: 3) { name } }');
      expect([answer.body.data, codeOf(answer)]).toEqual([
        { product: null },
        'INTERNAL_SERVER_ERROR',
      ]);
    }
  });

  test('an error meant for clients keeps its message and code', async () => {
    probe.beforeProduct = () => Promise.reject(new ClientError('NOT_TODAY', 'Come back tomorrow.'));
    for (const _ of RUNS) {
      const { body } = await gateway.post('{ product(id: 2) { id } }');
      expect(body.errors).toMatchObject([
        { message: 'Come back tomorrow.', path: ['product'], extensions: { code: 'NOT_TODAY' } },
      ]);
    }
  });

  test('a fragment that is reused under conditions follows each of them', async () => {
    const query = `query ($a: Boolean!, $b: Boolean = true) { product(id: 1) {
      id ...Named @include(if: $a) ... @skip(if: $b) { ...Named brand }
    } } fragment Named on Product { name }`;
    const cases = [
      [{ a: false }, { id: '1' }],
      [{ a: true }, { id: '1', name: 'Product 1' }],
      [
        { a: false, b: false },
        { id: '1', name: 'Product 1', brand: 'Aster' },
      ],
    ];
    for (const _ of RUNS) {
      for (const [variables, product] of cases) {
        expect((await gateway.post(query, variables)).body).toEqual({ data: { product } });
      }
    }
    const empty = await gateway.post('{ product(id: 1) { id @skip(if: true) } }');
    expect(empty.body).toEqual({ data: { product: {} } });
  });

  test.each([
    [{ first: 1.5 }, '$first'],
    [{ first: 2 ** 31 }, ''],
    [{ first: '3' }, '$first'],
    [{ filters: [{ filter: 'price', min: 'cheap' }] }, 'decimal'],
    [{ filters: [{ filter: 'price', nope: 1 }] }, 'nope'],
    [{ filters: [{}] }, 'filter'],
    [{ filters: ['price'] }, 'FilterInput'],
    [{ sort: 'BEST' }, 'BEST'],
    [{ search: 5 }, '$search'],
    [{ search: { a: 1 } }, '$search'],
    [{ inStock: 'yes' }, '$inStock'],
  ])('refuses the variables %j however often the operation has run', async (variables, named) => {
    const query = `query ($first: Int = 1, $filters: [FilterInput!], $sort: ProductSort, $search: String, $inStock: Boolean) {
      browse(first: $first, filters: $filters, sort: $sort, search: $search, inStock: $inStock) { totalCount } }`;
    for (const _ of RUNS) {
      const answer = await gateway.post(query, variables);
      expect(answer.status).toBe(400);
      expect(answer.body.errors[0].message).toContain(named);
      expect(answer.body.data).toBeUndefined();
    }
  });

  test('a subgraph can shorten the life of one answer', async () => {
    probe.beforeProduct = (_, caller) => caller.restrictCaching({ maxAge: 0 });
    const query = '{ product(id: 9) { name } }';
    expect((await gateway.get({ query })).headers['cache-control']).toBe('no-store');
    probe.reset();
    expect((await gateway.get({ query })).headers['cache-control']).toContain('s-maxage');
  });

  test('introspection shows the contract of the endpoint alone', async () => {
    const query =
      '{ currency hidden: __type(name: "StockPayload") { name } __schema { queryType { fields { name } } } }';
    const { data } = (await gateway.post(query)).body;
    expect(data).toMatchObject({ currency: 'USD', hidden: null });
    expect(data.__schema.queryType.fields).toContainEqual({ name: 'browse' });
    expect(data.__schema.queryType.fields).not.toContainEqual({ name: 'orders' });
    expect(codeOf(await gateway.post('{ _service { sdl } }'))).toBe('GRAPHQL_VALIDATION_FAILED');
  });
});
