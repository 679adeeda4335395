import pg from 'pg';
import { querySql } from '../support/backend.js';
import type { Shop } from '../support/shop.js';

// Works from the stored rows alone, and shares no code with the product.
const DISCREPANCIES = `
  with held as (
    select line->>'variantId' as id,
      sum(case when state in ('AWAITING_PAYMENT', 'PAYING', 'AWAITING_SHIPMENT')
        then (line->'quantity')::int - coalesce((line->'refunded')::int, 0) else 0 end) as reserved
    from orders.orders, jsonb_array_elements(body->'lines') as line group by 1),
  booked as (
    select variant_id as id, sum(on_hand_change) as on_hand, sum(reserved_change) as reserved
    from orders.stock_ledger group by 1),
  claimed as (
    select claim->>'key' as key, sum((claim->'amount')::int) as used
    from orders.orders, jsonb_array_elements(body->'claims') as claim
    where body->>'cancelReason' is null
      and (claim->>'kind' <> 'guest' or state in ('AWAITING_PAYMENT', 'PAYING'))
    group by 1)
  select id, 'stock' as what from orders.variants v left join held using (id) left join booked using (id)
  where v.reserved <> coalesce(held.reserved, 0) or v.reserved <> coalesce(booked.reserved, 0)
    or coalesce(v.on_hand, 0) <> coalesce(v.opening_stock, 0) + coalesce(booked.on_hand, 0)
  union all
  select key, 'tally' from orders.tallies t full join claimed using (key)
  where coalesce(t.used, 0) <> coalesce(claimed.used, 0)`;

/** The variants and tallies on which orders, stock and the ledger disagree. */
export function discrepancies(databaseUrl: string) {
  return querySql(databaseUrl, DISCREPANCIES);
}

/** Takes a lock in the shop's database, and returns the function that lets go of it. */
export async function holdLock(shop: Shop, statement: string) {
  const client = new pg.Client(shop.env.DATABASE_URL);
  await client.connect();
  await client.query(`begin; ${statement}`);
  return () => client.end();
}
