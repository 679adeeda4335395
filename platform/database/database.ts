import { drizzle, type NodePgDatabase } from 'drizzle-orm/node-postgres';
import type { Pool, PoolClient } from 'pg';

export type Database = NodePgDatabase & { $client: Pool };
export type Transaction = Parameters<Parameters<Database['transaction']>[0]>[0];
export type Queryable = Database | Transaction;

interface OpenTransaction {
  client: PoolClient;
  listeners: (() => void)[];
  unawaited: Promise<unknown>[];
}

const open = new WeakMap<object, OpenTransaction>();

/** Calls `listener` once the transaction has committed, or at once when there is none. */
export function afterCommit(tx: Queryable, listener: () => void): void {
  const listeners = open.get(tx._.session)?.listeners;
  if (listeners) listeners.push(listener);
  else listener();
}

/**
 * For a statement that Drizzle cannot send, and whose result nobody needs. A pipelined connection
 * runs later ones after it, so there this does not wait, and a failure is the transaction's.
 */
export async function sendRaw(
  tx: Transaction,
  send: (client: PoolClient) => Promise<unknown>,
): Promise<void> {
  const { client, unawaited } = open.get(tx._.session)!;
  const done = send(client);
  if (!client.pipeline) return void (await done);
  unawaited.push(done);
  done.catch(() => {});
}

export function createDatabase(pool: Pool): Database {
  const db = drizzle({ client: pool });
  // Drizzle's own version never returns the connection when BEGIN fails, so outages drain the pool.
  db.transaction = async (work, options) => {
    const client = await pool.connect();
    const session = drizzle({ client });
    const listeners: (() => void)[] = [];
    const unawaited: Promise<unknown>[] = [];
    open.set(session._.session, { client, listeners, unawaited });
    // The first to fail is the cause of whatever failed after it.
    const whole: typeof work = (tx) => work(tx).finally(() => Promise.all(unawaited));
    const result = await session.transaction(whole, options).finally(() => client.release());
    for (const listener of listeners) listener();
    return result;
  };
  return db;
}
