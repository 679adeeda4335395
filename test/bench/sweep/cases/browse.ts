import { BRANDS, COUNTRIES, FINISHES, SHAPES, STYLES } from '#cli/demo/vocabulary';
import { fold, valueSlug } from '#schema/text';
import { DESIGNERS, HEIGHT_FILTERS, RARE, WIDE } from '../catalog.js';
import { type Call, EVERYWHERE, operations, SHOP, STOREFRONT, times } from '../operation.js';
import { LISTING } from '../requests.js';

const SORTS = ['RELEVANCE', 'PRICE_ASC', 'PRICE_DESC', 'NAME', 'NEWEST'];
const DEEP = { pages: 10, size: 250 };

const BROWSE = `query ($section: String, $search: String, $filters: [FilterInput!],
    $inStock: Boolean, $sort: ProductSort, $first: Int, $after: String) {
  browse(section: $section, search: $search, filters: $filters, inStock: $inStock, sort: $sort,
    first: $first, after: $after) { ${LISTING} subsections { section { name path } count } } }`;

const FIFTY_SELECTIONS = [
  ...Object.entries({
    brand: BRANDS,
    country: COUNTRIES,
    finish: FINISHES,
    shape: SHAPES,
    style: STYLES,
  }).map(([filter, labels]) => ({ filter, values: labels.map((label) => valueSlug(fold(label))) })),
  ...['price', 'width'].map((filter) => ({ filter, min: '1', max: '9000' })),
  ...HEIGHT_FILTERS.map(({ slug }) => ({ filter: slug, values: ['low'] })),
];

/** `total` is a number, the name of one of the catalog's counts, or absent for any but zero. */
function listing(shape: string, variables, total?: number | string) {
  return {
    shape,
    query: BROWSE,
    given: typeof variables === 'function' ? variables : () => variables,
    check: ({ totalCount, hits }, { counts }) =>
      hits.length > 0 && totalCount === (counts[total] ?? total ?? totalCount),
  };
}

const deepPage = (sort: string) => {
  async function walk({ ask }: Call) {
    const query = `query ($after: String) {
      browse(sort: ${sort}, first: ${DEEP.size}, after: $after) { pageInfo { endCursor } } }`;
    let after = null;
    for (let page = 0; page < DEEP.pages; page++)
      after = (await ask(query, { after })).pageInfo.endCursor;
    return { sort, after };
  }
  const shape = `after ${DEEP.pages * DEEP.size} hits by ${sort}`;
  return listing(shape, (call) => call.shared(walk, call), 'all');
};

const designers = (shape: string, listed: string, valueArguments: string, check) => ({
  shape: `facet of ${DESIGNERS} values, ${shape}`,
  query: `{ browse(${listed}) { facet(filter: "designer") {
    valueCount values(${valueArguments}) { value { slug label } count } } } }`,
  check: ({ facet }) => check(facet),
});

const suggesting = (shape: string, text: string) => ({
  shape,
  query: `{ suggestions(text: "${text}") {
    phrases sections { path } hits { product { name slug } variant { price { amount } } } } }`,
  check: ({ hits }) => hits.length > 0,
});

const WHITE = { filter: 'color', values: ['white'] };

export const browsing = operations({ on: STOREFRONT }, [
  { ...listing('no section', {}, 'all'), on: EVERYWHERE },
  listing('a department', { section: 'lighting' }, 'lighting'),
  listing('a leaf section', { section: 'lighting/pendants/modern' }),
  listing('a colour in stock', { filters: [WHITE], inStock: true }, 'whiteInStock'),
  listing('a colour and a price', { filters: [WHITE, { filter: 'price', min: '50', max: '400' }] }),
  listing('250 hits', { first: 250 }, 'all'),
  ...SORTS.slice(1).map((sort) => listing(`by ${sort}`, { sort }, 'all')),
  ...SORTS.map(deepPage),
  {
    ...listing('50 filters shown', { section: 'furniture' }),
    check: ({ totalCount, facets }, { counts }) =>
      totalCount === counts.furniture && facets.length > 40,
  },
  listing('50 filters selected', { filters: FIFTY_SELECTIONS }, 'low'),
  {
    shape: 'a histogram',
    query: '{ browse { facet(filter: "price") { range { histogram { min max count } } } } }',
    check: ({ facet }) => facet.range.histogram.length > 1,
  },
  designers('top 20', 'first: 0', 'first: 20', ({ valueCount }) => valueCount === DESIGNERS),
  designers('top 1000', 'first: 0', 'first: 1000', ({ values }) => values.length === 1000),
  designers('in a section', 'section: "lighting"', 'first: 20', ({ values }) => values.length > 0),
  designers('searched', 'first: 0', 'search: "19999"', ({ values }) => values.length === 1),
  listing(`facet of ${DESIGNERS} values, 200 selected`, {
    filters: [{ filter: 'designer', values: times(200, (at) => `studio-${at * 97}`) }],
  }),
  listing(`products of ${WIDE.variants} variants`, { section: WIDE.section }, WIDE.products),
  {
    shape: `products of ${WIDE.variants} variants, with every variant`,
    query: `{ browse(section: "${WIDE.section}") {
      hits { product { variants { id name available price { amount } } } } } }`,
    check: ({ hits }) =>
      hits.flatMap(({ product }) => product.variants).length === WIDE.products * WIDE.variants,
  },
  listing('search for a word of every product', { search: 'surfaces' }, 'all'),
  listing('search for a common word', { search: 'chandelier' }, 'chandeliers'),
  listing('search for a rare word', { search: RARE.word }, 1),
  listing('search with a typo', { search: 'chandalier' }, 'chandeliers'),
  listing('search for four words', { search: 'modern solid oak table' }),
  listing('search for a SKU', { search: `WIDE-${WIDE.firstNumber}-7` }),
  listing('search, filtered and sorted', { search: 'lamp', filters: [WHITE], sort: 'PRICE_ASC' }),
  {
    ...listing('search that finds nothing', { search: 'qwxzzkj' }),
    check: ({ totalCount }) => totalCount === 0,
  },
  { ...suggesting('a prefix', 'chan'), on: EVERYWHERE },
  suggesting('one letter', 's'),
  suggesting('a word and a prefix', 'oak ta'),
  {
    on: SHOP,
    query: `{ listingAt(path: "/lighting/color=black,white/price=20..400?sort=price-asc") {
      path selection { section sort } ${LISTING} } }`,
    check: ({ hits }) => hits.length === 24,
  },
]);
