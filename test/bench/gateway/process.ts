// One server of the gateway benchmark, in a process of its own. It ends with its parent.
import { readConfig } from '#platform/config';
import { precomputedSubgraphs } from './precomputed.js';

const { role, urls, dataDir, env } = JSON.parse(process.argv[2]);
const listening = { host: '127.0.0.1', port: 0, isReady: () => true };

async function platformWith(settings) {
  const { openPlatform } = await import('#platform/open-platform');
  return openPlatform(readConfig(dataDir, { ...env, ...settings }));
}

/** Every protection stays on. The rate limit is counted, and set where the load cannot reach it. */
async function storegraph(subgraphs, settings = {}) {
  const { startGateway } = await import('#gateway/index');
  const platform = await platformWith({
    ANSWER_CACHE_SECONDS: '0',
    RATE_LIMIT_PER_MINUTE: '100000000',
    ...settings,
  });
  return startGateway({ ...listening, platform, subgraphs });
}

const roles = {
  async subgraphs() {
    const { startSubgraphServer } = await import('#gateway/subgraph-server');
    const platform = await platformWith({});
    const entries = precomputedSubgraphs.map(async (subgraph) => {
      const { url } = await startSubgraphServer({ ...listening, platform, subgraph });
      return [subgraph.name, `${url}/graphql`];
    });
    return { url: Object.fromEntries(await Promise.all(entries)) };
  },
  inProcess: () => storegraph(precomputedSubgraphs),
  remote: () =>
    storegraph([], {
      SUBGRAPH_URLS: Object.entries(urls)
        .map((pair) => pair.join('='))
        .join(','),
      SUBGRAPH_TIMEOUT_MS: '30000',
    }),
  apollo: async () => (await import('../../support/apollo-gateway.js')).startApolloGateway(urls),
  hive: async () => (await import('./hive.js')).startHiveGateway(urls),
};

process.on('disconnect', () => process.exit());
process.send((await roles[role]()).url);
