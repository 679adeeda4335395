import { execFile } from 'node:child_process';
import { chown, mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { serverAccount } from './account.js';
import { install } from './install.js';
import { meilisearch } from './meilisearch.js';
import { opensearch } from './opensearch.js';
import { postgres } from './postgres.js';
import { rabbitmq } from './rabbitmq.js';
import type { ServiceOptions } from './recipe.js';
import { redis } from './redis.js';
import { launchServer, onRelease, type ServerProcess } from './server-process.js';

export { MicromambaMissingError } from './install.js';
export { freePort } from './ports.js';
export type { ServiceOptions };

const recipes = { postgres, redis, rabbitmq, opensearch, meilisearch };
export type ServiceName = keyof typeof recipes;

/** Where tests look for a server that is already running. */
export const addressVariables = {
  postgres: 'TEST_DATABASE_URL',
  redis: 'TEST_REDIS_URL',
  rabbitmq: 'TEST_AMQP_URL',
  opensearch: 'TEST_ELASTICSEARCH_URL',
} as const;

export interface Service {
  readonly url: string;
  /** Undefined while it is stopped. */
  readonly pid: number | undefined;
  /** Shuts down in good order. */
  stop(): Promise<void>;
  /** Ends it as a crash would. */
  kill(): Promise<void>;
  /** Starts it again, on the same port and data. */
  start(): Promise<void>;
}

/** Starts a real server on loopback. It ends, and its data is deleted, when this process does. */
export async function startService(
  name: ServiceName,
  options: ServiceOptions = {},
): Promise<Service> {
  const prefix = await install(recipes[name].packages);
  const account = serverAccount();
  const folder = await mkdtemp(join(tmpdir(), `storegraph-${name}-`));
  // The pause lets a server that is being killed at the same moment stop writing.
  onRelease('sleep 1; rm -rf "$1"', [folder]);
  await chown(folder, account.uid ?? -1, account.gid ?? -1);

  const PATH = [join(prefix, 'bin'), '/usr/bin', '/bin'].join(delimiter);
  const spawnOptions = { ...account, cwd: folder, env: { PATH, HOME: folder, LANG: 'C.UTF-8' } };
  const run = (command: string, args: string[]) => promisify(execFile)(command, args, spawnOptions);
  const launch = await recipes[name].prepare({ prefix, folder, run }, options);

  let server: ServerProcess | undefined;
  async function end(signal: NodeJS.Signals): Promise<void> {
    await server?.end(signal);
    server = undefined;
  }
  const service: Service = {
    url: launch.url,
    get pid() {
      return server?.pid;
    },
    stop: () => end(launch.stopSignal ?? 'SIGTERM'),
    kill: () => end(launch.crashSignal ?? 'SIGKILL'),
    async start() {
      server ??= await launchServer(launch, spawnOptions, join(folder, 'server.log'));
    },
  };
  await service.start();
  return service;
}
