import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { openStore, partial, toRecords } from './store.js';

let store;
beforeAll(async () => {
  store = await openStore();
});
beforeEach(() => store.empty());
afterEach(() => store.expectCopiesInStep());
afterAll(() => store?.close());

const lamp = (id, more = {}) => ({ id, name: `Lamp ${id}`, variants: [{ price: '10' }], ...more });
const lamps = (count) => Array.from({ length: count }, (_, at) => lamp(`p${at}`));
const counts = ({ added, changed, unchanged, removed, rejectedCount }) =>
  Object.fromEntries(
    Object.entries({ added, changed, unchanged, removed, rejectedCount }).filter(([, n]) => n > 0),
  );
const SHIRT = {
  id: 'shirt',
  name: 'Shirt',
  description: 'Cotton',
  sections: [['Clothes', 'Tops']],
  attributes: { Brand: 'Aster' },
  variants: [
    { id: 'shirt-s', sku: 'S', price: '10', stock: 3, attributes: { Size: 'S' } },
    { id: 'shirt-m', sku: 'M', price: '12', stock: 4, attributes: { Size: 'M' } },
  ],
};

describe('grouping', () => {
  test('rows that share an id are one product, wherever they stand', async () => {
    const row = (color, section) => ({
      ...lamp('a', { sections: [[section]], images: [`https://x.example/${color}.jpg`] }),
      attributes: { Brand: 'Aster', Color: color },
    });
    const report = await store.run([
      row('Red', 'Desk'),
      lamp('b'),
      row('Blue', 'Sale'),
      row('Red', 'DESK'),
    ]);
    expect(report).toMatchObject({ added: 2, sectionsAdded: 2 });
    const product = await store.product('a');
    expect(product).toMatchObject({ sectionIds: ['1', '2'], attributes: [['Brand', ['Aster']]] });
    expect(product.images).toHaveLength(2);
    expect(product.variants.map(({ attributes }) => attributes)).toEqual([
      [['Color', ['Red']]],
      [['Color', ['Blue']]],
    ]);
  });

  test('variants may come before their product', async () => {
    await store.run([
      { id: 'a', variants: [{ id: 'v', price: '5' }] },
      lamp('b'),
      { id: 'a', name: 'A' },
    ]);
    expect(await store.product('a')).toMatchObject({
      name: 'A',
      variants: [{ id: 'v', price: '5' }],
    });
  });

  test('rows with no id or SKU stay apart, and keep their ids when prices or order change', async () => {
    const row = (brand, price) => ({ name: 'Case', attributes: { brand }, variants: [{ price }] });
    expect(counts(await store.run([row('A', '1'), row('A', '1'), row('B', '2')]))).toEqual({
      added: 3,
    });
    const ids = await store.ids();
    const again = await store.run([row('B', '3'), row('A', '1'), row('A', '1')]);
    expect(counts(again)).toEqual({ changed: 1, unchanged: 2 });
    expect(await store.ids()).toEqual(ids);
    expect(new Set((await store.products()).map(({ slug }) => slug)).size).toBe(3);
  });

  test('a repeated SKU loses no product and no variant', async () => {
    const row = (name, Color) => ({
      name,
      attributes: { Color },
      variants: [{ sku: 'X', price: '1' }],
    });
    const rows = [
      row('Mug', 'Red'),
      row('Plate', 'Red'),
      row('Mug', 'Blue'),
      lamp('a', { variants: [{ sku: 'Y' }] }),
      lamp('b', { variants: [{ sku: 'Y' }] }),
    ];
    expect(counts(await store.run(rows))).toEqual({ added: 4 });
    expect((await store.product('X')).variants).toHaveLength(2);
    expect(counts(await store.run(rows.toReversed()))).toEqual({ changed: 1, unchanged: 3 });
  });

  test('a placeholder SKU on every row loses nothing, and a repeat finds each product', async () => {
    const rows = (price) =>
      lamps(50).map(({ name }) => ({ name, variants: [{ sku: 'n/a', price }] }));
    expect(counts(await store.run(rows('1')))).toEqual({ added: 50 });
    expect(counts(await store.run(rows('2').toReversed()))).toEqual({ changed: 50 });
  });

  test('a variant id used by two products stays with the first, with a warning', async () => {
    const rows = ['a', 'b'].map((id) => lamp(id, { variants: [{ id: '1', price: '1' }] }));
    const { warnings } = await store.run(rows);
    expect(warnings).toEqual([{ line: 2, reason: expect.stringContaining('so this one is b:1') }]);
    expect(counts(await store.run(rows.toReversed()))).toEqual({ unchanged: 2 });
  });

  test('a variant that moves to another product keeps its id', async () => {
    const withVariants = (id, ...ids) => lamp(id, { variants: ids.map((it) => ({ id: it })) });
    await store.run([withVariants('a', 'a1'), withVariants('b', 'b1', 'moving')]);
    const report = await store.run([withVariants('a', 'a1', 'moving'), withVariants('b', 'b1')]);
    expect(report).toMatchObject({ changed: 2, warningCount: 0 });
    expect((await store.product('a')).variants.map(({ id }) => id)).toEqual(['a1', 'moving']);
  });
});

