import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PassThrough } from 'node:stream';
import multipart from '@fastify/multipart';
import type { FastifyInstance, FastifyReply } from 'fastify';
import type { Logger } from 'pino';
import { ClientError } from '#platform/errors';
import { withRoomForGarbage } from '#platform/heap';
import { requirePermission } from '#platform/identity/actor';
import type { CatalogFile } from '../readers/source.js';
import { ImportRunner } from '../thread/import-runner.js';
import type { Importer, UploadEvent, UploadProgress, UploadReport } from './import-files.js';
import { parseImportQuery } from './import-query.js';
import { listedFiles } from './local-files.js';
import { checkLimits, receiveFiles } from './receive-files.js';

const JSON_LINES = 'application/x-ndjson';
const PROGRESS_EVERY_MS = 250;

/**
 * Progress comes in the answer to the upload itself, so it needs no stored job and works on
 * whichever server of a cluster is asked. Hanging up stops the import.
 */
export async function uploadRoute(http: FastifyInstance, importer: Importer): Promise<void> {
  const { config, identity, log } = importer.catalog.platform;
  http.removeAllContentTypeParsers();
  http.addContentTypeParser('*', (_request, _body, done) => done(null));
  await http.register(multipart);

  http.post('/admin/import', async (request, reply) => {
    const actor = await identity.authenticate(request.headers.authorization);
    // The import checks this too, but only after gigabytes have been stored for it.
    requirePermission(actor, 'catalog');
    const query = parseImportQuery(request.query);
    const hungUp = new AbortController();
    reply.raw.once('close', () => hungUp.abort(new ClientError('CANCELLED', 'The client left.')));
    reply.header('cache-control', 'no-store');
    const folder = await mkdtemp(join(tmpdir(), 'storegraph-upload-'));
    const runner = new ImportRunner(importer);
    try {
      const files = query.local
        ? await localFiles(config.dataDir, query.local, runner)
        : await receiveFiles(request, folder, query.name, (bytes) => runner.expect(bytes));
      const run = (onProgress?: (progress: UploadProgress) => void): Promise<UploadReport> =>
        withRoomForGarbage(() =>
          runner.run(actor, files, { ...query, signal: hungUp.signal, onProgress }),
        );
      if (!request.headers.accept?.includes(JSON_LINES)) return { report: await run() };
      await streamProgress(reply, log, run);
      return reply;
    } finally {
      await runner.close();
      await rm(folder, { recursive: true, force: true });
    }
  });
}

async function localFiles(
  dataDir: string,
  listId: string,
  runner: ImportRunner,
): Promise<CatalogFile[]> {
  const files = await listedFiles(dataDir, listId);
  const bytes = files.reduce((sum, { size }) => sum + size, 0);
  checkLimits(files.length, bytes);
  runner.expect(bytes);
  return files;
}

async function streamProgress(
  reply: FastifyReply,
  log: Logger,
  run: (onProgress: (progress: UploadProgress) => void) => Promise<UploadReport>,
): Promise<void> {
  const lines = new PassThrough();
  const send = (event: UploadEvent): boolean => lines.write(`${JSON.stringify(event)}\n`);
  let progress: UploadProgress = { phase: 'scanning', fraction: 0 };
  // Repeated even when nothing changes, so that no proxy takes the connection for idle.
  const ticker = setInterval(() => send({ progress }), PROGRESS_EVERY_MS);
  reply.type(JSON_LINES).header('x-accel-buffering', 'no').send(lines);
  send({ progress });
  try {
    const report = await run((latest) => {
      progress = latest;
    });
    send({ report });
  } catch (err) {
    const known = err instanceof ClientError;
    if (!known) log.error({ err, requestId: reply.request.id }, 'An import failed');
    const { message, extensions, code } = known
      ? err
      : new ClientError(
          'INTERNAL_SERVER_ERROR',
          "The import failed: see the server's log. Running it again completes it.",
        );
    send({ errors: [{ message, extensions: { ...extensions, code } }] });
  } finally {
    clearInterval(ticker);
    lines.end();
  }
}
