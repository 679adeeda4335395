import { once } from 'node:events';
import { getTableColumns, sql } from 'drizzle-orm';
import { type PgColumn, PgDialect, type PgTable } from 'drizzle-orm/pg-core';
import pg from 'pg';
import { inChunks } from '../chunks.js';
import { BinaryRows } from './binary-rows.js';
import { sendRaw, type Transaction } from './database.js';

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
  constructor(statement: string, parts: readonly Buffer[][]) {
    const text = parts.map(() => statement).join(';');
    super(text);
    this.submit = (given) => {
      const connection = given as CopyingConnection;
      connection.stream.cork();
      connection.query(text);
      for (const pieces of parts) {
        for (const piece of pieces) connection.sendCopyFromChunk(piece);
        connection.endCopyFrom();
      }
      connection.stream.uncork();
    };
  }

  /** The inherited answer would be to fail the copy. */
  handleCopyInResponse(): void {}
}

// PostgreSQL sets up a slot for each of a copy's first thousand rows, in quadratic time. So a copy
// that is too short to make up for that goes in parts.
const PART_ROWS = 256;
const MAX_SPLIT_ROWS = 3000;

const dialect = new PgDialect();

/**
 * New rows, ready to be added more cheaply than by an insert. Making them is apart from sending them,
 * so that it can be done while another statement runs.
 */
export class NewRows<Table extends PgTable, Item> {
  readonly #copy: CopyIn | undefined;

  /** All rows must have the same fields. The other columns get their defaults. */
  constructor(table: Table, items: readonly Item[], toRow: (item: Item) => Table['$inferInsert']) {
    if (items.length === 0) return;
    const columns = getTableColumns(table) as Record<string, PgColumn>;
    const fields = Object.keys(toRow(items[0]!));
    const rows = new BinaryRows(fields.map((field) => [field, columns[field]!.getSQLType()]));
    const size = items.length > MAX_SPLIT_ROWS ? items.length : PART_ROWS;
    const parts = [...inChunks(items, size)].map((part) => {
      for (const item of part) rows.add(toRow(item));
      return rows.end();
    });
    const names = fields.map((field) => sql.identifier(columns[field]!.name));
    const statement = sql`copy ${table} ${names} from stdin (format binary)`;
    this.#copy = new CopyIn(dialect.sqlToQuery(statement).sql, parts);
  }

  async add(tx: Transaction): Promise<void> {
    const copy = this.#copy;
    if (copy) await sendRaw(tx, (client) => Promise.all([once(copy, 'end'), client.query(copy)]));
  }
}
