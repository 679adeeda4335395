import { afterAll, beforeEach, expect, test } from 'vitest';
import { Source } from '#subgraphs/cache-aggregator/sources/source';
import { declareSources } from '#subgraphs/cache-aggregator/sources/sources-file';
import { parseReply, send } from '#subgraphs/cache-aggregator/upstream/http';
import { json, startSupplier, wooProduct } from './supplier.js';

const supplier = await startSupplier();
afterAll(supplier.stop);
beforeEach(() => {
  supplier.requests = [];
});

function open(preset, answer, more = {}) {
  supplier.answer = answer;
  const sources = [{ name: 'a', preset, url: supplier.url, ...more }];
  const [declaration] = declareSources({ sources }, 'sources');
  const source = new Source(declaration, async (request, interpret) =>
    interpret(parseReply(await send(request, declaration.limits))),
  );
  return {
    search: (text) => source.list(declaration.search, text),
    feed: (name) => source.list(declaration.feeds[name], ''),
    find: (...subjects) => source.find(declaration.enrich, subjects),
  };
}

const byPath = (replies) => (response, request) => json(replies[request.path])(response);

test('woocommerce: minor units, entities, and a SKU that is a barcode', async () => {
  const yen = { price: '1200', currency_code: 'JPY', currency_minor_unit: 0 };
  const cents = { price: '5', currency_code: 'EUR', currency_minor_unit: 2 };
  const reply = [
    wooProduct('Tom &#038; Jerry&#8217;s', {
      permalink: 'https://shop.example/tom',
      sku: '4006381333931',
      images: [{ src: '//cdn.example/a.jpg' }],
      average_rating: '4.50',
    }),
    { name: 'Bulb', sku: '4006381333932', images: [], average_rating: '0', prices: yen },
    { name: 'Screw', prices: cents },
    { name: 'On request', prices: { ...cents, price: '' } },
  ];
  expect(await open('woocommerce', json(reply)).search('x')).toEqual([
    {
      title: 'Tom & Jerry’s',
      barcode: '4006381333931',
      url: 'https://shop.example/tom',
      image: 'http://cdn.example/a.jpg',
      rating: 4.5,
      ratingScale: 5,
      price: { amount: '129.90', currency: 'USD' },
    },
    { title: 'Bulb', price: { amount: '1200', currency: 'JPY' } },
    { title: 'Screw', price: { amount: '0.05', currency: 'EUR' } },
    { title: 'On request' },
  ]);
});

test.each([0, 1])('woocommerce: a list of %i is still a list', async (length) => {
  const reply = Array.from({ length }, () => wooProduct('Halo'));
  expect(await open('woocommerce', json(reply)).search('x')).toHaveLength(length);
});

test('a full page leads to the next, and a failed page fails the list', async () => {
  const more = { search: { paging: { pageSize: 2, maxPages: 5 } } };
  const pages = { 1: [wooProduct('a'), wooProduct('b')], 2: [wooProduct('c')] };
  const source = open('woocommerce', (to, { query }) => json(pages[query.page])(to), more);
  expect((await source.search('x')).map((item) => item.title)).toEqual(['a', 'b', 'c']);
  expect(supplier.requests).toHaveLength(2);
  pages[2] = { code: 'error' };
  await expect(source.search('x')).rejects.toThrow('no list of items');
});

test("a visitor's text is one encoded parameter, whatever it holds", async () => {
  const text = '../a&page=9#b?c={page} $& 100% "灯"';
  await open('woocommerce', json([]), { url: `${supplier.url}/shop/?key=k` }).search(text);
  expect(supplier.requests).toMatchObject([{ path: '/shop/wp-json/wc/store/v1/products' }]);
  expect(supplier.requests[0].query).toEqual({ key: 'k', search: text, per_page: '50', page: '1' });
});

test('HTML becomes text, and only web links pass', async () => {
  const reply = [
    {
      name: '<b>Ha</b>lo<script>alert(1)</script>\u0000 <img src=x onerror=alert(1)>< 40 W',
      short_description: '<style>p{}</style><p>One</p><p>Two<br>three</p>',
      permalink: ' JaVa\nScript:alert(1)',
      images: [{ src: 'data:image/png;base64,AAAA' }],
    },
  ];
  expect(await open('woocommerce', json(reply)).search('x')).toEqual([
    { title: 'Halo < 40 W', summary: 'One Two three' },
  ]);
});

