import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { buildSchema, getNamedType, isLeafType } from 'graphql';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { startRuntime } from '#cli/runtime';
import { startGateway } from '#gateway/index';
import { startSubgraphServer } from '#gateway/subgraph-server';
import { readConfig } from '#platform/config';
import { startApolloGateway } from '../support/apollo-gateway.js';
import { createBackend } from '../support/backend.js';
import { eventually } from '../support/eventually.js';
import { bearer, clientOf, codeOf, listening, tokenFor, withSettings } from './probe.js';
import { products } from './products.js';
import { sampleArguments } from './sample-arguments.js';

const schema = buildSchema(readFileSync('schema/generated/storefront.graphql', 'utf8'));
const closing = [];
const routers = {};
const urls = {};
let platform;
let customer;
let admin;

// One set of real subgraphs, reached in process, by URL, and through Apollo's own router.
beforeAll(async () => {
  const backend = await createBackend();
  const runtime = await startRuntime(readConfig(backend.dataDir, backend.env), {
    roles: { server: true, worker: true },
  });
  const { subgraphs } = runtime;
  const env = { ANSWER_CACHE_SECONDS: '0', SUBGRAPH_TIMEOUT_MS: '30000' };
  platform = withSettings(runtime.platform, env);
  closing.push({ close: backend.remove }, runtime);
  for (const subgraph of subgraphs.filter(({ name }) => name !== 'operations')) {
    closing.push(await startSubgraphServer({ ...listening, platform, subgraph }));
    urls[subgraph.name] = `${closing.at(-1).url}/graphql`;
  }
  const SUBGRAPH_URLS = Object.entries(urls)
    .map((pair) => pair.join('='))
    .join();
  const started = {
    inProcess: await startGateway({ ...listening, platform, subgraphs }),
    byUrl: await startGateway({
      ...listening,
      platform: withSettings(platform, { ...env, SUBGRAPH_URLS }),
      subgraphs,
    }),
    apollo: await startApolloGateway(urls),
  };
  for (const [name, server] of Object.entries(started))
    routers[name] = clientOf(`${server.url}/graphql`);
  closing.push(...Object.values(started));

  [customer, admin] = await Promise.all(
    ['customer', 'admin'].map(async (role) => bearer(await tokenFor(platform, role))),
  );
  const body = products.map((product) => JSON.stringify(product)).join('\n');
  const imported = await fetch(`${started.inProcess.url}/admin/import`, {
    method: 'POST',
    headers: { ...admin, 'content-type': 'application/x-ndjson' },
    body,
  });
  expect(imported.status).toBe(200);
  const purchase = `mutation {
    orderPlace(input: { idempotencyKey: "k", lines: [{ variantId: "p1-White", quantity: 2 }, { variantId: "p5-Black", quantity: 1 }] }) { order { id } }
    cartLineAdd(variantId: "p2-White") { cart { quantity } }
    favouriteAdd(target: { productId: "p3" }) { userErrors { code } }
  }`;
  expect(
    (await routers.apollo.post(purchase, {}, customer)).body.data.orderPlace.order,
  ).not.toBeNull();
  const hide =
    'mutation { productSave(input: { id: "p5", published: false }) { product { published } } }';
  expect((await routers.apollo.post(hide, {}, admin)).body.data.productSave.product).toEqual({
    published: false,
  });
  await runtime.caughtUp();
  await eventually(async () => {
    const { data } = (
      await routers.inProcess.post(
        '{ browse { totalCount } variant(id: "p1-White") { available } }',
      )
    ).body;
    expect(data).toEqual({ browse: { totalCount: 7 }, variant: { available: 19 } });
  });
});
afterAll(async () => {
  for (const server of closing.reverse()) await server.close();
});

const ROOTS = {
  browse: { first: '3' },
  product: { id: '"p1"' },
  variant: { id: '"p3-Black"' },
  sections: {},
  filter: { slug: '"brand"' },
  catalogFilters: {},
  myOrders: {},
  cart: {},
  favourites: {},
};

