import { DESIGNERS, LOWEST_HEIGHT_LIMIT, RARE, WIDE } from '../catalog.js';
import { ADMIN, EVERYWHERE, operations } from '../operation.js';
import { PAGE_INFO } from '../requests.js';

const PRODUCT = `id name descriptionHtml images attributes { name values }
  sections { breadcrumbs { name path } }
  variants { id sku name available price { amount } attributes { name values } }`;

const products = (shape: string, listed: string, check) => ({
  shape,
  query: `{ products(${listed}) { totalCount ${PAGE_INFO}
    nodes { id name published variants { sku stock { onHand } catalogPrice { amount } } } } }`,
  check: ({ totalCount }, call) => check(totalCount, call),
});

const preview = (shape: string, rule: string, more = '') => ({
  shape,
  query: `query ($rule: String!) { rulePreview(rule: $rule ${more}) {
    matchCount sample { name } problems { message } joining { count } leaving { count } } }`,
  given: () => ({ rule }),
  check: ({ matchCount, problems }) => matchCount > 0 && problems.length === 0,
});

export const catalogReads = [
  ...operations({ on: EVERYWHERE }, [
    {
      query: `query ($id: ID) { product(id: $id) { ${PRODUCT} } }`,
      given: ({ products, turn }) => ({ id: `p${products - turn}` }),
    },
    {
      shape: 'by slug',
      query: `query ($slug: String) { product(slug: $slug) { ${PRODUCT} } }`,
      given: ({ ask, turn }) => ask(`{ product(id: "p${1000 + turn}") { slug } }`),
    },
    {
      shape: `${WIDE.variants} variants`,
      query: `{ product(id: "p${WIDE.firstNumber}") { ${PRODUCT} } }`,
      check: ({ variants }) => variants.length === WIDE.variants,
    },
    {
      query:
        'query ($id: ID!) { variant(id: $id) { available price { amount } product { name } } }',
      given: ({ turn }) => ({ id: `p${2000 + turn}-1` }),
    },
    { query: '{ sections { name path children { name path children { name path } } } }' },
    { query: '{ section(path: "lighting/pendants") { breadcrumbs { name } children { path } } }' },
    { query: `{ sectionList { nodes { id name path parent { id } } ${PAGE_INFO} } }` },
    { query: '{ currency }' },
  ]),
  ...operations({ on: ADMIN }, [
    {
      on: ['admin', 'partner'],
      query: `{ catalogChanges { nodes { productId product { name } } ${PAGE_INFO} } }`,
    },
    products('first page', 'first: 50', (total, call) => total === call.products),
    products('unpublished', 'published: false', (total) => total === 0),
    products('of a seller', 'seller: "nobody"', (total) => total === 0),
    products('a common word', 'search: "chandelier"', (total) => total > 0),
    products('a rare word', `search: "${RARE.word}"`, (total) => total === 1),
    products('a SKU', `search: "WIDE-${WIDE.firstNumber}-200"`, (total) => total === 1),
    { query: '{ attributes { name numeric unit useCount values(first: 5) { label useCount } } }' },
    {
      shape: `${DESIGNERS} values, searched`,
      query: '{ attribute(name: "Designer") { useCount values(search: "199") { label } } }',
      check: ({ values }) => values.length === 20,
    },
    {
      ...preview('a number', `height <= ${LOWEST_HEIGHT_LIMIT}`),
      check: ({ matchCount }, { counts }) => matchCount === counts.low,
    },
    preview(
      'text, a variant and a price',
      'material contains "oak" and color = "white" or price < 50',
    ),
    preview(`text in ${DESIGNERS} values`, 'designer contains "99"'),
    preview('against a saved value', 'color = "white"', ', filter: "color", value: "white"'),
    {
      query: `{ explain(productId: "p${RARE.number}", search: "${RARE.word}",
          filters: [{ filter: "price", min: 1 }]) {
        listed steps { kind passed message clauses { text actual } } } }`,
      check: ({ listed }) => listed,
    },
    {
      query: `{ uncoveredValues(filter: "color") {
        productCount sample { name } values { attribute value productCount } } }`,
      check: ({ values }) => values.some(({ value }) => /burgundy/i.test(value)),
    },
  ]),
];
