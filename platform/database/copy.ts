import { once } from 'node:events';
import { getTableColumns, sql } from 'drizzle-orm';
import { type PgColumn, PgDialect, type PgTable } from 'drizzle-orm/pg-core';
import pg from 'pg';
import { BinaryRows } from './binary-rows.js';
import { clientOf, type Transaction } from './database.js';

/** What the driver's connection has, and its types lack. */
interface CopyingConnection extends pg.Connection {
  sendCopyFromChunk(bytes: Buffer): void;
  endCopyFrom(): void;
}

/**
 * Sends the rows right behind the statement. A copy stream would wait to be asked for them, which
 * the embedded database cannot do. After a failed statement PostgreSQL drops them.
 */
class CopyIn extends pg.Query {
  constructor(text: string, pieces: readonly Buffer[]) {
    super(text);
    this.submit = (given) => {
      const connection = given as CopyingConnection;
      connection.stream.cork();
      connection.query(text);
      for (const piece of pieces) connection.sendCopyFromChunk(piece);
      connection.endCopyFrom();
      connection.stream.uncork();
    };
  }

  /** The inherited answer would be to fail the copy. */
  handleCopyInResponse(): void {}
}

const dialect = new PgDialect();

/**
 * Adds a row that has no stored twin for each item, more cheaply than an insert. All rows have the
 * same fields, and the other columns get their defaults.
 */
export async function copyRows<Table extends PgTable, Item>(
  tx: Transaction,
  table: Table,
  items: readonly Item[],
  toRow: (item: Item) => Table['$inferInsert'],
): Promise<void> {
  if (items.length === 0) return;
  const all = getTableColumns(table) as Record<string, PgColumn>;
  const fields = Object.keys(toRow(items[0]!));
  const out = new BinaryRows(fields.map((field) => [field, all[field]!.getSQLType()]));
  for (const item of items) out.add(toRow(item));
  const names = fields.map((field) => sql.identifier(all[field]!.name));
  const statement = sql`copy ${table} ${names} from stdin (format binary)`;
  const copy = new CopyIn(dialect.sqlToQuery(statement).sql, out.end());
  await Promise.all([once(copy, 'end'), clientOf(tx).query(copy)]);
}