describe('a second import', () => {
  test('changes nothing when the file is the same', async () => {
    const rows = [
      SHIRT,
      lamp('a'),
      { name: 'No id' },
      { name: 'By SKU', variants: [{ sku: 'Q' }] },
    ];
    await store.run(rows);
    const [version, before] = [await store.version(), await store.products()];
    expect(counts(await store.run(rows))).toEqual({ unchanged: 4 });
    expect([await store.version(), await store.products()]).toEqual([version, before]);
  });

  test('skips a product again once it has seen the same product written another way', async () => {
    const hash = async () =>
      (await store.platform.db.execute('select source_hash from catalog_facet.products')).rows[0];
    const explicit = { ...SHIRT, published: true };
    await store.run([explicit]);
    const ofExplicit = await hash();
    await store.empty();
    await store.run([SHIRT]);
    expect(await hash()).not.toEqual(ofExplicit);
    const version = await store.version();
    expect(counts(await store.run([explicit]))).toEqual({ unchanged: 1 });
    expect([await hash(), await store.version()]).toEqual([ofExplicit, version]);
  });

  test('replaces attributes and variants, and keeps the slug, the stock and the published state', async () => {
    await store.run([{ ...SHIRT, published: false }]);
    await store.run([
      {
        id: 'shirt',
        name: 'Tee',
        attributes: { BRAND: 'Bell' },
        variants: [{ id: 'shirt-m', price: '9' }],
      },
    ]);
    const { createdAtMs, ...product } = await store.product('shirt');
    expect(product).toEqual({
      ...{ id: 'shirt', ordinal: 0, slug: 'shirt', name: 'Tee', unpublished: true },
      ...{ images: [], sectionIds: [], attributes: [['BRAND', ['Bell']]] },
      variants: [{ id: 'shirt-m', ordinal: 1, price: '9', stock: 4, attributes: [] }],
    });
  });

  test('keeps the ids of variants that have none in the file', async () => {
    const size = (Size, sku) => ({ sku, attributes: { Size } });
    await store.run([lamp('a', { variants: [size('S'), size('M', 'old'), size('L', 'L')] })]);
    const [s, m, l] = (await store.product('a')).variants.map(({ id }) => id);
    await store.run([lamp('a', { variants: [size('Large', 'L'), size('XL'), size('m', 'new')] })]);
    const ids = (await store.product('a')).variants.map(({ id }) => id);
    expect(ids).toEqual([l, expect.any(String), m]);
    expect(ids).not.toContain(s);
  });

  test('matches a row with no id by its SKU', async () => {
    await store.run([SHIRT, lamp('a', { variants: [{ sku: 'A', price: '1' }] })]);
    const rows = [
      { name: 'Renamed', variants: [{ sku: 'A', price: '2' }] },
      { name: 'Shirt, medium', variants: [{ sku: 'M', price: '13' }] },
    ];
    expect(counts(await store.run(rows))).toEqual({ changed: 2 });
    expect(await store.products()).toMatchObject([
      { name: 'Shirt', description: 'Cotton', variants: [{ price: '10' }, { price: '13' }] },
      { id: 'a', name: 'Renamed', variants: [{ id: 'a', price: '2' }] },
    ]);
  });
});

