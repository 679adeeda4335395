import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { eventually } from '../support/eventually.js';
import { type Shop, startShop } from '../support/shop.js';

const item = (id, name, sections, variants, more = {}) => ({
  id,
  name,
  sections: [sections],
  variants: variants.map(([price, attributes, stock], place) => ({
    id: `${id}-${place}`,
    price,
    attributes,
    stock,
  })),
  ...more,
});

const PRODUCTS = [
  item(
    'shirt',
    'Oxford shirt',
    ['Clothes', 'Shirts'],
    [
      ['20', { color: 'Red', size: 'S' }, 0],
      ['55.5', { color: 'Blue', size: 'M' }, 3],
      ['90', { color: 'Red', size: 'L' }, 3],
    ],
  ),
  item('polo', 'Polo shirt', ['Clothes', 'Shirts'], [['55.49', { color: 'red ', size: 'M' }, 1]]),
  item('coat', 'Black coat', ['Clothes', 'Coats'], [['55.51', { color: 'Black', size: 'M' }]], {
    description: 'Wear it over a shirt.',
  }),
  item('freezer', 'Block freezer', ['Lab'], [[null, {}]], {
    attributes: { limit: ['-80C', '80C', '01:00 PM', 'C++'] },
  }),
  ...[
    'Café crème sofa',
    'Подвесная люстра',
    '北欧风格吊灯',
    'โคมไฟระย้า',
    'مِصباح أرضي',
    'Chandelier',
    'Two-seat couch',
  ].map((name, place) => item(`home-${place}`, name, ['Home'], [['10', {}]])),
];

const FILTERS = [
  ...['color', 'size', 'limit'].map((attribute) => ({
    slug: attribute,
    name: attribute,
    kind: 'CHECKBOX',
    attribute,
  })),
  { slug: 'price', name: 'Price', kind: 'RANGE', attribute: 'price' },
];

const LISTING = `query ($section: String, $search: String, $filters: [FilterInput!], $inStock: Boolean,
    $sort: ProductSort, $first: Int, $after: String) {
  browse(section: $section, search: $search, filters: $filters, inStock: $inStock, sort: $sort,
      first: $first, after: $after) {
    totalCount
    pageInfo { hasNextPage endCursor }
    hits { pinned product { id } variant { id } }
  }
}`;

let shop: Shop;
const browse = async (variables) => (await shop.storefront.data(LISTING, variables)).browse;
const ids = async (variables) => (await browse(variables)).hits.map(({ product }) => product.id);
const variantIds = async (variables) =>
  (await browse(variables)).hits.map(({ variant }) => variant.id);
const choose = (chosen) => ({
  filters: Object.entries(chosen).map(([filter, values]) => ({ filter, values })),
});
const refusal = async (variables) => {
  const [{ message, extensions }] = (await shop.storefront(LISTING, variables)).errors;
  return `${extensions.code}: ${message}`;
};

async function facet(slug, fields, filters = []) {
  const query = `query ($filters: [FilterInput!]) { browse(filters: $filters) { facet(filter: "${slug}") { ${fields} } } }`;
  return (await shop.storefront.data(query, { filters })).browse.facet;
}

async function counts(slug, filters = [], args = 'first: 20') {
  const { values } = await facet(
    slug,
    `values(${args}) { value { slug } count selected }`,
    filters,
  );
  return values.map(
    ({ value, count, selected }) => `${value.slug} ${count}${selected ? ' selected' : ''}`,
  );
}

async function allPages(variables) {
  const seen = [];
  for (let page = { hasNextPage: true, endCursor: null }; page.hasNextPage; ) {
    const listing = await browse({ ...variables, first: 2, after: page.endCursor });
    seen.push(
      ...listing.hits.map(({ product, pinned }) => (pinned ? `pinned ${product.id}` : product.id)),
    );
    page = listing.pageInfo;
  }
  return seen;
}

async function saveFilter(input) {
  const saved = await shop.admin.data(
    'mutation ($input: FilterSaveInput!) { filterSave(input: $input) { userErrors { message } } }',
    { input },
  );
  expect(saved.filterSave.userErrors).toEqual([]);
  await eventually(async () => {
    const { filter } = await shop.admin.data(`{ filter(slug: "${input.slug}") { status } }`);
    expect(filter.status).toBe('PROCESSED');
  });
}

beforeAll(async () => {
  shop = await startShop();
  await shop.importProducts(PRODUCTS);
  for (const filter of FILTERS) await saveFilter(filter);
});
afterAll(() => shop?.stop());

