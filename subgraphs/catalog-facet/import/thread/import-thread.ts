import { parentPort, workerData } from 'node:worker_threads';
import { type Config, readSettings } from '#platform/config';
import { createDatabase } from '#platform/database/database';
import { createPool } from '#platform/database/pool';
import { postgresPool } from '#platform/database/postgres';
import { ClientError } from '#platform/errors';
import { createEvents } from '#platform/events/create-events';
import { createIdentity } from '#platform/identity/identity';
import { createLog, withoutParameters } from '#platform/log';
import type { Platform } from '#platform/platform';
import { Signals } from '#platform/signals';
import { Catalog } from '../../store/catalog.js';
import { importFiles, loadImporter, type UploadProgress } from '../upload/import-files.js';
import type { ImportTask, ThreadMessage } from './messages.js';

const CONNECTIONS = 2;
const PROGRESS_EVERY_MS = 100;

/** PostgreSQL alone. The server's own thread relays the events and tells the caches. */
async function openPlatform(config: Config): Promise<Platform> {
  const log = createLog(config.logLevel);
  // Pipelined, so that the next products are drafted while the database is behind.
  const pool = { ...postgresPool(config.databaseUrl, CONNECTIONS), pipeline: true };
  const db = createDatabase(createPool(pool, log));
  return {
    config,
    log,
    db,
    replica: db,
    identity: await createIdentity(config),
    amqp: null,
    close: () => db.$client.end(),
    events: { ...createEvents(config, db, null, log), settled: async () => {} },
    signals: new Signals(log),
    redis: null,
    redisKey: () => '',
    settings: (shape) => readSettings(shape, config.environment),
  };
}

const send = (message: ThreadMessage): void => parentPort?.postMessage(message);
const stopping = new AbortController();
const task = new Promise<ImportTask>((resolve) => {
  parentPort?.on('message', (message: ImportTask | null) => {
    if (message) resolve(message);
    else stopping.abort();
  });
});

let last = { phase: '', at: 0 };
function onProgress(progress: UploadProgress): void {
  if (progress.phase === last.phase && Date.now() - last.at < PROGRESS_EVERY_MS) return;
  last = { phase: progress.phase, at: Date.now() };
  send({ progress });
}

const platform = await openPlatform(workerData as Config);
try {
  const [{ actor, files, query }] = await Promise.all([task, loadImporter()]);
  parentPort?.unref();
  const catalog = new Catalog(platform, async (committed) => send({ committed }));
  const report = await importFiles({ catalog, caughtUp: async () => {} }, actor, files, {
    ...query,
    signal: stopping.signal,
    onProgress,
  });
  send({ report });
} catch (error) {
  if (!(error instanceof ClientError)) throw withoutParameters(error as Error);
  const { code, message, extensions } = error;
  send({ refusal: { code, message, extensions } });
} finally {
  await platform.close();
}
