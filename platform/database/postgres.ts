import pg from 'pg';
import type { Logger } from 'pino';
import type { Config } from '../config.js';
import { ShopInUseError, UsageError } from '../errors.js';
import { messageOf } from '../log.js';
import type { DatabaseServer } from './embedded.js';

const CONNECT_TIMEOUT_MS = 30_000;
const RECLAIM_DELAY_MS = 1000;
const LOCK_NOT_AVAILABLE = '55P03';

export function postgresPool(connectionString: string | undefined, max: number): pg.PoolConfig {
  return {
    connectionString,
    max,
    application_name: 'storegraph',
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    keepAlive: true,
  };
}

/** Cluster members share the lock. A single node has no way to hear of others, so it takes it alone. */
async function claim(config: Config, onLost: () => void): Promise<pg.Client> {
  const client = new pg.Client(postgresPool(config.databaseUrl, 1)).on('error', () => {});
  const lock = config.mode === 'cluster' ? 'pg_advisory_lock_shared' : 'pg_advisory_lock';
  try {
    await client.connect();
    // The wait covers a server that has just died and whose session is still closing.
    await client.query(`set lock_timeout = '2s'; select ${lock}(hashtext('storegraph.server'))`);
    return client.once('end', onLost);
  } catch (error) {
    await client.end();
    if (error instanceof pg.DatabaseError && error.code === LOCK_NOT_AVAILABLE) {
      throw new ShopInUseError(
        'Another Storegraph server is using this database. Stop it, or set REDIS_URL, AMQP_URL ' +
          'and JWT_SECRET on every server to run a cluster.',
      );
    }
    throw new UsageError(`Cannot reach PostgreSQL at DATABASE_URL: ${messageOf(error)}`);
  }
}

export async function claimPostgres(config: Config, log: Logger): Promise<DatabaseServer> {
  let closed = false;
  const reclaimSoon = (): void => {
    if (!closed) setTimeout(reclaim, RECLAIM_DELAY_MS).unref();
  };
  async function reclaim(): Promise<void> {
    try {
      holder = await claim(config, reclaimSoon);
      if (closed) await holder.end();
    } catch (error) {
      if (!(error instanceof ShopInUseError)) return reclaimSoon();
      log.fatal('another server took over the database while it was unreachable; stopping');
      process.kill(process.pid, 'SIGTERM');
    }
  }
  let holder = await claim(config, reclaimSoon);
  return {
    pool: postgresPool(config.databaseUrl, config.poolSize),
    async close() {
      closed = true;
      await holder.end();
    },
  };
}
