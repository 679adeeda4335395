import type { Client } from '@elastic/elasticsearch';
import { z } from 'zod';
import type { Platform } from '#platform/platform';
import type { Finding } from '#platform/subgraph';
import type { ExternalEngine } from '../indexing/external-engine.js';
import { createClient } from './client.js';
import { ElasticMatches } from './matches.js';
import { ProductIndex } from './product-index.js';

const elasticSettings = z.object({
  ELASTICSEARCH_URL: z.string(),
  ELASTICSEARCH_API_KEY: z.string().optional(),
  ELASTICSEARCH_SHARDS: z.coerce.number().int().min(1).max(256).default(1),
});

const DIAGNOSIS_TIMEOUT_MS = 5000;

export function createElasticEngine(
  platform: Pick<Platform, 'config' | 'settings'>,
): ExternalEngine {
  const settings = platform.settings(elasticSettings);
  const client = createClient(settings.ELASTICSEARCH_URL, settings.ELASTICSEARCH_API_KEY);
  const index = new ProductIndex(client, platform.config.namespace, settings.ELASTICSEARCH_SHARDS);
  return {
    match: (query) => new ElasticMatches(index, query),
    feed: index.feed,
    startOver: () => index.startOver(),
    productCount: () => index.productCount(),
    diagnose: async () => [await diagnose(client, index.alias)],
    close: () => client.close(),
  };
}

async function diagnose(client: Client, alias: string): Promise<Finding> {
  const finding = (ok: boolean, message: string) => ({ subject: 'Elasticsearch', ok, message });
  const options = { requestTimeout: DIAGNOSIS_TIMEOUT_MS };
  try {
    if (!(await client.indices.existsAlias({ name: alias }, options))) {
      return finding(false, `It has no index behind ${alias}. Run \`storegraph reindex\`.`);
    }
    const { status } = await client.cluster.health({ index: alias }, options);
    if (status === 'red') {
      return finding(
        false,
        `${alias} has lost a shard. Restore its node, or run \`storegraph reindex\`.`,
      );
    }
    const blocks = await client.indices.getSettings(
      { index: alias, name: 'index.blocks.*' },
      options,
    );
    const set = Object.values(blocks).flatMap(({ settings }) =>
      Object.values(settings?.index?.blocks ?? {}),
    );
    if (set.includes('true')) {
      return finding(
        false,
        `${alias} refuses writes. Free disk space on its nodes, or lift the block.`,
      );
    }
    return finding(true, `${alias} is ${status}.`);
  } catch (error) {
    const { name, message } = error as Error;
    return finding(
      false,
      `It cannot be used (${message || name}). Check that it runs, and ELASTICSEARCH_URL.`,
    );
  }
}