describe('a price list', () => {
  test('finds variants by product id, variant id or SKU, and leaves all else alone', async () => {
    await store.run([SHIRT, lamp('a')]);
    const expected = await store.products();
    const jobs = store.heard.checkboxesChanged.length;
    const report = await store.run([
      partial({ id: 'a', variants: [{ price: '11' }] }),
      partial({ id: 'shirt-s', variants: [{ stock: 0 }] }),
      partial({ id: 'unknown', variants: [{ sku: 'M', price: '15' }] }),
    ]);
    expected[0].variants[0].stock = 0;
    expected[0].variants[1].price = '15';
    expected[1].variants[0].price = '11';
    expect(await store.products()).toEqual(expected);
    expect(report).toMatchObject({ changed: 2, proposedFilters: [] });
    expect(store.heard.checkboxesChanged).toHaveLength(jobs);
    expect(store.heard.rangesChanged.flatMap(({ ordinals }) => ordinals).sort()).toEqual([0, 1]);
  });

  test('names the rows that match nothing, or more than one thing', async () => {
    await store.run([SHIRT, lamp('a', { variants: [{ sku: 'M' }] })]);
    const { rejected } = await store.run([
      partial({ variants: [{ sku: 'none', price: '1' }] }),
      partial({ variants: [{ sku: 'M', price: '1' }] }),
      partial({ id: 'shirt', variants: [{ stock: 1 }] }),
    ]);
    expect(rejected).toEqual([
      { line: 1, reason: 'No product has the SKU none, and a new one needs a name.' },
      { line: 2, reason: 'Several variants have the SKU M: give an id.' },
      { line: 3, reason: 'Product shirt has 2 variants: name one by its id or SKU.' },
    ]);
  });

  test('gives a product that came without variants its real ones, which a repeat keeps', async () => {
    const content = [{ id: 'a', name: 'Boots' }];
    const offer = (id) =>
      partial({ id: 'a', variants: [{ id, price: '5', attributes: { Size: id } }] });
    await store.run(content);
    await store.run([offer('a#40'), offer('a#41')]);
    expect(counts(await store.run(content))).toEqual({ unchanged: 1 });
    expect((await store.product('a')).variants.map(({ id }) => id)).toEqual(['a#40', 'a#41']);
  });

  test.each([['R-1', 'R-2'], []])(
    'with names takes rows of one id for variants (SKUs %s)',
    async (...skus) => {
      const row = (at, price) =>
        partial({ id: 'rug', name: 'Rug', variants: [{ sku: skus[at], price }] });
      await store.run([row(0, '5')]);
      await store.run([row(0, '5'), row(1, '6')]);
      await store.run([row(0, '5'), row(1, '7')]);
      expect((await store.product('rug')).variants.map(({ price }) => price)).toEqual(['5', '7']);
    },
  );

  test('may come before the products it prices', async () => {
    const rows = [partial({ variants: [{ sku: 'M', price: '20' }] }), SHIRT];
    expect(counts(await store.run(rows, { dryRun: true }))).toEqual({ added: 1 });
    expect(counts(await store.run(rows))).toEqual({ added: 1 });
    expect((await store.product('shirt')).variants[1].price).toBe('20');
  });
});

