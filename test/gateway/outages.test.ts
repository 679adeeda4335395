import { once } from 'node:events';
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import { buildSubgraphSchema } from '@apollo/subgraph';
import { GraphQLError, graphql, parse } from 'graphql/index.js';
import { expect, onTestFinished, test } from 'vitest';
import { createBackend } from '../support/backend.js';
import { startProcess } from '../support/command.js';
import { eventually } from '../support/eventually.js';
import { available } from '../support/modes.js';
import { openTestPlatform } from '../support/platform.js';
import { bearer, clientOf, codeOf, startProbe, tokenFor } from './probe.js';

/** A team's own subgraph, as Apollo's library builds it. Its `state` can be changed. */
async function startReviews() {
  const schema = buildSubgraphSchema({
    typeDefs: parse(`
      extend schema @link(url: "https://specs.apollo.dev/federation/v2.3", import: ["@key"])
      type Product @key(fields: "id") { id: ID! stars: Int broken: Int }
    `),
    resolvers: {
      Product: {
        stars: ({ id }) => Number(id),
        broken() {
          throw new GraphQLError('select * from reviews', {
            extensions: { stacktrace: ['at db.js'] },
          });
        },
      },
    },
  });
  const reviews = { state: 'down', url: '' };
  const server = createServer(async (request, response) => {
    const { query, variables } = await json(request);
    if (reviews.state === 'down') request.socket.destroy();
    if (reviews.state === 'html') response.writeHead(502).end('<h1>Bad gateway at 10.0.0.5</h1>');
    if (reviews.state === 'up')
      response.end(
        JSON.stringify(await graphql({ schema, source: query, variableValues: variables })),
      );
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return Object.assign(reviews, { url: `http://127.0.0.1:${server.address().port}/graphql` });
}

test("a team's own subgraph joins when it answers, and its outages cost only its own fields", async () => {
  const [platform, reviews] = await Promise.all([openTestPlatform(), startReviews()]);
  onTestFinished(() => platform.close());
  const gateway = await startProbe(platform, {
    SUBGRAPH_URLS: `reviews=${reviews.url}`,
    ANSWER_CACHE_SECONDS: '0',
  });
  onTestFinished(() => gateway.close());
  const query = '{ product(id: 4) { name stars } }';
  const answers = () =>
    eventually(async () =>
      expect((await gateway.post(query)).body).toEqual({
        data: { product: { name: 'Product 4', stars: 4 } },
      }),
    );
  expect((await gateway.post('{ currency }')).body.data).toEqual({ currency: 'USD' });
  reviews.state = 'up';
  await answers();

  const partner = bearer(await tokenFor(platform, 'partner'));
  expect(codeOf(await clientOf(`${gateway.url}/partner/graphql`).post(query, {}, partner))).toBe(
    'GRAPHQL_VALIDATION_FAILED',
  );
  const broken = await gateway.post('{ product(id: 4) { broken } }');
  expect(codeOf(broken)).toBe('INTERNAL_SERVER_ERROR');
  expect(JSON.stringify(broken.body)).not.toMatch(/select|db\.js/);

  for (const state of ['down', 'html', 'hanging']) {
    reviews.state = state;
    const answer = await gateway.get({ query });
    expect([answer.body.data.product, codeOf(answer), answer.headers['cache-control']]).toEqual([
      { name: 'Product 4', stars: null },
      'SUBGRAPH_UNAVAILABLE',
      'no-store',
    ]);
    expect(JSON.stringify(answer.body)).not.toMatch(/127\.0|10\.0/);
  }
  reviews.state = 'up';
  await answers();
});

test.runIf(available.cluster)(
  '`serve` starts and answers the rest while a subgraph at a URL is down',
  async () => {
    const backend = await createBackend({ mode: 'cluster' });
    onTestFinished(() => backend.remove());
    const env = { ...backend.env, STOREGRAPH_DATA: backend.dataDir };
    const order = await startProcess(['subgraph', 'order'], env);
    onTestFinished(() => order.kill());
    await order.stop();
    const server = await startProcess(['serve'], {
      ...env,
      SUBGRAPH_URLS: `order=${order.url}/graphql`,
    });
    onTestFinished(() => server.kill());
    const storefront = clientOf(`${server.url}/graphql`);
    const session = 'mutation { guestSessionCreate { token } }';
    expect((await storefront.post('{ browse { totalCount } }')).body).toEqual({
      data: { browse: { totalCount: 0 } },
    });
    expect(codeOf(await storefront.post(session))).toBe('SUBGRAPH_UNAVAILABLE');
    await order.start();
    expect((await storefront.post(session)).body.data.guestSessionCreate.token).toEqual(
      expect.any(String),
    );
  },
);
