import { existsSync, fsyncSync, renameSync, rmSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';
import { PGlite } from '@electric-sql/pglite';

interface HostFiles {
  NODEFS: { stream_ops: { fsync?: (stream: { nfd?: number }) => number } };
}

// PGlite never syncs by itself: it starts with -F, its fdatasync does nothing, and its file system
// has no fsync. All three must be undone before a commit is durable.
const startParams = [
  ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
  ...['fsync=on', 'wal_sync_method=fsync', 'work_mem=16MB'].flatMap((setting) => ['-c', setting]),
];

async function open(folder: string): Promise<PGlite> {
  const database = await PGlite.create(folder, { startParams });
  (database.Module as unknown as HostFiles).NODEFS.stream_ops.fsync = (stream) => {
    // Folders are opened without a host descriptor.
    if (stream.nfd !== undefined) fsyncSync(stream.nfd);
    return 0;
  };
  return database;
}

/** Built aside and renamed, so that a first start that is interrupted leaves no half database. */
async function initialise(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await open(draft)).close();
  renameSync(draft, folder);
}

const folder: string = workerData;
if (!existsSync(folder)) await initialise(folder);
const database = await open(folder);
const port = parentPort!;

port.on('message', async (request: Uint8Array | 'close') => {
  if (request === 'close') {
    await database.close();
    process.exit(0);
  }
  const pieces: Uint8Array[] = [];
  // Its other raw calls also parse each reply, and keep the outcome for ever.
  await database.execProtocolRawStream(request, {
    syncToFs: false,
    onRawData: (bytes) => pieces.push(bytes.slice()),
  });
  // A copy, since a small Buffer shares its memory with others and cannot be handed over.
  const reply = new Uint8Array(Buffer.concat(pieces));
  if (reply.length > 0) port.postMessage(reply, [reply.buffer]);
});
port.postMessage('ready');
