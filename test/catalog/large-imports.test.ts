import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { variantsOf } from '#schema/events/variants';
import { applyEdit } from '#subgraphs/catalog-facet/products/apply-edit';
import { openStore, partial } from './store.js';

let store;
beforeAll(async () => {
  store = await openStore();
});
beforeEach(() => store.empty());
afterEach(() => store.expectCopiesInStep());
afterAll(() => store?.close());

/** More than a batch, and on PostgreSQL less than a commit. */
const COUNT = 2500;
const lamps = () =>
  Array.from({ length: COUNT }, (_, at) => ({
    id: `p${at}`,
    name: 'Lamp',
    attributes: { Color: at % 2 ? 'Red' : 'Blue' },
    variants: [{ sku: `S${at}`, price: '10' }],
  }));

test('a variant that two batches change ends as the later one left it, for every subgraph', async () => {
  await store.run([...lamps(), partial({ variants: [{ sku: 'S0', price: '7' }] })]);
  await store.platform.events.settled();
  const states = store.heard.variantsChanged
    .flatMap(variantsOf)
    .filter(({ id }) => id === 'p0')
    .sort((a, b) => a.version - b.version);
  expect(states.map(({ state }) => state.price)).toEqual(['10', '7']);
  expect(states[1].version).toBeGreaterThan(states[0].version);
});

test('products of one name get a slug each, and a slug that is let go can be taken', async () => {
  await store.run([
    { id: 'first', name: 'Lamp' },
    { id: 'squatter', name: 'Lamp 2000' },
  ]);
  await store.run([...lamps().toSpliced(1100, 0, { id: 'first', name: 'Lamp', slug: 'moved' })]);
  const slugs = (await store.products()).map(({ slug }) => slug);
  expect(new Set(slugs).size).toBe(COUNT + 2);
  expect(slugs).toEqual(expect.arrayContaining(['moved', 'lamp', 'lamp-2000', 'lamp-2000-2000']));
});

test('a first import finds a slug and ids that another write takes between two of its commits', async () => {
  const rows = Array.from({ length: 8300 }, (_, at) => ({ id: `p${at}`, name: `Lamp ${at}` }));
  const takeKeys = ({ products }) => {
    const mode = { attributes: 'replace', variants: 'replace' };
    const variants = [{ id: 'p8298' }];
    products.put('other', applyEdit('other', { name: 'Lamp 8299', variants }, null, mode));
    products.put('p8297', applyEdit('p8297', { name: 'Early' }, null, mode));
  };
  let taking;
  const report = await store.run(rows, {
    onProgress({ phase }) {
      if (phase === 'writing') taking ??= store.catalog.write(takeKeys);
    },
  });
  await taking;
  expect((await store.product('other')).slug).toBe('lamp-8299');
  expect((await store.product('p8299')).slug).toBe('lamp-8299-8301');
  expect((await store.product('p8298')).variants[0].id).toBe('p8298:p8298');
  expect(report).toMatchObject({ added: 8299, changed: 1 });
});

test('a first import finds the ids that its own earlier batches made', async () => {
  const first = { name: 'Desk', variants: [{ sku: 'desk' }] };
  const last = [
    { id: 'desk', name: 'Table' },
    { id: 'twin', name: 'Twin', variants: [{ id: 'p0' }] },
  ];
  await store.run([first, ...lamps(), ...last]);
  expect(await store.product('desk')).toMatchObject({ name: 'Table', ordinal: 0 });
  expect((await store.product('twin')).variants[0].id).toBe('twin:p0');
});

test('rows that wait, or stand far from their product, outlast the staged files before them', async () => {
  const description = 'Bright. '.repeat(600);
  const long = Array.from({ length: 9000 }, (_, at) => ({
    id: `p${at}`,
    name: 'Lamp',
    description,
  }));
  const waiting = partial({ variants: [{ sku: 'last', price: '7' }] });
  const last = { id: 'p8999', name: 'Lamp', variants: [{ sku: 'last', price: '1' }] };
  await store.run([...long.toSpliced(3700, 0, waiting), last, { id: 'p5', slug: 'far' }]);
  expect((await store.product('p8999')).variants).toMatchObject([{ sku: 'last', price: '7' }]);
  expect((await store.product('p5')).slug).toBe('far');
});

test('one attribute in several spellings is still limited to a thousand values', async () => {
  const values = (from) => Array.from({ length: 600 }, (_, at) => from + at);
  const attributes = { Size: values(0), SIZE: values(600) };
  const { rejected } = await store.run([{ id: 'a', name: 'Lamp', attributes }]);
  expect(rejected[0].reason).toBe('There are 1200 values, and the limit is 1000.');
});

test('products stored as JSON are unchanged by their own file, and take a change', async () => {
  await store.run(lamps());
  const before = await store.products();
  await store.platform.db.$client.query(
    `update catalog_facet.products set source_hash = 'other', document = given::text
     from json_array_elements($1) given where id = given->>'id'`,
    [JSON.stringify(before)],
  );
  const changed = { ...lamps()[0], attributes: { Color: 'Green' } };
  expect(await store.run(lamps().with(0, changed))).toMatchObject({
    changed: 1,
    unchanged: COUNT - 1,
  });
  const green = { ...before[0], attributes: [['Color', ['Green']]] };
  expect(await store.products()).toEqual(before.with(0, green));
});
