import { once } from 'node:events';
import { join } from 'node:path';
import { Duplex } from 'node:stream';
import { Worker } from 'node:worker_threads';
import type { PoolConfig } from 'pg';
import { ShopInUseError } from '../errors.js';
import { lockFile } from '../file-lock.js';

/** A database that this process has claimed, and how a pool reaches it. */
export interface DatabaseServer {
  pool: PoolConfig;
  close(): Promise<void>;
}

/** Speaks PostgreSQL's wire protocol to the PGlite thread, so that one driver serves every mode. */
class WorkerSocket extends Duplex {
  readonly #worker: Worker;
  readonly #receive = (reply: Uint8Array): boolean => this.push(reply);

  constructor(worker: Worker) {
    super();
    this.#worker = worker.on('message', this.#receive);
  }

  connect(): void {
    process.nextTick(() => this.emit('connect'));
  }

  // The driver expects these of a socket.
  setNoDelay(): void {}
  ref(): void {}
  unref(): void {}

  override _read(): void {}

  // The driver corks the messages of one statement, so they arrive here, and in PGlite, together.
  override _writev(writes: { chunk: Buffer }[], done: () => void): void {
    const request = new Uint8Array(writes.reduce((size, { chunk }) => size + chunk.length, 0));
    let offset = 0;
    for (const { chunk } of writes) {
      request.set(chunk, offset);
      offset += chunk.length;
    }
    this.#worker.postMessage(request, [request.buffer]);
    done();
  }

  override _final(done: () => void): void {
    this.push(null);
    done();
  }

  override _destroy(error: Error | null, done: (error: Error | null) => void): void {
    this.#worker.off('message', this.#receive);
    done(error);
  }
}

export async function startEmbedded(dataDir: string): Promise<DatabaseServer> {
  // PGlite itself lets two processes open, and so corrupt, one folder.
  const unlock = lockFile(join(dataDir, 'lock'));
  if (!unlock) {
    throw new ShopInUseError(
      `Another Storegraph process is using ${dataDir}. Stop it, or choose another folder with --data.`,
    );
  }
  const worker = new Worker(new URL('./pglite-worker.js', import.meta.url), {
    workerData: join(dataDir, 'database'),
    execArgv: [],
  });
  worker.once('exit', unlock);
  await once(worker, 'message');
  return {
    pool: {
      stream: () => new WorkerSocket(worker),
      user: 'postgres',
      database: 'postgres',
      ssl: false,
      // PGlite has a single session, which must stay open.
      max: 1,
      idleTimeoutMillis: 0,
    },
    async close() {
      worker.postMessage('close');
      await once(worker, 'exit');
    },
  };
}