describe('bad rows', () => {
  test('are named with their line and reason, and the rest is imported', async () => {
    const report = await store.run([
      lamp('a', { variants: [{ price: '-1' }] }),
      { kind: 'rejected', reason: 'Not JSON.', file: 'b.jsonl' },
      lamp('x'.repeat(300)),
      { attributes: { a: 1 } },
      lamp('fine'),
      ...Array.from({ length: 2501 }, (_, at) => lamp('huge', { variants: [{ sku: `s${at}` }] })),
    ]);
    expect(report.rejected).toEqual([
      { line: 1, reason: 'The price must be a decimal from 0 to under a trillion, not -1.' },
      { line: 3, reason: 'The id has 300 characters, and the limit is 256.' },
      { line: 4, reason: 'The row has no id, SKU or name.' },
      { line: 6, reason: 'There are 2501 variants, and the limit is 2500.' },
      { line: 2, reason: 'Not JSON.', file: 'b.jsonl' },
    ]);
    expect(await store.ids()).toEqual(['fine']);
  });

  test('characters that PostgreSQL refuses are dropped, and all others kept', async () => {
    const name = 'a\u0000b\u001f\ud800 "q" \\ {x,y} 😀';
    const attributes = JSON.parse('{"__proto__": "x", "NULL": "NULL"}');
    await store.run([
      { id: name, name, sections: [[name]], attributes, variants: [{ sku: name }] },
    ]);
    expect(await store.products()).toMatchObject([
      {
        id: 'ab "q" \\ {x,y} 😀',
        attributes: [
          ['__proto__', ['x']],
          ['NULL', ['NULL']],
        ],
      },
    ]);
  });

  test('a file that fails at its end leaves the shop as it was', async () => {
    await store.run([lamp('old')]);
    const version = await store.version();
    async function* truncated() {
      yield toRecords(lamps(2500));
      throw new Error('The file ends too soon.');
    }
    await expect(store.read(truncated(), { replace: true, currency: 'EUR' })).rejects.toThrow(
      'too soon',
    );
    expect([await store.ids(), await store.version()]).toEqual([['old'], version]);
  });

  test('an interrupted import is completed by running it again', async () => {
    const stop = new AbortController();
    const onProgress = ({ phase }) => phase === 'writing' && stop.abort();
    await expect(store.run(lamps(8300), { signal: stop.signal, onProgress })).rejects.toThrow();
    const written = (await store.ids()).length;
    const report = await store.run(lamps(8300));
    expect(counts(report)).toEqual({ unchanged: written, added: 8300 - written });
    expect(report.proposedFilters).toEqual(['Price']);
  });
});

describe('currency', () => {
  const priced = (id, price, currency) => lamp(id, { variants: [{ price, currency }] });

  test('the first import that names one sets it, and other prices are reported', async () => {
    expect((await store.run([lamp('plain')])).currency).toBe('USD');
    const report = await store.run([
      priced('a', '1', 'EUR'),
      priced('b', '2', 'EUR'),
      priced('c', '3', 'GBP'),
    ]);
    expect(report).toMatchObject({ added: 3, currency: 'EUR', warnings: [{ line: 3 }] });
    expect(report.notes).toEqual(["Left out 1 price in GBP: the shop's currency is EUR."]);
    await store.run([priced('a', '99', 'USD')]);
    const prices = (await store.products()).map(({ variants }) => variants[0].price);
    expect(prices).toEqual(['10', '1', '2', undefined]);
    expect(store.heard.currencySet).toEqual([{ currency: 'EUR' }]);
    await expect(store.run([lamp('d')], { currency: 'USD' })).rejects.toMatchObject({
      code: 'CURRENCY_MISMATCH',
    });
  });

  test.each([
    ['USD', '9.995', '10'],
    ['USD', '0.014', '0.01'],
    ['JPY', '100.5', '101'],
  ])('a %s price of %s is rounded to %s, with a warning', async (currency, price, rounded) => {
    expect((await store.run([priced('a', price, currency)])).warningCount).toBe(1);
    expect((await store.product('a')).variants[0].price).toBe(rounded);
  });
});

