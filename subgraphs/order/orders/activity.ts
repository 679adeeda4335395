import { type SQL, sql } from 'drizzle-orm';
import { LRUCache } from 'lru-cache';
import { isAnyOf } from '#platform/database/bulk';
import type { Database } from '#platform/database/database';
import { ClientError } from '#platform/errors';
import { type Actor, requirePermission } from '#platform/identity/actor';
import { orders } from '../storage/order-tables.js';
import { ledger, variants } from '../storage/stock-tables.js';
import { isStorable, isUuid } from '../support/input.js';
import { variantsOfSale } from '../terms/sale-prices.js';
import { ORDER_STATES } from './order.js';

const MAX_MINUTES = 31 * 24 * 60;
const MAX_BUCKETS = 360;
const COSTLY_MS = 100;
/** A costly answer is reused for this many times as long as it took. */
const REUSE_FACTOR = 10;
const STANDING = ORDER_STATES.filter((state) => state !== 'CANCELLED');

export interface ActivityQuery {
  minutes: number;
  buckets: number;
  variantId?: string | null;
  saleId?: string | null;
}

export interface ActivityPoint {
  at: Date;
  orders: number;
  units: number;
  revenueMinor: number;
  available: number | null;
}

interface Span {
  from: Date;
  bucketOf(time: SQL): SQL;
}

type Sold = Pick<ActivityPoint, 'orders' | 'units' | 'revenueMinor'> & { bucket: number };

async function sold(db: Database, span: Span, variantIds: string[] | null): Promise<Sold[]> {
  const quantity = sql`(line->'quantity')::float8`;
  const { rows } = await db.execute<Sold>(sql`
    select ${span.bucketOf(sql`placed_at`)} as bucket, count(*)::int as orders, sum(units) as units,
      sum(${variantIds ? sql`net` : sql`(body->'totalMinor')::float8`}) as "revenueMinor"
    from ${orders}, lateral (
      select sum(${quantity}) as units,
        sum(${quantity} * (line->'unitPriceMinor')::float8 - (line->'discountMinor')::float8) as net
      from jsonb_array_elements(body->'lines') as line
      where ${variantIds ? sql`line->>'variantId' = any(${sql.param(variantIds)})` : sql`true`}
    ) as lines
    where ${isAnyOf(orders.state, STANDING)} and placed_at >= ${span.from} and units is not null
    group by 1`);
  return rows;
}

/** Today's figure, and the changes that led to it, from one snapshot. */
async function stockAt(
  db: Database,
  span: Span,
  variantIds: string[],
): Promise<(bucket: number) => number | null> {
  const { rows } = await db.execute<{ bucket: number | null; units: number | null }>(sql`
    select null as bucket, sum(greatest(0, on_hand + backorder_limit - reserved))::float8 as units
    from ${variants} where ${isAnyOf(variants.id, variantIds)} and on_hand is not null
    union all
    select ${span.bucketOf(sql`at`)}, -sum(available_change)::float8
    from ${ledger} where ${isAnyOf(ledger.variantId, variantIds)} and at >= ${span.from} group by 1`);
  if (rows.some(({ units }) => units === null)) return () => null;
  return (end) =>
    rows.reduce(
      (total, { bucket, units }) => total + ((bucket ?? Infinity) > end ? (units ?? 0) : 0),
      0,
    );
}

async function chosenVariants(db: Database, query: ActivityQuery): Promise<string[] | null> {
  if (query.variantId) return [query.variantId].filter(isStorable);
  if (!query.saleId) return null;
  return isUuid(query.saleId) ? variantsOfSale(db, query.saleId) : [];
}

async function readPoints(db: Database, query: ActivityQuery): Promise<ActivityPoint[]> {
  const { minutes, buckets } = query;
  if (minutes < 1 || minutes > MAX_MINUTES || buckets < 1 || buckets > MAX_BUCKETS) {
    const message = `\`minutes\` must be from 1 to ${MAX_MINUTES}, and \`buckets\` from 1 to ${MAX_BUCKETS}.`;
    throw new ClientError('BAD_USER_INPUT', message);
  }
  const widthMs = Math.ceil((minutes * 60_000) / buckets);
  // Aligned to the clock, so that a polled chart scrolls instead of shimmering.
  const fromMs = (Math.floor(Date.now() / widthMs) + 1 - buckets) * widthMs;
  const span: Span = {
    from: new Date(fromMs),
    bucketOf: (time) =>
      sql`floor((extract(epoch from ${time}) * 1000 - ${fromMs}) / ${widthMs})::int`,
  };
  const variantIds = await chosenVariants(db, query);
  const sales = new Map((await sold(db, span, variantIds)).map((row) => [row.bucket, row]));
  const available = variantIds && (await stockAt(db, span, variantIds));
  return Array.from({ length: buckets }, (_, bucket) => ({
    at: new Date(fromMs + bucket * widthMs),
    ...(sales.get(bucket) ?? { orders: 0, units: 0, revenueMinor: 0 }),
    available: available?.(bucket) ?? null,
  }));
}

/** Charts are polled hardest during a sale, when they have most to add up: they must not slow it. */
export class Activity {
  readonly #db: Database;
  readonly #costly = new LRUCache<string, ActivityPoint[]>({ max: 50 });

  constructor(db: Database) {
    this.#db = db;
  }

  async read(actor: Actor, query: ActivityQuery): Promise<ActivityPoint[]> {
    requirePermission(actor, 'orders');
    const key = JSON.stringify(query);
    const held = this.#costly.get(key);
    if (held) return held;
    const startedAt = performance.now();
    const points = await readPoints(this.#db, query);
    const tookMs = Math.round(performance.now() - startedAt);
    if (tookMs > COSTLY_MS) this.#costly.set(key, points, { ttl: tookMs * REUSE_FACTOR });
    return points;
  }
}
