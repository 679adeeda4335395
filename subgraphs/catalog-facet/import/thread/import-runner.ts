import { once } from 'node:events';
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
 * Runs one import. A large one gets a thread, and leaves this one to index it and to answer
 * requests. The embedded database has only the one connection, so there it stays here.
 */
export class ImportRunner {
  readonly #importer: Importer;
  #thread: { worker: Worker; exited: Promise<unknown> } | undefined;

  constructor(importer: Importer) {
    this.#importer = importer;
  }

  /** Takes the size of the upload so far, so that the thread is ready by its end. */
  expect(bytes: number): void {
    const { config } = this.#importer.catalog.platform;
    if (this.#thread || bytes < MIN_THREAD_BYTES || config.mode === 'embedded') return;
    const worker = new Worker(new URL('./import-thread.js', import.meta.url), {
      workerData: { ...config, environment: { ...config.environment } },
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB },
    });
    this.#thread = { worker, exited: once(worker, 'exit') };
    // `run` reports a thread that failed before it.
    this.#thread.exited.catch(() => {});
  }

  async run(actor: Actor, files: CatalogFile[], request: ImportRequest): Promise<UploadReport> {
    if (!this.#thread) return importFiles(this.#importer, actor, files, request);
    const { worker, exited } = this.#thread;
    const { catalog, caughtUp } = this.#importer;
    const { events } = catalog.platform;
    const { signal, onProgress, ...query } = request;
    signal.throwIfAborted();
    worker.postMessage({ actor, files, query } satisfies ImportTask);
    signal.addEventListener('abort', () => worker.postMessage(null));
    const followUps: Promise<void>[] = [];
    let outcome: UploadReport | Error = new Error('The import thread ended without a report.');
    worker.on('message', (message: ThreadMessage) => {
      if ('progress' in message) onProgress?.(message.progress);
      else if ('committed' in message) {
        followUps.push(catalog.invalidate(message.committed), events.wake());
      } else if ('report' in message) outcome = message.report;
      else {
        const { code, message: text, extensions } = message.refusal;
        outcome = new ClientError(code, text, extensions);
      }
    });
    await exited.finally(() => signal.throwIfAborted());
    await Promise.all(followUps);
    if (outcome instanceof Error) throw outcome;
    if (!query.dryRun) {
      await events.settled();
      await caughtUp();
    }
    return outcome;
  }

  /** Ends a thread that was never given its files. */
  async close(): Promise<void> {
    await this.#thread?.worker.terminate();
  }
}
