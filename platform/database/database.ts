import { drizzle, type NodePgDatabase } from 'drizzle-orm/node-postgres';
import type { Pool, PoolClient } from 'pg';

export type Database = NodePgDatabase & { $client: Pool };
export type Transaction = Parameters<Parameters<Database['transaction']>[0]>[0];
export type Queryable = Database | Transaction;

const open = new WeakMap<object, { client: PoolClient; listeners: (() => void)[] }>();

/** Calls `listener` once the transaction has committed, or at once when there is none. */
export function afterCommit(tx: Queryable, listener: () => void): void {
  const listeners = open.get(tx._.session)?.listeners;
  if (listeners) listeners.push(listener);
  else listener();
}

/** The driver's connection, for what Drizzle cannot send. */
export function clientOf(tx: Transaction): PoolClient {
  return open.get(tx._.session)!.client;
}

export function createDatabase(pool: Pool): Database {
  const db = drizzle({ client: pool });
  // Drizzle's own version never returns the connection when BEGIN fails, so outages drain the pool.
  db.transaction = async (work, options) => {
    const client = await pool.connect();
    const session = drizzle({ client });
    const listeners: (() => void)[] = [];
    open.set(session._.session, { client, listeners });
    const result = await session.transaction(work, options).finally(() => client.release());
    for (const listener of listeners) listener();
    return result;
  };
  return db;
}
