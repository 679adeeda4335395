import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { SYSTEM } from '#platform/identity/actor';
import { deleteAlias, saveAlias } from '#subgraphs/catalog-facet/attributes/edit-aliases';
import { openStore } from './store.js';

let store;
beforeAll(async () => {
  store = await openStore();
});
beforeEach(() => store.empty());
afterEach(() => store.expectCopiesInStep());
afterAll(() => store?.close());

const load = (...lists) =>
  store.run(lists.map((attributes, at) => ({ id: `p${at}`, name: 'P', attributes })));
const widths = (...values) => load(...values.map((width) => ({ width })));

async function numbers(id) {
  const { attributes } = await store.catalog.structure.fresh();
  const effective = (await store.products()).map((it) => attributes.effective(it, it.variants[0]));
  return effective.map((values) => values.get(id)?.[0].number);
}

test('spellings are one attribute and one value, shown in the commonest', async () => {
  await load({ Color: 'black ' }, { COLOR: 'Black' }, { Color: 'Black' });
  expect(store.copies()).toMatchObject({
    attributes: { color: { name: 'Color', numeric: false } },
    values: { 'color=black': { label: 'Black' } },
  });
  await load({ Color: 'BLACK' }, { Color: 'BLACK' });
  expect(store.copies().values).toEqual({ 'color=black': { label: 'BLACK' } });
});

test('an unpublished product announces no value', async () => {
  await store.run([{ id: 'a', name: 'A', published: false, attributes: { Launch: 'Secret' } }]);
  expect(store.copies()).toMatchObject({ attributes: {}, values: {} });
  expect(store.heard.attributesChanged).toEqual([]);
});

test("a variant's attribute replaces the product's of that name", async () => {
  const variants = [{ attributes: { COLOR: 'Red' } }];
  await store.run(
    [{ id: 'a', name: 'A', attributes: { color: ['Red', 'Blue'], w: 1 }, variants }],
    { seller: 'Acme' },
  );
  const [product] = await store.products();
  const effective = store.catalog.structure.current.attributes.effective(
    product,
    product.variants[0],
  );
  const labels = [...effective].map(([id, values]) => [id, ...values.map(({ label }) => label)]);
  expect(labels).toEqual([
    ['color', 'Red'],
    ['w', '1'],
    ['seller', 'Acme'],
  ]);
});

test('quantities are converted to the commonest unit, and other kinds left out', async () => {
  const { notes } = await widths('40 cm', '50cm', '1,1 м', '400 mm', '5 kg', '1,200 cm', 'wide');
  expect(await numbers('width')).toEqual([40, 50, 110, 40, null, null, null]);
  expect(notes).toEqual(['Ranges of width leave out 1 value not comparable with cm.']);
});

test('among bare numbers a quantity has no number, until units take over', async () => {
  await widths(40, '50', '400 mm');
  expect(await numbers('width')).toEqual([40, 50, null]);
  expect(store.heard.everythingChanged).toEqual([]);
  await widths('40 cm', '50 cm');
  expect(await numbers('width')).toEqual([40, 50, 40]);
  expect(store.heard.everythingChanged).toHaveLength(1);
});

test('an alias feeds one attribute from several, converting units, until it is deleted', async () => {
  await load(
    { 'Ширина, мм': 1100 },
    { 'width (cm)': '45.5' },
    { Breadth: 2 },
    { Width: '1 m' },
    { Breadth: 'x'.repeat(300) },
  );
  const sources = [
    { name: 'ШИРИНА, ММ' },
    { name: 'width (cm)' },
    { name: 'breadth', unit: 'inches' },
  ];
  await saveAlias(store.catalog, SYSTEM, { attribute: 'Width', unit: 'cm', sources });
  expect(await numbers('width')).toEqual([110, 45.5, 5.08, 100, null]);
  expect((await numbers('ширина, мм'))[0]).toBe(1100);
  await store.expectCopiesInStep();
  expect(store.copies().attributes.width).toEqual({ name: 'Width', numeric: true, unit: 'cm' });
  expect(store.heard.everythingChanged).toHaveLength(1);

  await load({ 'Ширина, мм': 900 });
  await deleteAlias(store.catalog, SYSTEM, 'WIDTH');
  expect(await numbers('width')).toEqual([undefined, undefined, undefined, 100, undefined]);
});

test.each([
  [{ attribute: 'w', unit: 'cubits' }, 'UNKNOWN_UNIT'],
  [{ attribute: 'w', unit: 'cm', sources: [{ name: 'weight, kg' }] }, 'UNIT_MISMATCH'],
  [{ attribute: 'w', sources: [{ name: 'W' }] }, 'ALIAS_CONFLICT'],
  [{ attribute: 'w', sources: [{ name: 'colour' }] }, 'ALIAS_CONFLICT'],
  [{ attribute: 'colour', sources: [{ name: 'hue' }] }, 'ALIAS_CONFLICT'],
  [{ attribute: 'Price', sources: [{ name: 'cost' }] }, 'ALIAS_CONFLICT'],
])('the alias %j is refused with %s', async (input, code) => {
  await saveAlias(store.catalog, SYSTEM, { attribute: 'color', sources: [{ name: 'colour' }] });
  expect((await saveAlias(store.catalog, SYSTEM, input)).userErrors).toMatchObject([{ code }]);
});
