import { mkdirSync } from 'node:fs';
import type { Logger } from 'pino';
import { type Config, readSettings } from './config.js';
import { createDatabase, type Database } from './database/database.js';
import { startEmbedded } from './database/embedded.js';
import { applyMigrations } from './database/migrations.js';
import { createPool } from './database/pool.js';
import { claimPostgres, postgresPool } from './database/postgres.js';
import { createEvents } from './events/create-events.js';
import { connectRabbit } from './events/rabbit/connection.js';
import { createIdentity } from './identity/identity.js';
import { createLog } from './log.js';
import type { Platform } from './platform.js';
import { bridgeSignals } from './signal-bridge.js';
import { Signals } from './signals.js';
import { Teardown } from './teardown.js';

const platformMigrations = {
  name: 'platform',
  migrations: new URL('./storage/migrations', import.meta.url),
};

async function openDatabases(
  config: Config,
  log: Logger,
  teardown: Teardown,
): Promise<{ db: Database; replica: Database }> {
  if (!config.databaseUrl) mkdirSync(config.dataDir, { recursive: true, mode: 0o700 });
  const server = await (config.databaseUrl
    ? claimPostgres(config, log)
    : startEmbedded(config.dataDir));
  teardown.add(server.close);
  const db = createDatabase(createPool(server.pool, log));
  teardown.add(() => db.$client.end());
  await applyMigrations(db, [platformMigrations]);
  if (!config.replicaUrl) return { db, replica: db };
  const replica = createDatabase(createPool(postgresPool(config.replicaUrl, config.poolSize), log));
  teardown.add(() => replica.$client.end());
  return { db, replica };
}

async function openRedis(
  url: string,
  signalsKey: string,
  signals: Signals,
  log: Logger,
  teardown: Teardown,
): Promise<Platform['redis']> {
  const { connectRedis } = await import('./redis.js');
  const [redis, subscriber] = await Promise.all([connectRedis(url, log), connectRedis(url, log)]);
  teardown.add(() => redis.disconnect());
  teardown.add(await bridgeSignals(signals, redis, subscriber, signalsKey));
  return redis;
}

/** Connects to the services that the config names, and migrates the platform's own tables. */
export function openPlatform(config: Config): Promise<Platform> {
  const log = createLog(config.logLevel);
  return Teardown.build(log, async (teardown) => {
    const redisKey = (...parts: (string | number)[]): string =>
      [config.namespace, ...parts].join(':');
    const identity = await createIdentity(config);
    const { db, replica } = await openDatabases(config, log, teardown);
    const signals = new Signals(log);
    const redis = config.redisUrl
      ? await openRedis(config.redisUrl, redisKey('signals'), signals, log, teardown)
      : null;
    const amqp = config.amqpUrl ? await connectRabbit(config.amqpUrl, log) : null;
    teardown.add(() => (amqp?.ready ? amqp.close() : amqp?.unsafeDestroy()));
    const events = createEvents(config, db, amqp, log);
    teardown.add(events.stop);
    return {
      ...{ config, log, db, replica, events, signals, identity, redis, amqp, redisKey },
      settings: (shape) => readSettings(shape, config.environment),
      close: () => teardown.run(),
    };
  });
}
