import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import pg from 'pg';

export type Mode = 'embedded' | 'single' | 'cluster';

export const addresses = {
  postgres: process.env.TEST_DATABASE_URL,
  redis: process.env.TEST_REDIS_URL,
  rabbitmq: process.env.TEST_AMQP_URL,
  opensearch: process.env.TEST_ELASTICSEARCH_URL,
};

/** For a test that does not depend on the mode: PostgreSQL starts a shop sooner than PGlite. */
export const anyMode: Mode = addresses.postgres ? 'single' : 'embedded';

export interface BackendOptions {
  mode?: Mode;
  /** Browse through OpenSearch. */
  elasticsearch?: boolean;
  /** Servers of the test's own, in place of the shared ones. */
  services?: Partial<typeof addresses>;
  env?: Record<string, string>;
}

export async function querySql(url: string, text: string, values?: unknown[]) {
  const client = new pg.Client(url).on('error', () => {});
  await client.connect();
  try {
    return (await client.query(text, values)).rows;
  } finally {
    await client.end();
  }
}

async function deleteKeys(url: string, namespace: string) {
  const redis = new Redis(url, { retryStrategy: null }).on('error', () => {});
  try {
    for await (const keys of redis.scanStream({ match: `${namespace}:*`, count: 10_000 })) {
      if (keys.length > 0) await redis.unlink(keys);
    }
  } finally {
    redis.disconnect();
  }
}

async function deleteIndices(url: string, namespace: string) {
  const indices = await (await fetch(`${url}/${namespace}*/_alias`)).json();
  for (const index of Object.keys(indices)) await fetch(`${url}/${index}`, { method: 'DELETE' });
}

/** A data folder, a database and a namespace for one shop alone, and the settings that name them. */
export async function createBackend(options: BackendOptions = {}) {
  const { mode = anyMode } = options;
  const { postgres, redis, rabbitmq, opensearch } = { ...addresses, ...options.services };
  const namespace = `test_${randomBytes(6).toString('hex')}`;
  const folder = await mkdtemp(join(tmpdir(), 'storegraph-test-'));
  const env: Record<string, string> = { NAMESPACE: namespace, LOG_LEVEL: 'warn' };
  const cleanups = [() => rm(folder, { recursive: true, force: true })];

  if (mode !== 'embedded') {
    await querySql(postgres, `create database ${namespace}`);
    env.DATABASE_URL = Object.assign(new URL(postgres), { pathname: namespace }).href;
    cleanups.push(() => querySql(postgres, `drop database ${namespace} with (force)`));
  }
  if (mode === 'cluster') {
    Object.assign(env, { REDIS_URL: redis, AMQP_URL: rabbitmq });
    env.JWT_SECRET = randomBytes(32).toString('hex');
    cleanups.push(() => deleteKeys(redis, namespace));
  }
  if (options.elasticsearch) {
    env.ELASTICSEARCH_URL = opensearch;
    cleanups.push(() => deleteIndices(opensearch, namespace));
  }
  return {
    mode,
    folder,
    dataDir: join(folder, 'data'),
    env: { ...env, ...options.env },
    // A fault test may have stopped a service already.
    remove: () => Promise.allSettled(cleanups.map((cleanup) => cleanup())),
  };
}
