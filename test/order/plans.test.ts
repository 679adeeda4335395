import pg from 'pg';
import { afterAll, beforeAll, describe, expect, it, vi } from 'vitest';
import { applyMigrations } from '#platform/database/migrations';
import { SYSTEM } from '#platform/identity/actor';
import { variantsEvent } from '#schema/events/variants';
import { createOrder } from '#subgraphs/order/index';
import { expiryClock } from '#subgraphs/order/orders/expiry';
import { readLedger } from '#subgraphs/order/stock/ledger';
import { storeVariantCopies } from '#subgraphs/order/stock/variant-copies';
import { available } from '../support/modes.js';
import { openTestPlatform } from '../support/platform.js';

const LARGE_TABLES = ['orders', 'variants', 'stock_ledger', 'tallies', 'carts', 'coupons'];
/** Far below the size of any of those tables. */
const MAX_ROWS_READ = 500;

const FILL = `
  create temporary view serial as select n, now() - n * interval '1 minute' as at from generate_series(1, 20000) n;
  insert into orders.variants (id, version, name, price, published, on_hand)
    select 'v' || n, 1, 'Lamp', '10', true, 50 from serial;
  insert into orders.orders (id, account, state, email, placed_at, expires_at, body)
    select md5(n::text)::uuid, 'customer:' || n % 4000, case when n % 4 = 0 then 'AWAITING_PAYMENT' else 'COMPLETED' end,
      n || '@example.com', at, case when n % 4 = 0 then now() + interval '1 day' end,
      jsonb_build_object('id', md5(n::text)::uuid, 'placedAtMs', 20000 - n, 'lines', '[]'::jsonb) from serial;
  insert into orders.stock_ledger (variant_id, reason, on_hand_change, reserved_change, available_change, order_ids)
    select 'v' || n, 'SET', 0, 0, 0, '{}' from serial;
  insert into orders.tallies select 'key' || n, 1 from serial;
  insert into orders.carts (account, lines) select 'customer:' || n, '[]' from serial;
  insert into orders.coupons (folded_code, code, percent_off) select 'c' || n, 'c' || n, '5' from serial;
  analyze`;

describe.runIf(available.single)('query plans on large tables', () => {
  let platform: Awaited<ReturnType<typeof openTestPlatform>>;
  let subgraph: ReturnType<typeof createOrder>;
  const statements = new Map<string, unknown[]>();

  beforeAll(async () => {
    const query = pg.Client.prototype.query;
    vi.spyOn(pg.Client.prototype, 'query').mockImplementation(function (
      statement,
      values,
      ...rest
    ) {
      const text = statement.text ?? statement;
      if (text.includes('"orders".')) statements.set(text, values ?? statement.values);
      return query.call(this, statement, values, ...rest);
    });
    platform = await openTestPlatform('single');
    subgraph = createOrder(platform);
    await applyMigrations(platform.db, [subgraph]);
    await platform.db.$client.query(FILL);
    statements.clear();
  });
  afterAll(async () => {
    await subgraph?.stop();
    await platform?.close();
  });

  async function useEveryPath() {
    const actor = { role: 'customer', subject: '7', permissions: new Set() };
    const caller = { actor, address: '127.0.0.1' };
    const { services } = subgraph.createContext(caller);
    const lines = [{ variantId: 'v1', quantity: 1 }];
    const order = await services.placing.place(caller, {
      idempotencyKey: 'k',
      lines,
      couponCode: 'c1',
    });
    expect((await services.actions.cancel(actor, order.id)).state).toBe('CANCELLED');
    await services.reader.find(order.id);
    await services.stockLevels.get('v1');
    await services.carts.add(actor, lines[0]);
    await services.carts.read(actor);
    const { pageInfo } = await services.lists.history(actor, { first: 2 });
    const after = pageInfo.endCursor;
    await services.lists.history(actor, { first: 2, after });
    for (const search of [
      {},
      { after },
      { state: 'COMPLETED' },
      { search: '9@example.com' },
      { search: order.id },
    ]) {
      await services.lists.search(SYSTEM, { first: 20, ...search });
    }
    await services.coupons.list(SYSTEM, { first: 20, search: 'c199' });
    await readLedger(platform.db, SYSTEM, { first: 20, variantId: 'v1' });
    await services.activity.read(SYSTEM, { minutes: 30, buckets: 60, variantId: 'v1' });
    const state = { name: 'Lamp', price: '9', published: true, importedStock: 3 };
    await storeVariantCopies(platform, [variantsEvent([{ id: 'v2', version: 2, state }])]);
    const expiry = expiryClock(platform, { ORDER_HOLD_SECONDS: 900 }, services.changes);
    expiry.start();
    await expiry.stop();
  }

  function* scans(node) {
    if (LARGE_TABLES.includes(node['Relation Name']) && node['Node Type'].endsWith('Scan'))
      yield node;
    for (const child of node.Plans ?? []) yield* scans(child);
  }

  it('read only the rows that they need', async () => {
    await useEveryPath();
    const recorded = [...statements];
    const client = await platform.db.$client.connect();
    const wasteful = [];
    const tables = new Set();
    for (const [text, values] of recorded.filter(([text]) => !/^\s*insert/.test(text))) {
      await client.query('begin');
      const { rows } = await client.query(`explain (analyze, format json) ${text}`, values);
      await client.query('rollback');
      for (const scan of scans(rows[0]['QUERY PLAN'][0].Plan)) {
        tables.add(scan['Relation Name']);
        const read =
          (scan['Actual Rows'] + (scan['Rows Removed by Filter'] ?? 0)) * scan['Actual Loops'];
        if (scan['Node Type'] === 'Seq Scan' || read > MAX_ROWS_READ) wasteful.push({ text, read });
      }
    }
    client.release();
    expect(wasteful).toEqual([]);
    expect(tables).toEqual(new Set(LARGE_TABLES));
  });
});