test('shopify: relative links, and a price only when the currency is declared', async () => {
  const products = [{ title: 'Halo', vendor: 'Aster', url: '/products/halo', price: '49.5' }];
  const reply = json({ resources: { results: { products } } });
  const item = { title: 'Halo', brand: 'Aster', url: `${supplier.url}/products/halo` };
  expect(await open('shopify', reply).search('halo')).toEqual([item]);
  expect(await open('shopify', reply, { currency: 'cad' }).search('halo')).toEqual([
    { ...item, price: { amount: '49.50', currency: 'CAD' } },
  ]);
  expect(supplier.requests[0].query).toMatchObject({ q: 'halo', 'resources[type]': 'product' });
});

test('maccms: numbers as strings, pages, and episodes in groups', async () => {
  const link = (name) => `https://video.example/${name}`;
  const pages = {
    1: {
      vod_name: '长夜',
      vod_year: '2018',
      vod_play_from: 'main$$$spare',
      vod_play_url: `上$${link(1)}#下$${link(2)}$main#$$$${link(3)}#坏$javascript:0#裸$abc`,
    },
    2: { vod_name: '短片', vod_year: '0', vod_play_url: `正片$${link(4)}` },
    3: { vod_name: '预告' },
  };
  const answer = (to, { query }) =>
    json({ code: '1', pagecount: '3', list: [pages[query.pg]] })(to);
  expect(await open('maccms', answer).search('夜')).toEqual([
    {
      title: '长夜',
      year: 2018,
      episodes: [
        { title: '上', url: link(1), group: 'main' },
        { title: '下', url: link(2), group: 'main' },
        { title: '1', url: link(3), group: 'spare' },
      ],
    },
    { title: '短片', episodes: [{ title: '正片', url: link(4), group: null }] },
    { title: '预告' },
  ]);
});

test('maccms: no match is an empty list, and a closed API is a failure', async () => {
  for (const list of [[], null]) {
    expect(await open('maccms', json({ code: 1, total: 0, list })).search('x')).toEqual([]);
  }
  await expect(open('maccms', (to) => to.end('closed')).search('x')).rejects.toThrow('not JSON');
  await expect(open('maccms', json({ code: 0, list: [] })).search('x')).rejects.toThrow('no list');
});

test('openfoodfacts: one request, with answers matched by barcode', async () => {
  const products = [
    { code: '0036000291452', product_name: 'Tea' },
    { code: '11111111', product_name: 'Jam' },
  ];
  const source = open('openfoodfacts', json({ count: 2, page_count: 2, products }));
  const barcodes = ['11111111', '22222222', '036000291452'];
  const found = await source.find(...barcodes.map((barcode) => ({ barcode })));
  expect(found.map((item) => item?.summary)).toEqual(['Jam', undefined, 'Tea']);
  expect(supplier.requests).toMatchObject([{ query: { code: barcodes.join() } }]);
});

test('bangumi: finds the right year by either name, then reads its details', async () => {
  const subject = (id, date) => ({ id, name: 'ながいよる', name_cn: '长"夜', date });
  const images = { large: 'https://pictures.example/2.jpg' };
  const replies = {
    '/v0/search/subjects': { data: [subject(1, '1990-01-01'), subject(2, '2018-04-01')] },
    '/v0/subjects/2': { ...subject(2), rating: { score: 9.1 }, summary: ' 一\r\n 二', images },
  };
  expect(await open('bangumi', byPath(replies)).find({ title: '长"夜', year: 2018 })).toMatchObject(
    [{ rating: 9.1, ratingScale: 10, summary: '一 二', image: images.large }],
  );
  const [search] = supplier.requests;
  expect([search.method, JSON.parse(search.body)]).toEqual(['POST', { keyword: '长"夜' }]);
  expect(search.headers['user-agent']).toMatch(/^Storegraph/);
});

test('douban: a suggestion gives the id, the abstract gives the rating', async () => {
  const img = 'https://pictures.example/7.jpg';
  const replies = {
    '/j/subject_suggest': [{ id: '7', title: '长夜', year: '2018', img }],
    '/j/subject_abstract': { r: 0, subject: { id: '7', rate: '8.4' } },
    '/j/search_subjects': { subjects: [{ id: '7', title: '长夜', rate: '', cover: img }] },
  };
  const source = open('douban', byPath(replies));
  expect(await source.find({ title: '长夜' })).toMatchObject([{ rating: 8.4, image: img }]);
  expect(supplier.requests[1].query).toEqual({ subject_id: '7' });
  expect(await source.find({ title: '长夜 2' })).toEqual([null]);
  expect(await source.feed('popular-movies')).toEqual([{ id: '7', title: '长夜', image: img }]);
});
