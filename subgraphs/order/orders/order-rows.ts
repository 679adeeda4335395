import { type SQL, sql } from 'drizzle-orm';
import { isAnyOf } from '#platform/database/bulk';
import type { Queryable, Transaction } from '#platform/database/database';
import { orders } from '../storage/order-tables.js';
import type { Order } from './order.js';

const byId = (rows: { body: Order }[]): Map<string, Order> =>
  new Map(rows.map(({ body }) => [body.id, body]));

const select = (db: Queryable, ids: readonly string[]) =>
  db.select({ body: orders.body }).from(orders).where(isAnyOf(orders.id, ids));

/** Each order as a row of the table, from one parameter. */
function asRows(changed: readonly Order[]): SQL {
  return sql`
    select (body->>'id')::uuid as id, body->>'account' as account, body->>'state' as state,
      lower(body->'contact'->>'email') as email,
      to_timestamp((body->'placedAtMs')::float8 / 1000) as placed_at,
      to_timestamp((body->'expiresAtMs')::float8 / 1000) as expires_at, body
    from jsonb_array_elements(${JSON.stringify(changed)}) as body`;
}

export async function readOrders(
  db: Queryable,
  ids: readonly string[],
): Promise<Map<string, Order>> {
  return byId(ids.length === 0 ? [] : await select(db, ids));
}

export async function lockOrders(tx: Transaction, ids: string[]): Promise<Map<string, Order>> {
  return byId(await select(tx, ids).orderBy(orders.id).for('no key update'));
}

/** Fails on an id that another server has just stored, which makes `transact` run again. */
export async function insertOrders(tx: Transaction, placed: readonly Order[]): Promise<void> {
  await tx.execute(sql`
    insert into ${orders} (id, account, state, email, placed_at, expires_at, body)
    ${asRows(placed.toSorted((a, b) => (a.id < b.id ? -1 : 1)))}`);
}

export async function updateOrders(tx: Transaction, changed: readonly Order[]): Promise<void> {
  const ids = changed.map(({ id }) => id);
  await tx.execute(sql`
    update ${orders} set state = latest.state, email = latest.email,
      expires_at = latest.expires_at, body = latest.body
    from (${asRows(changed)}) as latest
    where ${orders.id} = latest.id and ${isAnyOf(orders.id, ids)}`);
}