describe('replacing', () => {
  test('removes what the file lacks, and a dry run says the same but changes nothing', async () => {
    await store.run(lamps(4));
    const version = await store.version();
    const rows = [
      lamp('p0'),
      lamp('p1', { sections: [['New']] }),
      partial({ id: 'p2' }),
      lamp('new', { name: 'Lamp p3' }),
    ];
    const dry = await store.run(rows, { replace: true, dryRun: true });
    expect(await store.version()).toBe(version);
    const real = await store.run(rows, { replace: true });
    expect(counts(real)).toEqual({ added: 1, changed: 1, unchanged: 2, removed: 1 });
    expect(dry).toEqual({ ...real, dryRun: true, proposedFilters: [] });
    expect((await store.product('new')).slug).toBe('lamp-p3');
  });

  test('refuses to remove most of the shop until confirmed', async () => {
    await store.run(lamps(5));
    const rows = [lamp('p0'), lamp('p1'), lamp('new')];
    await expect(store.run(rows, { replace: true })).rejects.toThrow('remove 3 of 5 products');
    expect(await store.ids()).toHaveLength(5);
    await store.run(rows, { replace: true, confirmed: true });
    expect(await store.ids()).toEqual(['p0', 'p1', 'new']);
  });

  test('does not take a rejected row for a missing product or variant', async () => {
    await store.run([...lamps(4), SHIRT]);
    const broken = (id) => ({ kind: 'rejected', reason: 'Bad price.', id });
    const shirt = { ...SHIRT, variants: SHIRT.variants.slice(1) };
    const rows = [...lamps(3), shirt, broken('shirt')];
    expect((await store.run([...rows, broken('p3')], { replace: true })).removed).toBe(0);
    expect((await store.product('shirt')).variants).toHaveLength(2);
    await expect(store.run([...rows, broken()], { replace: true })).rejects.toThrow(
      '1 rejected row',
    );
  });

  test('a seller has its own ids, SKUs and replacement', async () => {
    const row = (id, price) => lamp(id, { variants: [{ id: `${id}v`, sku: id, price }] });
    await store.run([row('a', '1')]);
    for (const seller of ['North Ltd', 'South'])
      await store.run([row('a', '2'), row('b', '2')], { seller });
    const update = partial({ variants: [{ sku: 'a', price: '3' }] });
    expect(counts(await store.run([update], { seller: 'NORTH LTD', replace: true }))).toEqual({
      changed: 1,
      removed: 1,
    });
    expect(
      (await store.products()).map(({ variants: [{ id, price }] }) => `${id} ${price}`),
    ).toEqual(['av 1', 'north-ltd:av 3', 'south:av 2', 'south:bv 2']);
  });
});

test('filters are proposed for price, brand and options everywhere, and for the rest where they apply', async () => {
  const rows = Array.from({ length: 90 }, (_, at) => ({
    ...lamp(`p${at}`, { sections: [[at < 30 ? 'Phones' : 'Cases']] }),
    attributes: {
      brand: `B${at % 3}`,
      'Model code': `M${at % 5}`,
      Link: `https://x.example/${at % 2}`,
      Blurb: `Text ${at}`,
      Material: ['Steel', 'Glass'][at % 2],
      ...(at < 30 && { Memory: ['4 GB', '8 GB', '512 MB'][at % 3] }),
    },
    variants: [{ price: '1', attributes: at === 89 ? { Lens: 'Grey' } : {} }],
  }));
  await store.run(rows);
  const shown = store.heard.filtersProposed[0].filters.map(Object.values);
  expect(shown).toEqual([
    ['price', 'Price', 'RANGE', 'price', null, null],
    ['brand', 'Brand', 'CHECKBOX', 'brand', null, null],
    ['lens', 'Lens', 'CHECKBOX', 'lens', null, null],
    ['material', 'Material', 'CHECKBOX', 'material', null, null],
    ['memory', 'Memory', 'RANGE', 'memory', 'GB', ['1']],
  ]);
});
