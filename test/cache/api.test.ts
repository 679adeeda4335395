import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { querySql } from '../support/backend.js';
import { eventually } from '../support/eventually.js';
import { describeModes } from '../support/modes.js';
import { queryPath, SEARCH, startShopWithSources } from './api-shop.js';
import { faults, json, startSupplier, wooProduct } from './supplier.js';

const GTIN = '4006381333931';
const STATISTICS = `{ cacheStatistics(minutes: 10) {
  layers { layer reads share } failedReads timeline { upstream }
  sources { name kinds status calls failures lastError timeline { calls } }
  memory { entries } snapshots { entries bytes maxBytes }
} }`;
const PURGE = `mutation ($input: CachePurgeInput!) {
  cachePurge(input: $input) { purgedCount userErrors { code } }
}`;

const northAnswer = (response, { query: { search = 'feed' } }) =>
  json([wooProduct(`${search} &amp; shade`), wooProduct(`Halo ${search}`, { sku: GTIN })])(
    response,
  );
const southAnswer = (response, { query: { q } }) => {
  if (q === 'outage') return faults.broken(response);
  const products = [{ title: `HALO  ${q}`, vendor: 'Aster', price: '99', url: '/halo' }];
  json({ resources: { results: { products } } })(response);
};
const factsAnswer = (response, { query }) => {
  const known = query.code.split(',').filter((code) => code !== '99999999');
  json({ products: known.map((code) => ({ code, product_name: `About ${code}` })) })(response);
};

