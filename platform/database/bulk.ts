import { type Column, getTableColumns, type SQL, sql } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { Queryable } from './database.js';

const SEPARATOR = '\u001f';
const NULL = '\u001e';
const BREAKS_A_COLUMN = new RegExp(`[${SEPARATOR}${NULL}]`);

const isText = (type: string): boolean => type.startsWith('text');

function cell(value: unknown): unknown {
  if (value === null || value === undefined) return NULL;
  return typeof value === 'object' ? JSON.stringify(value) : value;
}

/**
 * One field of many rows as an array, for `unnest`. It travels as one joined string, which is several
 * times cheaper, on both sides, than an array literal. Its text must hold no control characters.
 */
export function columnOf<Row>(
  rows: readonly Row[],
  pick: (row: Row) => unknown,
  type: string,
): SQL {
  const cells = rows.map((row) => cell(pick(row)));
  // The extra element keeps a lone empty string from reading as an empty array.
  cells.push(NULL);
  const texts = sql`trim_array(string_to_array(${cells.join(SEPARATOR)}, chr(31), chr(30)), 1)`;
  return isText(type) ? texts : sql`${texts}::${sql.raw(type)}[]`;
}

/** PostgreSQL refuses a NUL outright, and no stored key holds one. */
export function storableKeys<Key extends string | number>(keys: readonly Key[]): Key[] {
  return keys.filter((key) => typeof key !== 'string' || !key.includes('\0'));
}

/** `column = any(values)`, in one parameter however many there are. */
export function isAnyOf(column: Column, values: readonly (string | number)[]): SQL {
  const keys = storableKeys(values);
  const joins = isText(column.getSQLType()) && !keys.some((key) => BREAKS_A_COLUMN.test(`${key}`));
  return sql`${column} = any(${joins ? columnOf(keys, (key) => key, 'text') : sql.param(keys)})`;
}

/** One statement for any number of rows. With `replacing`, a row of the same key is overwritten. */
export async function insertRows<Table extends PgTable>(
  tx: Queryable,
  table: Table,
  rows: readonly Table['$inferSelect'][],
  replacing: PgColumn[] = [],
): Promise<void> {
  if (rows.length === 0) return;
  const columns = Object.entries(getTableColumns(table) as Record<string, PgColumn>);
  const list = (parts: (SQL | ReturnType<typeof sql.identifier>)[]) => sql.join(parts, sql`, `);
  const names = columns.map(([, column]) => sql.identifier(column.name));
  const arrays = columns.map(([field, column]) =>
    columnOf(rows, (row) => (row as Record<string, unknown>)[field], column.getSQLType()),
  );
  const statement = sql`insert into ${table} (${list(names)})
    select ${list(arrays.map((array) => sql`unnest(${array})`))}`;
  if (replacing.length > 0) {
    statement.append(sql` on conflict (${list(replacing.map((it) => sql.identifier(it.name)))})
      do update set ${list(names.map((name) => sql`${name} = excluded.${name}`))}`);
  }
  await tx.execute(statement);
}

/** Plain containment: no character of `text` is a wildcard. */
export function contains(column: PgColumn, text: string): SQL {
  return sql`strpos(${column}, ${text.replaceAll('\0', '')}) > 0`;
}
