import { readFileSync } from 'node:fs';
import { buildSchema, getNamedType, isLeafType, isObjectType } from 'graphql';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { PERMISSIONS } from '#platform/identity/actor';
import { startShop } from '../support/shop.js';
import { socketTo } from './probe.js';
import { products } from './products.js';
import { sampleArguments } from './sample-arguments.js';

const contracts = Object.fromEntries(
  ['storefront', 'admin', 'partner'].map((name) => [
    name,
    buildSchema(readFileSync(`schema/generated/${name}.graphql`, 'utf8')),
  ]),
);
const ROOTS = ['Query', 'Mutation', 'Subscription'];

/** What opens a root field of the admin contract, by its name. A new field must be listed. */
const NEEDS = [
  [/^partnerKey/, ['partners']],
  [/^(auditLog|queues|deadLetters|cache)/, ['operations']],
  [/^stock/, ['catalog', 'orders']],
  [/^products$/, ['catalog', 'filters', 'orders']],
  [/^(order|coupon|sale|shipping|tax|stock|payment|webhook)/, ['orders']],
  [/^(filter|sectionFilters|rule|uncovered)/, ['filters']],
  // Whoever writes rules reads the catalog's attributes, and asks why a product is not listed.
  [/^(attributes?|attributeAliases|explain)$/, ['catalog', 'filters']],
  [/^(product|variant|section|attribute|pinned|synonym|catalogChanges|import)/, ['catalog']],
];

const KNOWN = {
  id: '"p1"',
  variantId: '"p1-White"',
  slug: '"brand"',
  rule: '"width > 1"',
  productId: '"p1"',
};

let shop;
let tokens;
beforeAll(async () => {
  shop = await startShop();
  await shop.importProducts(products);
  const entries = [
    ...['guest', 'customer', 'partner', 'staff', 'admin'].map((role) => [role, shop.token(role)]),
    ...PERMISSIONS.map((permission) => [permission, shop.token('staff', permission, [permission])]),
  ];
  tokens = { anonymous: null };
  for (const [name, token] of entries) tokens[name] = await token;
});
afterAll(() => shop.stop());

const isIn = (contract, type, field) =>
  Boolean(contracts[contract].getType(type.name)?.getFields()[field.name]);
const select = (field, inner = '__typename', known = KNOWN) =>
  `${field.name}${sampleArguments(field, known)} ${isLeafType(getNamedType(field.type)) ? '' : `{ ${inner} }`}`;
const rootFields = ROOTS.map((name) => contracts.admin.getType(name)).flatMap((type) =>
  Object.values(type.getFields()).map((field) => ({ type, field })),
);

async function codesOf(endpoint, query, who) {
  if (!query.startsWith('subscription')) {
    const { errors = [] } = await shop[endpoint](query, {}, { token: tokens[who] });
    return errors.map(({ extensions }) => extensions.code);
  }
  const path = endpoint === 'storefront' ? '' : `/${endpoint}`;
  const socket = socketTo(
    `${shop.url}${path}/graphql`,
    tokens[who] && { authorization: `Bearer ${tokens[who]}` },
  );
  const errors = await socket
    .iterate({ query })
    .next()
    .then(
      ({ value }) => value.errors ?? [],
      (failure) => failure,
    );
  await socket.dispose();
  return errors.code === 4403 ? ['FORBIDDEN'] : errors.map(({ extensions }) => extensions.code);
}

const isDenial = (code) => code === 'FORBIDDEN' || code === 'UNAUTHENTICATED';

test('the admin fields of public types are closed to staff with an unrelated permission', async () => {
  const paths = {
    Product: (inner) => `{ product(id: "p1") { ${inner} } }`,
    Variant: (inner) => `{ variant(id: "p1-White") { ${inner} } }`,
    Section: (inner) => `{ sections { ${inner} } }`,
    Filter: (inner) => `{ filter(slug: "brand") { ${inner} } }`,
    FilterValue: (inner) => `{ browse { facets { values { value { ${inner} } } } } }`,
  };
  const open = [];
  for (const [name, wrap] of Object.entries(paths)) {
    const type = contracts.admin.getType(name);
    for (const field of Object.values(type.getFields()).filter(
      (one) => !isIn('storefront', type, one),
    )) {
      expect(await codesOf('admin', wrap(select(field)), 'admin')).toEqual([]);
      if (!(await codesOf('admin', wrap(select(field)), 'partners')).some(isDenial))
        open.push(`${name}.${field.name}`);
    }
  }
  expect(open).toEqual([]);
});

