import { once } from 'node:events';
import { stat } from 'node:fs/promises';
import { Worker } from 'node:worker_threads';
import { ClientError } from '#platform/errors';
import type { Actor } from '#platform/identity/actor';
import type { CatalogFile } from '../readers/source.js';
import {
  type Importer,
  type ImportRequest,
  importFiles,
  type UploadReport,
} from '../upload/import-files.js';
import type { ImportTask, ThreadMessage } from './messages.js';

/** Below this, starting a thread takes longer than it saves. */
const MIN_THREAD_BYTES = 4 * 1024 * 1024;
/** Room for a batch to die young. */
const YOUNG_GENERATION_MB = 192;

/**
 * As `importFiles`, but a large import gets a thread, and leaves this one to index it and to answer
 * requests. The embedded database has only the one connection, so there it stays here.
 */
export async function importOffThread(
  importer: Importer,
  actor: Actor,
  files: CatalogFile[],
  request: ImportRequest,
): Promise<UploadReport> {
  const { catalog, caughtUp } = importer;
  const { config, events } = catalog.platform;
  const sizes = await Promise.all(files.map(async ({ path }) => (await stat(path)).size));
  if (config.mode === 'embedded' || sizes.reduce((sum, size) => sum + size, 0) < MIN_THREAD_BYTES) {
    return importFiles(importer, actor, files, request);
  }
  const { signal, onProgress, ...query } = request;
  signal.throwIfAborted();
  const environment = { ...config.environment };
  const thread = new Worker(new URL('./import-thread.js', import.meta.url), {
    workerData: { config: { ...config, environment }, actor, files, query } satisfies ImportTask,
    resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB },
  });
  signal.addEventListener('abort', () => thread.postMessage(null));
  const followUps: Promise<void>[] = [];
  let outcome: UploadReport | Error = new Error('The import thread ended without a report.');
  thread.on('message', (message: ThreadMessage) => {
    if ('progress' in message) onProgress?.(message.progress);
    else if ('committed' in message)
      followUps.push(catalog.invalidate(message.committed), events.wake());
    else if ('report' in message) outcome = message.report;
    else {
      const { code, message: text, extensions } = message.refusal;
      outcome = new ClientError(code, text, extensions);
    }
  });
  await once(thread, 'exit').finally(() => signal.throwIfAborted());
  await Promise.all(followUps);
  if (outcome instanceof Error) throw outcome;
  if (!query.dryRun) {
    await events.settled();
    await caughtUp();
  }
  return outcome;
}
