import fc from 'fast-check';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { eventually } from '../support/eventually.js';
import { type Shop, startShop } from '../support/shop.js';

const variant = (id, Color, Size, price, more = {}) => ({
  id,
  price,
  attributes: { Color, Size },
  ...more,
});
const PRODUCTS = [
  {
    id: 'halo',
    name: 'Halo pendant',
    sections: [['Lighting', 'Pendants']],
    attributes: { Material: 'Oak veneer', Code: ['-80C', 'C++'] },
    variants: [
      variant('halo-1', 'Ivory', 'S', '100', { stock: 0 }),
      variant('halo-2', 'Navy', 'M', '120'),
    ],
  },
  {
    id: 'dune',
    name: 'Dune sofa',
    sections: [['Мебель']],
    attributes: { Material: 'Steel', Code: ['01:00 PM', 'C', 'a,b=c/d?é'] },
    variants: [variant('dune-1', 'Burgundy', 'S', '900'), variant('dune-2', 'White', 'M', '55.5')],
  },
  {
    id: 'orb',
    name: 'Orb lamp',
    sections: [['Lighting']],
    variants: [variant('orb-1', 'Burgundy', 'M', '20')],
  },
  {
    id: 'draft',
    name: 'Draft',
    published: false,
    variants: [variant('draft-1', 'White', 'S', '1')],
  },
];
const TONES = {
  pale: 'color in ("white", "ivory")\nand not material contains "oak"',
  blue: 'color = "navy" and in section "lighting/pendants"',
};
const FILTERS = [
  {
    slug: 'tone',
    name: 'Tone',
    values: Object.entries(TONES).map(([slug, rule]) => ({ slug, label: slug, rule })),
  },
  ...['Color', 'Size', 'Code'].map((name) => ({ slug: name.toLowerCase(), name, attribute: name })),
  { slug: 'price', name: 'Price', kind: 'RANGE', attribute: 'price' },
];
const LISTING = '$section: String, $search: String, $filters: [FilterInput!], $inStock: Boolean';
const ARGUMENTS = 'section: $section, search: $search, filters: $filters, inStock: $inStock';

let shop: Shop;
const ask = async (query, variables = {}) =>
  Object.values(await shop.admin.data(query, variables))[0];
const processed = () =>
  eventually(async () => {
    const { nodes } = await ask('{ filters { nodes { status } } }');
    expect([...new Set(nodes.map((filter) => filter.status))]).toEqual(['PROCESSED']);
  });

beforeAll(async () => {
  shop = await startShop();
  await shop.importProducts(PRODUCTS);
  for (const filter of FILTERS) {
    const save =
      'mutation ($input: FilterSaveInput!) { filterSave(input: $input) { userErrors { message } } }';
    expect(await ask(save, { input: { kind: 'CHECKBOX', ...filter } })).toEqual({ userErrors: [] });
  }
  await processed();
});
afterAll(() => shop?.stop());

const pick = (filter, ...values) => ({ filter, values });
const selections = fc.record({
  section: fc.constantFrom(null, null, 'lighting', 'мебель'),
  search: fc.constantFrom(null, null, null, 'halo', 'sofa & 100%'),
  inStock: fc.boolean(),
  filters: fc.shuffledSubarray(
    [
      pick('tone', 'pale', 'blue'),
      pick('color', 'navy', 'burgundy'),
      pick('size', 's'),
      pick('code', 'C++', '01:00 PM'),
      pick('code', '-80C', 'a,b=c/d?é'),
      { filter: 'price', min: '55.50' },
      { filter: 'price', min: -1, max: 100 },
    ],
    { maxLength: 3 },
  ),
});

describe('a preview', () => {
  const preview = (rule) =>
    ask(
      `query ($rule: String!) { rulePreview(rule: $rule, filter: "tone", value: "pale") {
        matchCount sample { id } problems { line column suggestion }
        joining { count sample { id } } leaving { count sample { id } } } }`,
      { rule },
    );

  test('shows what would join and leave, among published products', async () => {
    expect(await preview('color in ("white", "ivory") and size = "s"')).toEqual({
      matchCount: 1,
      sample: [{ id: 'halo' }],
      problems: [],
      joining: { count: 1, sample: [{ id: 'halo' }] },
      leaving: { count: 1, sample: [{ id: 'dune' }] },
    });
    expect(await preview(TONES.pale)).toMatchObject({
      matchCount: 1,
      joining: { count: 0 },
      leaving: { count: 0 },
    });
    expect(
      await ask('{ rulePreview(rule: "has size", section: "lighting") { matchCount } }'),
    ).toEqual({ matchCount: 2 });
  });

  test('of a faulty rule has its problems and no matches', async () => {
    expect(await preview('has size and colour = "white"')).toMatchObject({
      matchCount: 0,
      problems: [{ line: 1, column: 14, suggestion: 'Color' }],
      leaving: null,
    });
  });

  test('lists the values that no rule covers', async () => {
    const fields = '{ productCount values(first: 2) { attribute value productCount } }';
    const saved = await ask(`{ uncoveredValues(filter: "tone") ${fields} }`);
    expect(saved).toEqual({
      productCount: 3,
      values: [
        { attribute: 'Color', value: 'Burgundy', productCount: 2 },
        { attribute: 'Color', value: 'Ivory', productCount: 1 },
      ],
    });
    expect(await ask(`{ uncoveredValues(rules: ["("]) ${fields} }`)).toEqual({
      productCount: 3,
      values: [],
    });
  });
});

