import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { readConfig } from '#platform/config';
import { createIdentity } from '#platform/identity/identity';
import { type BackendOptions, createBackend } from './backend.js';
import { spawnCommand, startProcess } from './command.js';

export interface ShopOptions extends BackendOptions {
  /** More arguments for `serve`. */
  args?: string[];
  /** In a cluster: 2 by default. */
  servers?: number;
  /** In a cluster: 1 by default. With none, the servers run the jobs. */
  workers?: number;
}

export interface RequestOptions {
  /** Null sends none. The admin and partner endpoints get a token of their role by default. */
  token?: string | null;
  /** An index into `shop.servers`. */
  server?: number;
  headers?: Record<string, string>;
}

/** Real processes on a database of their own. A cluster is two servers and a worker. */
export async function startShop(options: ShopOptions = {}) {
  const backend = await createBackend(options);
  const { mode, dataDir, folder } = backend;
  const env = { RATE_LIMIT_PER_MINUTE: '10000000', STOREGRAPH_DATA: dataDir, ...backend.env };
  const counts = {
    servers: 1,
    workers: 0,
    ...(mode === 'cluster' && { servers: 2, workers: 1, ...options }),
  };
  const serve = ['serve', ...(counts.workers > 0 ? ['--no-worker'] : []), ...(options.args ?? [])];
  const startMany = (length, args) =>
    Promise.all(Array.from({ length }, () => startProcess(args, env)));
  const [servers, workers] = await Promise.all([
    startMany(counts.servers, serve),
    startMany(counts.workers, ['worker']),
  ]);
  const processes = [...servers, ...workers];

  const identity = await createIdentity(readConfig(dataDir, env));
  const token = (role, subject = role, permissions = undefined) =>
    identity.sign({ role, subject, permissions, lifetimeSeconds: 24 * 3600 });
  const cli = (args: string[], moreEnv = {}) => spawnCommand(args, { ...env, ...moreEnv }).exited;

  /** The function returns the whole answer; its `data` returns the data, and throws on errors. */
  function endpoint(path: string, defaultToken: string | null) {
    async function send(query: string, variables = {}, request: RequestOptions = {}) {
      const { token = defaultToken, server = 0, headers } = request;
      const response = await fetch(servers[server].url + path, {
        method: 'POST',
        headers: {
          'content-type': 'application/json',
          ...(token && { authorization: `Bearer ${token}` }),
          ...headers,
        },
        body: JSON.stringify({ query, variables }),
      });
      return response.json();
    }
    async function data(...request: Parameters<typeof send>) {
      const answer = await send(...request);
      if (!answer.errors) return answer.data;
      const log = servers[request[2]?.server ?? 0].output.stderr.slice(-2000);
      throw new Error(`${JSON.stringify(answer.errors)}\n${log}`);
    }
    return Object.assign(send, { data });
  }

  /** Imports native products through the command line, and throws when it fails. */
  async function importProducts(products: Iterable<object>, args: string[] = []) {
    const file = join(folder, `${randomUUID()}.jsonl`);
    await pipeline(function* () {
      for (const product of products) yield `${JSON.stringify(product)}\n`;
    }, createWriteStream(file));
    const result = await cli(['import', file, ...args]);
    if (result.code !== 0) throw new Error(`The import failed: ${result.stderr}${result.stdout}`);
    return result;
  }

  return {
    ...{ mode, env, dataDir, folder, servers, workers, token, cli, importProducts },
    url: servers[0].url,
    storefront: endpoint('/graphql', null),
    admin: endpoint('/admin/graphql', await token('admin')),
    partner: endpoint('/partner/graphql', await token('partner')),
    async restart() {
      await Promise.all(processes.map((process) => process.stop()));
      await Promise.all(processes.map((process) => process.start()));
    },
    async stop() {
      await Promise.all(processes.map((process) => process.kill()));
      await backend.remove();
    },
  };
}

export type Shop = Awaited<ReturnType<typeof startShop>>;