describe('selections', () => {
  test('filters must hold on one variant', async () => {
    expect(await ids(choose({ color: ['red'], size: ['m'] }))).toEqual(['polo']);
    expect(await counts('size', choose({ color: ['blue'] }).filters)).toEqual(['m 1']);
  });

  test('a sold-out combination is not listed as in stock', async () => {
    expect(await ids(choose({ color: ['red'], size: ['s'] }))).toEqual(['shirt']);
    expect(await ids({ ...choose({ color: ['red'], size: ['s'] }), inStock: true })).toEqual([]);
    expect(await variantIds({ ...choose({ color: ['red'] }), inStock: true })).toEqual([
      'shirt-2',
      'polo-0',
    ]);
  });

  test('a price range sees every variant, and the hit shows the cheapest within it', async () => {
    expect(
      await variantIds({ filters: [{ filter: 'price', min: 50 }], sort: 'PRICE_DESC' }),
    ).toEqual(['coat-0', 'shirt-1', 'polo-0']);
    expect(await variantIds({ filters: [{ filter: 'price', min: 60 }] })).toEqual(['shirt-2']);
  });

  test('counts are of products, whether or not anything is selected', async () => {
    expect(await counts('color')).toEqual(['red 2', 'black 1', 'blue 1']);
    expect(await counts('color', choose({ color: ['blue'] }).filters)).toEqual([
      'red 2',
      'black 1',
      'blue 1 selected',
    ]);
    expect(await counts('color', [{ filter: 'price', min: 0 }])).toEqual([
      'red 2',
      'black 1',
      'blue 1',
    ]);
  });

  test('a bound of 55.5 is included, and an open end is open', async () => {
    const priced = (bounds) =>
      variantIds({ section: 'clothes', filters: [{ filter: 'price', ...bounds }] });
    expect(await priced({ min: 55.5, max: '55.50' })).toEqual(['shirt-1']);
    expect(await priced({ max: 55.5 })).toEqual(['shirt-0', 'polo-0']);
    expect(await priced({ min: 55.5 })).toEqual(['shirt-1', 'coat-0']);
    expect(await priced({ min: 60, max: 50 })).toEqual([]);
  });

  test('a range leaves its own selection out, and its bars count products', async () => {
    const filters = [
      { filter: 'price', max: 1 },
      { filter: 'color', values: ['red'] },
    ];
    expect(
      (await facet('price', 'range { min max histogram(buckets: 2) { min max count } }', filters))
        .range,
    ).toEqual({
      min: '20',
      max: '90',
      histogram: [
        { min: '20', max: '55', count: 1 },
        { min: '55', max: '90', count: 2 },
      ],
    });
  });

  test('awkward values stay apart, and survive a trip through an address', async () => {
    const { values } = await facet('limit', 'values { value { slug label } }');
    expect(values.map(({ value }) => value.label).sort()).toEqual([
      '-80C',
      '01:00 PM',
      '80C',
      'C++',
    ]);
    for (const { value } of values) {
      const back = new URL(`http://shop.invalid/?limit=${value.slug}`).searchParams.get('limit');
      for (const given of [back, value.label]) {
        const selected = (await counts('limit', choose({ limit: [given] }).filters)).filter(
          (line) => line.endsWith('selected'),
        );
        expect(selected).toEqual([`${value.slug} 1 selected`]);
      }
    }
  });

  test('values can be searched, and a selected one is the last to be cut', async () => {
    expect(await counts('color', [], 'search: "BL"')).toEqual(['black 1', 'blue 1']);
    expect(await counts('color', choose({ color: ['blue'] }).filters, 'first: 2')).toEqual([
      'red 2',
      'blue 1 selected',
    ]);
  });

  test('an unknown value matches nothing, and other mistakes are named', async () => {
    expect(await ids(choose({ color: ['plaid'] }))).toEqual([]);
    expect(await refusal(choose({ colour: ['red'] }))).toBe(
      'UNKNOWN_FILTER: There is no filter "colour".',
    );
    expect(await refusal({ section: 'garden' })).toBe(
      'UNKNOWN_SECTION: There is no section "garden".',
    );
    expect(await refusal(choose({ price: ['10'] }))).toMatch(/"price" is a range/);
    expect(await refusal({ filters: [{ filter: 'color', min: 1 }] })).toMatch(
      /"color" has checkboxes/,
    );
    expect(await refusal({ first: 251 })).toMatch(/`first` must be from 0 to 250/);
    expect(await refusal({ search: 'x'.repeat(501) })).toMatch(/at most 500 characters/);
    expect(await refusal({ after: 'nonsense' })).toMatch(/`after` must be the `endCursor`/);
    expect(await refusal({ sort: 'NAME', after: (await browse({})).pageInfo.endCursor })).toMatch(
      /same sort/,
    );
  });

  test('a saved rule lists what its preview did', async () => {
    const rule = 'color = "RED" and price > 50 or limit starts with "-"';
    const { rulePreview } = await shop.admin.data(
      'query ($rule: String!) { rulePreview(rule: $rule) { matchCount sample { id } } }',
      { rule },
    );
    await saveFilter({
      slug: 'picks',
      name: 'Picks',
      kind: 'CHECKBOX',
      values: [{ slug: 'ours', label: 'Ours', rule }],
    });
    expect(await ids(choose({ picks: ['ours'] }))).toEqual(['shirt', 'polo', 'freezer']);
    expect(rulePreview).toEqual({
      matchCount: 3,
      sample: [{ id: 'shirt' }, { id: 'polo' }, { id: 'freezer' }],
    });
  });
});