describe('an explanation', () => {
  const explain = (id, listing) =>
    ask(
      `query ($id: ID!, ${LISTING}) { explain(productId: $id, ${ARGUMENTS}) {
        listed steps { kind passed message filter { slug } value { rule } clauses { text line actual } } } }`,
      { id, ...listing },
    );

  test.each([
    ['none', {}, 'PUBLISHED', 'no product with the id "none"'],
    ['draft', {}, 'PUBLISHED', 'not published'],
    ['dune', { section: 'lighting' }, 'SECTION', 'but in "мебель"'],
    ['dune', { search: 'pendant' }, 'SEARCH', 'does not have'],
    [
      'dune',
      { filters: [pick('color', 'navy')] },
      'FILTER',
      'Color is "Burgundy", Color is "White"',
    ],
    ['orb', { filters: [pick('code', 'c')] }, 'FILTER', 'Code is missing'],
    ['orb', { filters: [pick('tone', 'dark')] }, 'FILTER', 'no such value'],
    ['orb', { filters: [{ filter: 'price', min: 20.01 }] }, 'FILTER', 'Price is 20'],
    [
      'halo',
      { filters: [pick('color', 'navy'), pick('size', 's')] },
      'SAME_VARIANT',
      'halo-2 (Navy / M) fails on Size',
    ],
    [
      'halo',
      { filters: [pick('color', 'ivory')], inStock: true },
      'SAME_VARIANT',
      'halo-1 (Ivory / S) fails on stock',
    ],
  ])('of %s in %j names the cause', async (id, listing, kind, words) => {
    const { listed, steps } = await explain(id, listing);
    expect(listed).toBe(false);
    expect(steps.filter((step) => !step.passed)).toMatchObject([
      { kind, message: expect.stringContaining(words) },
    ]);
  });

  test('points to the rule and the clauses at fault', async () => {
    const { steps } = await explain('halo', { filters: [pick('tone', 'pale')] });
    expect(steps.at(-1)).toMatchObject({
      filter: { slug: 'tone' },
      value: { rule: TONES.pale },
      clauses: [
        { text: 'not material contains "oak"', line: 2, actual: 'material is "Oak veneer"' },
        { text: 'color in ("white", "ivory")', line: 1, actual: 'color is "Navy"' },
      ],
    });
  });

  test('agrees with the listing, step by step', async () => {
    const property = fc.asyncProperty(selections, async (listing) => {
      const { hits } = await ask(
        `query (${LISTING}) { browse(${ARGUMENTS}) { hits { product { id } } } }`,
        listing,
      );
      for (const { id } of PRODUCTS) {
        const { listed, steps } = await explain(id, listing);
        expect(listed).toBe(hits.some((hit) => hit.product.id === id));
        expect(steps.map((step) => step.kind)).not.toContain('INDEXED');
      }
    });
    await fc.assert(property, { seed: 7, numRuns: 40 });
  });
});

describe('a path', () => {
  const FIELDS =
    '{ path totalCount selection { section search inStock sort filters { filter values min max } } }';
  const at = async (path) =>
    (
      await shop.storefront.data(`query ($path: String!) { listingAt(path: $path) ${FIELDS} }`, {
        path,
      })
    ).listingAt;

  test('resolves back to the listing that gave it', async () => {
    const query = `query (${LISTING}, $sort: ProductSort) { browse(${ARGUMENTS}, sort: $sort) ${FIELDS} }`;
    const property = fc.asyncProperty(
      selections,
      fc.constantFrom('RELEVANCE', 'PRICE_DESC'),
      async (listing, sort) => {
        const found = await ask(query, { ...listing, sort });
        const address = new URL(found.path, 'https://shop.test');
        expect(address.pathname + address.search).toBe(found.path);
        expect(await at(address.href)).toEqual(found);
      },
    );
    await fc.assert(property, { seed: 7, numRuns: 40 });
  });

  test('has one spelling', async () => {
    expect(
      await at('/Lighting/size=M,s,m/PRICE=020.0../color=Navy%2Cburgundy/?utm_source=x&sort=name'),
    ).toMatchObject({
      path: '/lighting/color=burgundy,navy/price=20../size=m,s?sort=name',
      totalCount: 2,
    });
  });

  test.each(['/garden', '/shade=red', '/price=cheap', '/price=1..x', '/%ff', 'http://['])(
    '%s names nothing',
    async (path) => {
      expect(await at(path)).toBeNull();
    },
  );
});

test('a rule follows its section to a new path', async () => {
  const { id } = (await ask('{ sections { children { id } } }'))[0].children[0];
  await ask(
    'mutation ($id: ID!) { sectionSave(input: { id: $id, slug: "hanging" }) { userErrors { message } } }',
    { id },
  );
  await eventually(async () => {
    const { values } = await ask('{ filter(slug: "tone") { values { rule } } }');
    expect(values[1].rule).toBe('color = "navy" and in section "lighting/hanging"');
  });
  await processed();
  expect(await ask('{ listingAt(path: "/tone=blue") { totalCount } }')).toEqual({ totalCount: 1 });
});

test('a variable that is left out keeps its field, in a compiled operation too', async () => {
  const save = `mutation ($tooltip: String) {
    filterSave(input: { slug: "size", name: "Size", kind: CHECKBOX, attribute: "size", tooltip: $tooltip }) {
      filter { tooltip } } }`;
  for (const variables of [{ tooltip: 'Fit' }, ...Array(8).fill({})]) {
    expect(await ask(save, variables)).toEqual({ filter: { tooltip: 'Fit' } });
  }
});
