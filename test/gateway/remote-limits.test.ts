import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { startSubgraphServer } from '#gateway/subgraph-server';
import { openTestPlatform } from '../support/platform.js';
import { createProbe, listening, startProbe, withSettings } from './probe.js';

let platform;
beforeAll(async () => {
  platform = await openTestPlatform();
});
afterAll(() => platform.close());

const cycle = (depth) =>
  `{ variant(id: "v1") { product { ${'variants { product { '.repeat(depth)} id ${'} } '.repeat(depth)} } } }`;

async function gatewayTaking(name: string) {
  const env = { MAX_ENTITIES: '402', SUBGRAPH_TIMEOUT_MS: '30000' };
  const probe = createProbe(platform);
  const variants = Array.from({ length: 200 }, (_, n) => ({ id: `v${n}` }));
  probe.productOf = () => ({ id: 'wide', variants });
  const subgraph = probe.subgraphs.find((each) => each.name === name);
  const remote = await startSubgraphServer({
    ...listening,
    platform: withSettings(platform, env),
    subgraph,
  });
  const gateway = await startProbe(
    platform,
    { ...env, SUBGRAPH_URLS: `${name}=${remote.url}/graphql` },
    probe,
  );
  onTestFinished(() => gateway.close().then(remote.close));
  return gateway;
}

test.each([
  ['order', 4],
  ['catalog-facet', 4],
])('with %s by URL, an answer may hold MAX_ENTITIES and no more', async (name, depth) => {
  const gateway = await gatewayTaking(name);
  expect((await gateway.post(cycle(1))).body.data.variant.product.variants).toHaveLength(200);
  const oneMore = `{ product(id: "p") { id } ${cycle(1).slice(1)}`;
  for (const query of [oneMore, cycle(depth)]) {
    const { data, errors } = (await gateway.post(query)).body;
    expect([data, errors.map(({ extensions }) => extensions.limit)]).toEqual([null, ['entities']]);
  }
});