describe('pages', () => {
  const home = [0, 1, 2, 3, 4, 5, 6].map((place) => `home-${place}`);

  test('equal prices are neither repeated nor lost, and no price comes last', async () => {
    expect(await allPages({ sort: 'PRICE_ASC' })).toEqual([
      ...home,
      'shirt',
      'polo',
      'coat',
      'freezer',
    ]);
    expect(await allPages({ sort: 'PRICE_DESC' })).toEqual([
      'coat',
      'polo',
      'shirt',
      ...home,
      'freezer',
    ]);
  });

  test('pins lead their own section while they match, and only in its own order', async () => {
    const pin =
      'mutation ($ids: [ID!]!) { sectionPinsSet(section: "clothes", productIds: $ids) { userErrors { code field } } }';
    expect(
      (await shop.admin.data(pin, { ids: ['coat', 'gone'] })).sectionPinsSet.userErrors,
    ).toEqual([{ code: 'PRODUCT_NOT_FOUND', field: ['productIds', '1'] }]);
    await shop.admin.data(pin, { ids: ['coat', 'freezer', 'polo'] });
    await eventually(async () =>
      expect(await allPages({ section: 'clothes' })).toEqual([
        'pinned coat',
        'pinned polo',
        'shirt',
      ]),
    );
    expect(await allPages({ section: 'clothes', ...choose({ color: ['red'] }) })).toEqual([
      'pinned polo',
      'shirt',
    ]);
    expect(await allPages({ section: 'clothes', sort: 'PRICE_ASC' })).toEqual([
      'shirt',
      'polo',
      'coat',
    ]);
    expect(await allPages({ section: 'clothes/shirts' })).toEqual(['shirt', 'polo']);
    const { pinnedProducts } = await shop.admin.data(
      '{ pinnedProducts(section: "clothes") { id } }',
    );
    expect(pinnedProducts.map(({ id }) => id)).toEqual(['coat', 'freezer', 'polo']);
    await shop.admin.data(pin, { ids: [] });
    await eventually(async () =>
      expect(await allPages({ section: 'clothes' })).toEqual(['shirt', 'polo', 'coat']),
    );
  });
});

describe('search', () => {
  test.each([
    ['CAFE creme', ['home-0']],
    ['подвес', ['home-1']],
    ['лютсра', ['home-1']],
    ['吊灯', ['home-2']],
    ['灯', ['home-2']],
    ['ระย้า', ['home-3']],
    ['مصباح', ['home-4']],
    ['chandaleir', ['home-5']],
    ['oxfrod blue', ['shirt']],
    ['block', ['freezer']],
    ['ox ford shirt', ['shirt']],
    ['00pm', ['freezer']],
    ['shirt sofa', []],
    ['?!', []],
  ])('%s', async (search, expected) => {
    expect(await ids({ search })).toEqual(expected);
  });

  test('a word in the name ranks above one in the description, on every page', async () => {
    expect(await allPages({ search: 'shirt' })).toEqual(['polo', 'shirt', 'coat']);
  });

  test('synonyms find each other until they are deleted', async () => {
    const save =
      'mutation ($phrases: [String!]!) { synonymGroupSave(phrases: $phrases) { group { id } userErrors { code } } }';
    expect(
      (await shop.admin.data(save, { phrases: ['sofa', '…'] })).synonymGroupSave.userErrors,
    ).toEqual([{ code: 'INVALID' }]);
    const { group } = (await shop.admin.data(save, { phrases: ['Sofa', 'couch', 'love seat'] }))
      .synonymGroupSave;
    await eventually(async () =>
      expect((await ids({ search: 'love seat' })).sort()).toEqual(['home-0', 'home-6']),
    );
    expect((await shop.admin.data('{ synonymGroups { phrases } }')).synonymGroups).toEqual([
      { phrases: ['Sofa', 'couch', 'love seat'] },
    ]);
    await shop.admin.data(
      `mutation { synonymGroupDelete(id: "${group.id}") { userErrors { code } } }`,
    );
    await eventually(async () => expect(await ids({ search: 'sofa' })).toEqual(['home-0']));
  });

  test('type-ahead completes the last word, and offers sections and products', async () => {
    const suggest = async (text) => {
      const query =
        'query ($text: String!) { suggestions(text: $text, first: 2) { phrases sections { path } hits { product { id } } } }';
      return (await shop.storefront.data(query, { text })).suggestions;
    };
    expect(await suggest('Shi')).toEqual({
      phrases: ['shirt'],
      sections: [{ path: 'clothes/shirts' }],
      hits: [{ product: { id: 'polo' } }, { product: { id: 'shirt' } }],
    });
    expect((await suggest('cafe cre')).phrases).toEqual(['cafe crème']);
    expect(await suggest(' ')).toEqual({ phrases: [], sections: [], hits: [] });
  });
});

test('a second import replaces attribute values', async () => {
  await shop.importProducts([{ ...PRODUCTS[3], attributes: { limit: ['-20C'] } }]);
  expect(await counts('limit')).toEqual(['_20c 1']);
});
