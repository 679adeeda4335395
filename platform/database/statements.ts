import { type Column, type SQL, sql } from 'drizzle-orm';
import type { Transaction } from './database.js';

/** Transactions that name the same thing wait here for each other's end. */
export async function takeTurn(tx: Transaction, name: string): Promise<void> {
  await tx.execute(sql`select pg_advisory_xact_lock(hashtext(${name}))`);
}

/** In an upsert, the value that the column was offered. */
export function incoming(column: Column): SQL {
  return sql`excluded.${sql.identifier(column.name)}`;
}
