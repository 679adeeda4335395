import { applyMigrations } from '#platform/database/migrations';
import { createCacheAggregator } from '#subgraphs/cache-aggregator/index';
import { createServices } from '#subgraphs/cache-aggregator/services';
import { settingsShape } from '#subgraphs/cache-aggregator/settings';
import { declareSources } from '#subgraphs/cache-aggregator/sources/sources-file';
import { openTestPlatform } from '../support/platform.js';

export async function openAggregatorPlatform(mode = undefined) {
  const platform = await openTestPlatform(mode);
  await applyMigrations(platform.db, [createCacheAggregator(platform)]);
  return platform;
}

/** One server's worth of the subgraph. */
export function openServices(platform, sources, env = {}) {
  const settings = settingsShape.parse({ AGGREGATION_DEADLINE_MS: 20_000, ...env });
  const services = createServices(platform, settings, declareSources({ sources }, 'sources'));
  const summary = ({ items, sources }) => ({
    titles: items.map((item) => item.title),
    layer: sources[0].layer,
    stale: sources[0].stale,
  });
  return {
    ...services,
    search: async (text) => summary(await services.aggregator.search(text)),
    feed: async (name) => summary(await services.aggregator.feed(name)),
  };
}
