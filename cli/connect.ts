import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Config, readConfig } from '#platform/config';
import { ShopInUseError, UsageError } from '#platform/errors';
import { createIdentity } from '#platform/identity/identity';
import type { DataOptions } from './options.js';
import { findServer } from './running-servers.js';

const TOKEN_LIFETIME_SECONDS = 24 * 60 * 60;
const STARTING_SERVER_WAIT_MS = 60_000;

export interface ShopConnection {
  /** With no trailing slash. */
  url: string;
  /** An admin token. */
  token: string;
  dataDir: string;
}

/** The running server, or else one started on loopback. A busy shop may be a server still starting. */
async function reachServer(config: Config): Promise<{ url: string; close?(): Promise<void> }> {
  const giveUpAt = Date.now() + STARTING_SERVER_WAIT_MS;
  for (let attempt = 0; ; attempt++) {
    const url = findServer(config.dataDir);
    if (url) return { url };
    try {
      const { startServer } = await import('./server.js');
      const server = await startServer(config, { host: '127.0.0.1', port: 0, worker: true });
      return { url: server.gateway.url, close: server.close };
    } catch (error) {
      if (!(error instanceof ShopInUseError)) throw error;
      if (Date.now() > giveUpAt) {
        throw new UsageError('The shop is still in use. If by a server, pass its --data folder.');
      }
      if (attempt === 0) console.error('Waiting for the process that is using this shop...');
      await sleep(250);
    }
  }
}

/** A mistyped folder would otherwise become an empty shop, which passes `doctor` and exports nothing. */
function requireShop({ mode, dataDir }: Config): void {
  if (mode !== 'embedded' || findServer(dataDir)) return;
  // A server that is still making its database has taken the lock already.
  if (['database', 'lock'].some((name) => existsSync(join(dataDir, name)))) return;
  throw new UsageError(`There is no shop in ${dataDir}. Name its folder with --data.`);
}

/** Lets a command speak HTTP to the shop, whether or not a server is running. */
export async function withShop<Result>(
  options: DataOptions & { createsShop?: boolean },
  work: (shop: ShopConnection) => Promise<Result>,
): Promise<Result> {
  const config = readConfig(options.data, { LOG_LEVEL: 'error', ...process.env });
  if (!options.createsShop) requireShop(config);
  const identity = await createIdentity(config);
  const server = await reachServer(config);
  try {
    const lifetimeSeconds = TOKEN_LIFETIME_SECONDS;
    const token = await identity.sign({ role: 'admin', subject: 'command-line', lifetimeSeconds });
    return await work({ url: server.url, token, dataDir: config.dataDir });
  } finally {
    await server.close?.();
  }
}

/** Sends one admin operation and returns its data. */
export async function adminRequest<Data>(
  { url, token }: ShopConnection,
  query: string,
  variables: Record<string, unknown> = {},
): Promise<Data> {
  const response = await fetch(`${url}/admin/graphql`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', authorization: `Bearer ${token}` },
    body: JSON.stringify({ query, variables }),
  });
  const { data, errors } = (await response.json()) as { data: Data; errors?: Error[] };
  if (errors) throw new UsageError(errors.map((error) => error.message).join('\n'));
  return data;
}
