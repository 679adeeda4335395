import { getTableColumns, type SQL, sql } from 'drizzle-orm';
import type { PgColumn, PgTable } from 'drizzle-orm/pg-core';
import type { Queryable } from '#platform/database/database';

// Cleaned text and JSON hold no control characters, so a column can travel as one joined string.
// That is several times cheaper, on both sides, than an array literal with its escaping.
const SEPARATOR = '\u001f';
const NULL = '\u001e';

function cell(value: unknown): unknown {
  if (value === null || value === undefined) return NULL;
  return typeof value === 'object' ? JSON.stringify(value) : value;
}

function arrayOf(values: unknown[], type: string): SQL {
  // The extra element keeps a lone empty string from reading as an empty array.
  const joined = `${values.join(SEPARATOR)}${SEPARATOR}${NULL}`;
  const texts = sql`trim_array(string_to_array(${joined}, chr(31), chr(30)), 1)`;
  return type.startsWith('text') ? texts : sql`${texts}::${sql.raw(type)}[]`;
}

/** `column = any(values)`, in one parameter however many there are. */
export function isAnyOf(column: PgColumn, values: readonly (string | number)[]): SQL {
  // PostgreSQL refuses a NUL outright, and no stored key holds one.
  const storable = values.filter((value) => typeof value !== 'string' || !value.includes('\0'));
  return sql`${column} = any(${sql.param(storable)})`;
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
  const arrays = columns.map(([field, column]) => {
    const cells = rows.map((row) => cell((row as Record<string, unknown>)[field]));
    return arrayOf(cells, column.getSQLType());
  });
  const statement = sql`insert into ${table} (${list(names)})
    select ${list(arrays.map((array) => sql`unnest(${array})`))}`;
  if (replacing.length > 0) {
    statement.append(sql` on conflict (${list(replacing.map((it) => sql.identifier(it.name)))})
      do update set ${list(names.map((name) => sql`${name} = excluded.${name}`))}`);
  }
  await tx.execute(statement);
}

export function* inChunks<Item>(items: readonly Item[], size: number): Generator<Item[]> {
  for (let at = 0; at < items.length; at += size) yield items.slice(at, at + size);
}

/** Plain containment: no character of `text` is a wildcard. */
export function contains(column: PgColumn, text: string): SQL {
  return sql`strpos(${column}, ${text.replaceAll('\0', '')}) > 0`;
}