test('each root field that only admins have is open to exactly the roles that hold its permission', async () => {
  const actual = {};
  const expected = {};
  const adminOnly = rootFields.filter(({ type, field }) => !isIn('storefront', type, field));
  // Deleting goes last, so that the other fields find what they name.
  for (const { type, field } of adminOnly.toSorted(
    (a, b) => /Delete/.test(a.field.name) - /Delete/.test(b.field.name),
  )) {
    const query = `${type.name.toLowerCase()} { ${select(field, '__typename', /Delete/.test(field.name) ? {} : KNOWN)} }`;
    const needs = NEEDS.find(([pattern]) => pattern.test(field.name))?.[1];
    expected[field.name] = ['admin', ...(needs ?? ['a permission listed in NEEDS'])];
    actual[field.name] = [];
    for (const who of Object.keys(tokens)) {
      const codes = await codesOf('admin', query, who);
      expect(codes, `${query} as ${who}`).not.toContain('GRAPHQL_VALIDATION_FAILED');
      if (!codes.some(isDenial)) actual[field.name].push(who);
    }
  }
  expect(adminOnly.length).toBeGreaterThan(50);
  expect(actual).toEqual(expected);
});

/** For each type, a query that reaches it from a public root field. */
function pathsToTypes() {
  const paths = new Map([[contracts.admin.getQueryType(), (inner) => `{ ${inner} }`]]);
  for (const [type, wrap] of paths) {
    for (const field of Object.values(type.getFields())) {
      const next = getNamedType(field.type);
      if (!isObjectType(next) || paths.has(next) || !isIn('storefront', type, field)) continue;
      paths.set(next, (inner) =>
        wrap(
          select(
            field,
            inner,
            type.name === 'Query' && field.name !== 'filter'
              ? { id: field.name === 'variant' ? '"p1-White"' : '"p1"' }
              : KNOWN,
          ),
        ),
      );
    }
  }
  return paths;
}

test('every field that a contract leaves out does not exist there, for any role', async () => {
  const queries = [
    ...rootFields
      .filter(({ type }) => type.name === 'Mutation')
      .map(({ type, field }) => ({ type, field, query: `mutation { ${select(field)} }` })),
    ...[...pathsToTypes()].flatMap(([type, wrap]) =>
      Object.values(type.getFields()).map((field) => ({ type, field, query: wrap(select(field)) })),
    ),
  ];
  for (const [endpoint, roles] of [
    ['storefront', ['anonymous', 'admin']],
    ['partner', ['partner']],
  ]) {
    const absent = queries.filter(({ type, field }) => !isIn(endpoint, type, field));
    expect(absent.length).toBeGreaterThan(50);
    for (const { query } of absent) {
      for (const who of roles) {
        const answer = await shop[endpoint](query, {}, { token: tokens[who] });
        expect(answer.data, `${query} at ${endpoint} as ${who}`).toBeUndefined();
      }
    }
  }
});

test("the storefront's own fields ask for an account where they hold one's data", async () => {
  const open = [];
  for (const { type, field } of rootFields.filter(
    ({ type, field }) => type.name === 'Mutation' && isIn('storefront', type, field),
  )) {
    const codes = await codesOf(
      'storefront',
      `${type.name.toLowerCase()} { ${select(field)} }`,
      'anonymous',
    );
    if (!codes.includes('UNAUTHENTICATED')) open.push(field.name);
  }
  expect(open).toEqual(['guestSessionCreate']);
});

test.each([
  ['admin', ['staff', 'admin', ...PERMISSIONS]],
  ['partner', ['partner', 'admin']],
])('the %s endpoint admits only its own roles, even to introspect', async (endpoint, admitted) => {
  const actual = [];
  for (const who of Object.keys(tokens)) {
    if ((await codesOf(endpoint, '{ __schema { queryType { name } } }', who)).length === 0)
      actual.push(who);
  }
  expect(actual).toEqual(admitted);
});