describeModes('the cache-aggregator over HTTP', (mode) => {
  let shop: Awaited<ReturnType<typeof startShopWithSources>>;
  let suppliers: Awaited<ReturnType<typeof startSupplier>>[];
  beforeAll(async () => {
    suppliers = await Promise.all([northAnswer, southAnswer, factsAnswer].map(startSupplier));
    const [north, south, facts] = suppliers.map((supplier) => supplier.url);
    const sources = [
      { name: 'north', preset: 'woocommerce', url: north },
      { name: 'south', preset: 'shopify', url: south, currency: 'USD' },
      { name: 'facts', preset: 'openfoodfacts', url: facts, limits: { timeoutMs: 60_000 } },
    ];
    shop = await startShopWithSources(sources, { mode, env: { AGGREGATION_DEADLINE_MS: '30000' } });
  });
  afterAll(() => Promise.all([shop?.stop(), ...suppliers.map((supplier) => supplier.stop())]));
  const last = () => ({ server: shop.servers.length - 1 });

  test('asks no source until a visitor does', async () => {
    await shop.storefront.data(SEARCH, { text: '  ' });
    expect(suppliers.flatMap((supplier) => supplier.requests)).toEqual([]);
  });

  test('merges, ranks, enriches and pages', async () => {
    const query = `query ($after: String) { aggregatedSearch(text: "lamp", first: 1, after: $after) {
      totalCount pageInfo { hasNextPage endCursor }
      items { title brand offers { source url price { amount } } enrichment { summary } }
    } }`;
    const offers = [
      { source: 'south', url: `${suppliers[1].url}/halo`, price: { amount: '99.00' } },
      {
        source: 'north',
        url: `${suppliers[0].url}/product/Halo%20lamp`,
        price: { amount: '129.90' },
      },
    ];
    await eventually(async () =>
      expect((await shop.storefront.data(query)).aggregatedSearch).toEqual({
        totalCount: 2,
        pageInfo: { hasNextPage: true, endCursor: '1' },
        items: [
          { title: 'Halo lamp', brand: 'Aster', offers, enrichment: { summary: `About ${GTIN}` } },
        ],
      }),
    );
    expect((await shop.storefront.data(query, { after: '1' })).aggregatedSearch).toMatchObject({
      pageInfo: { hasNextPage: false },
      items: [{ title: 'lamp & shade', enrichment: null }],
    });
  });

  test('serves named feeds', async () => {
    const query = `{ feedNames none: feed(name: "constructor") { totalCount }
      feed(name: "popular") { items { title } } }`;
    expect(await shop.storefront.data(query)).toEqual({
      feedNames: ['popular'],
      none: null,
      feed: { items: [{ title: 'feed & shade' }, { title: 'Halo feed' }] },
    });
  });

  test('refuses a search or a page past its limit', async () => {
    for (const given of [
      `text: "${'a'.repeat(201)}"`,
      'text: "a", first: 101',
      'text: "a", after: "x"',
    ]) {
      const { errors } = await shop.storefront(`{ aggregatedSearch(${given}) { totalCount } }`);
      expect(errors).toMatchObject([{ extensions: { code: 'BAD_USER_INPUT' } }]);
    }
  });

  test('a whole answer is public, and a partial one is never stored', async () => {
    const get = (text) => fetch(shop.url + queryPath(SEARCH, { text }));
    expect((await get('sofa')).headers.get('cache-control')).toContain('s-maxage=60');
    const partial = await get('outage');
    expect(partial.headers.get('cache-control')).toBe('no-store');
    const { data, errors } = await partial.json();
    expect([errors, data.aggregatedSearch.items.length]).toEqual([undefined, 2]);
    expect(data.aggregatedSearch.sources[1]).toEqual({ name: 'south', layer: null, stale: false });
  });

  test('a listing never waits for an enricher, whose batched answer serves the next one', async () => {
    const barcodes = ['11111111', '22222222', '99999999', undefined];
    await shop.importProducts(
      barcodes.map((barcode, at) => ({
        id: `p${at}`,
        name: `Lamp ${at}`,
        variants: [{ id: `v${at}`, price: '10', barcode }],
      })),
    );
    const facts = suppliers[2];
    facts.requests = [];
    const release = facts.hold();
    const listed = async () => {
      const query = '{ browse(sort: NAME) { hits { product { enrichment { summary } } } } }';
      const { browse } = await shop.storefront.data(query);
      return browse.hits.map((hit) => hit.product.enrichment?.summary ?? null);
    };
    await eventually(async () => expect(await listed()).toEqual([null, null, null, null]));
    release();
    const expected = ['About 11111111', 'About 22222222', null, null];
    await eventually(async () => expect(await listed()).toEqual(expected));
    // A batch is what arrives within a few milliseconds, in any order.
    const asked = () => facts.requests.flatMap(({ query }) => query.code.split(',')).sort();
    await eventually(() => expect(asked()).toEqual(barcodes.slice(0, 3)));
    expect(facts.requests.length).toBeLessThan(3);
  });

  test('reports hit rates and health from every server, to operators alone', async () => {
    await eventually(async () => {
      const { cacheStatistics: report } = await shop.admin.data(STATISTICS, {}, last());
      const sum = (points, name) => points.reduce((total, point) => total + point[name], 0);
      const [north, south] = report.sources;
      const calls = suppliers[0].requests.length;
      expect(north).toMatchObject({ kinds: ['search', 'feed'], status: 'HEALTHY', calls });
      expect(sum(north.timeline, 'calls')).toBe(calls);
      expect(south).toMatchObject({ status: 'DEGRADED', lastError: 'it answered with status 500' });
      expect(report.timeline).toHaveLength(10);
      expect(report.layers[3].reads).toBe(sum(report.timeline, 'upstream'));
      expect(report.layers[3].reads * report.failedReads * report.snapshots.bytes).toBeGreaterThan(
        0,
      );
    });
    const token = await shop.token('staff', 'sam', ['catalog']);
    for (const query of [STATISTICS, PURGE]) {
      const { errors } = await shop.admin(query, { input: { tag: 'feed' } }, { token });
      expect(errors).toMatchObject([{ extensions: { code: 'FORBIDDEN' } }]);
    }
  });

  test('a purge by key reaches the answers of every server', async () => {
    const search = async () =>
      (await shop.storefront.data(SEARCH, { text: 'desk' }, last())).aggregatedSearch;
    await search();
    const keys = await shop.admin.data('{ aggregatedSearch(text: "desk") { sources { key } } }');
    suppliers[0].answer = json([wooProduct('New desk')]);
    const { cachePurge } = await shop.admin.data(PURGE, {
      input: keys.aggregatedSearch.sources[0],
    });
    expect(cachePurge.userErrors).toEqual([]);
    await eventually(async () =>
      expect((await search()).items).toContainEqual({ title: 'New desk' }),
    );
    suppliers[0].answer = northAnswer;
  });

  describe('account lists', () => {
    const as = async (subject, role = 'customer') => {
      const token = await shop.token(role, subject);
      return async (query) =>
        Object.values(await shop.storefront.data(query, {}, { token, ...last() }))[0];
    };
    const change = (field, given) => `mutation { ${field}(${given}) { userErrors { code } } }`;
    const ENTRIES = 'nodes { product { name } item { title } resume { episode seconds } }';
    const findItem = async (text) => {
      const query = `{ aggregatedSearch(text: "${text}") { items { id } } }`;
      return (await shop.storefront.data(query)).aggregatedSearch.items[1].id;
    };

    test('favourites hold products and items, outlive a purge, and are private', async () => {
      const [ann, bob, namesake] = await Promise.all([as('ann'), as('bob'), as('ann', 'guest')]);
      const item = `target: { itemId: "${await findItem('chair')}" }`;
      for (const target of [item, 'target: { productId: "p0" }', item]) {
        expect(await ann(change('favouriteAdd', target))).toEqual({ userErrors: [] });
      }
      await bob(change('favouriteRemove', item));
      await bob(change('accountListClear', 'list: FAVOURITES'));
      await shop.admin.data(PURGE, { input: { tag: 'search' } });
      expect((await ann(`{ favourites { ${ENTRIES} } }`)).nodes).toMatchObject([
        { product: { name: 'Lamp 0' }, item: null },
        { product: null, item: { title: 'chair & shade' } },
      ]);
      expect(await ann(change('viewRecord', item))).toEqual({ userErrors: [] });
      expect(await namesake(`{ favourite(${item}) { savedAt } }`)).toBeNull();
      await ann(change('favouriteRemove', item));
      expect(await ann('{ favourites { totalCount } }')).toEqual({ totalCount: 1 });
      const { errors } = await shop.storefront('{ favourites { totalCount } }');
      expect(errors).toMatchObject([{ extensions: { code: 'UNAUTHENTICATED' } }]);
    });

    test('a view moves to the top and keeps its resume position', async () => {
      const cy = await as('cy');
      const item = `target: { itemId: "${await findItem('film')}" }`;
      await cy(change('viewRecord', `${item}, resume: { episode: 2, seconds: 61.5 }`));
      await cy(change('viewRecord', 'target: { productId: "gone" }'));
      await cy(change('viewRecord', item));
      expect((await cy(`{ recentlyViewed { ${ENTRIES} } }`)).nodes).toEqual([
        { product: null, item: { title: 'film & shade' }, resume: { episode: 2, seconds: 61.5 } },
        { product: null, item: null, resume: null },
      ]);
    });

    test('search history keeps the latest hundred, in pages, until it is cleared', async () => {
      const di = await as('di');
      for (let at = 0; at <= 100; at++) await di(change('searchRecord', `text: "lamp ${at}"`));
      await di(change('searchRecord', 'text: " LAMP 50"'));
      const page = (after) =>
        di(`{ searchHistory(first: 60, after: ${JSON.stringify(after)}) {
          nodes { text } totalCount pageInfo { hasNextPage endCursor } } }`);
      const first = await page(null);
      const second = await page(first.pageInfo.endCursor);
      expect(first.nodes.slice(0, 2)).toEqual([{ text: 'LAMP 50' }, { text: 'lamp 100' }]);
      expect(second).toMatchObject({ totalCount: 100, pageInfo: { hasNextPage: false } });
      expect([second.nodes.length, second.nodes.at(-1).text]).toEqual([40, 'lamp 1']);
      await di(change('accountListClear', 'list: SEARCH_HISTORY'));
      expect((await page(null)).nodes).toEqual([]);
    });

    test.runIf(mode !== 'embedded')('simultaneous favourites cannot pass the limit', async () => {
      await querySql(
        shop.env.DATABASE_URL,
        `insert into cache_aggregator.list_entries (owner, list, target, product_id)
         select 'customer:ed', 'FAVOURITES', 'product:' || n, n from generate_series(1, 999) n`,
      );
      const ed = await as('ed');
      const adding = [...'abcde'].map((id) =>
        ed(change('favouriteAdd', `target: { productId: "${id}" }`)),
      );
      const refusals = (await Promise.all(adding)).flatMap((payload) => payload.userErrors);
      expect(refusals).toEqual(Array(4).fill({ code: 'LIST_FULL' }));
    });

    test.each([
      ['favouriteAdd', 'target: {}', 'INVALID'],
      ['favouriteAdd', 'target: { productId: "a", itemId: "b" }', 'INVALID'],
      ['favouriteAdd', 'target: { productId: "a\\u0000" }', 'INVALID'],
      ['favouriteAdd', 'target: { itemId: "unknown" }', 'NOT_FOUND'],
      ['viewRecord', 'target: { productId: "a" }, resume: { seconds: -1 }', 'INVALID'],
      ['searchRecord', 'text: " "', 'INVALID'],
    ])('%s(%s) is refused', async (field, given, code) => {
      expect(await (await as('flo'))(change(field, given))).toEqual({ userErrors: [{ code }] });
    });
  });
});