/** Selections with aliases, fragments and conditions, leaning toward fields that lead elsewhere. */
const selections = new Map();
function selectionOn(type, depth: number) {
  const key = `${type.name} ${depth}`;
  if (selections.has(key)) return selections.get(key);
  const choices = Object.values(type.getFields()).flatMap((field) => {
    const isLeaf = isLeafType(getNamedType(field.type));
    return isLeaf || depth > 0
      ? [{ weight: isLeaf ? 1 : 3, arbitrary: fieldOf(field, depth, { filter: '"color"' }) }]
      : [];
  });
  const one = fc.oneof(...choices, { weight: 1, arbitrary: fc.constant('__typename') });
  const dressed = fc.tuple(one, fc.nat(9)).map(([text, style]) => {
    const styles = [
      `... on ${type.name} { ${text} }`,
      `... @include(if: $on) { ${text} }`,
      `... @skip(if: $on) { ${text} }`,
      `as${/\w+/.exec(text)}: ${text}`,
    ];
    return styles[style] ?? text;
  });
  selections.set(
    key,
    fc.array(dressed, { minLength: 1, maxLength: 4 }).map((all) => all.join(' ')),
  );
  return selections.get(key);
}

function fieldOf(field, depth: number, known) {
  const type = getNamedType(field.type);
  const head = field.name + sampleArguments(field, known);
  return isLeafType(type)
    ? fc.constant(head)
    : selectionOn(type, depth - 1).map((inner) => `${head} { ${inner} }`);
}

const roots = Object.entries(ROOTS).map(([name, known]) =>
  fieldOf(schema.getQueryType().getFields()[name], 5, known),
);
const operations = fc
  .oneof(...roots)
  .map((root) => `query ($on: Boolean!) { currency @include(if: $on) ${root} }`);

test('interpreted, compiled, by URL and behind Apollo Gateway, generated operations get one answer', async () => {
  let compared = 0;
  const property = fc.asyncProperty(operations, fc.boolean(), async (query, on) => {
    const ask = async (router) => (await routers[router].post(query, { on }, customer)).body;
    const expected = await ask('inProcess');
    fc.pre(expected.errors?.[0].extensions.code !== 'LIMIT_EXCEEDED');
    expect(expected.errors).toBeUndefined();
    for (const router of ['inProcess', 'inProcess', 'byUrl', 'apollo']) {
      const { data, errors } = await ask(router);
      expect({ data, errors }, `${router}: ${query}`).toEqual(expected);
    }
    compared += JSON.stringify(expected).length;
  });
  await fc.assert(property, {
    seed: 6,
    numRuns: Number(process.env.STOREGRAPH_TEST_RUNS ?? 100),
    endOnFailure: true,
  });
  expect(compared).toBeGreaterThan(10_000);
});

test('a subgraph alone checks tokens itself, `_entities` included', async () => {
  const entities = (subgraph, reference, selection, headers?) =>
    clientOf(urls[subgraph]).post(
      `query ($all: [_Any!]!) { _entities(representations: $all) { ... on ${reference.__typename} { ${selection} } } }`,
      { all: [reference] },
      headers,
    );
  const hidden = { __typename: 'Product', id: 'p5' };
  expect((await entities('catalog-facet', hidden, 'name')).body.data._entities).toEqual([null]);
  const claimed = await entities('catalog-facet', hidden, 'name', {
    ...customer,
    'storegraph-endpoint': 'admin',
  });
  expect(codeOf(claimed)).toBe('FORBIDDEN');
  expect((await entities('catalog-facet', hidden, 'name', admin)).body.data._entities).toEqual([
    { name: 'Pendant 5' },
  ]);
  const variant = { __typename: 'Variant', id: 'p1-White' };
  expect(codeOf(await entities('order', variant, 'stock { __typename }', customer))).toBe(
    'FORBIDDEN',
  );
  expect(codeOf(await entities('order', variant, 'available', bearer('forged')))).toBe(
    'UNAUTHENTICATED',
  );
});
