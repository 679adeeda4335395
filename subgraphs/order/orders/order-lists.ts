import { and, between, desc, eq, gte, lt, or, type SQL, sql } from 'drizzle-orm';
import { unionAll } from 'drizzle-orm/pg-core';
import { isAnyOf } from '#platform/database/bulk';
import type { Database } from '#platform/database/database';
import { type Actor, ROLES, requireAccount, requirePermission } from '#platform/identity/actor';
import type { Page, PageArguments } from '#platform/paging';
import type { Platform } from '#platform/platform';
import type { QueuedOrders } from '../placing/queued-orders.js';
import { orders } from '../storage/order-tables.js';
import { isStorable } from '../support/input.js';
import { newestFirst, readPage, type TimeAndId } from '../support/page.js';
import { currentReplica } from './current-replica.js';
import { ORDER_STATES, type Order, type OrderState } from './order.js';

export interface OrderSearch extends PageArguments {
  search?: string | null;
  state?: OrderState | null;
  placedFrom?: Date | null;
  placedBefore?: Date | null;
}

const paging = newestFirst<Order>((order) => order.placedAtMs);

/** Negative when `a` comes first in a list. */
function compare([aMs, aId]: TimeAndId, [bMs, bId]: TimeAndId): number {
  return bMs - aMs || Number(aId < bId) - Number(aId > bId);
}

function newest(found: Order[], limit: number): Order[] {
  return found.sort((a, b) => compare(paging.position(a), paging.position(b))).slice(0, limit);
}

function select(db: Database, where: SQL | undefined, limit: number, after?: TimeAndId) {
  const earlier = after && sql`(placed_at, id) < (${new Date(after[0])}, ${after[1]})`;
  return db
    .select({ body: orders.body })
    .from(orders)
    .where(and(where, earlier))
    .orderBy(desc(orders.placedAt), desc(orders.id))
    .limit(limit);
}

function matching(search: string): SQL | undefined {
  if (!isStorable(search)) return sql`false`;
  const digits = search.replace(/[#-]/g, '');
  const isIdPrefix = /^[0-9a-f]{6,32}$/i.test(digits);
  return or(
    eq(orders.email, sql`lower(${search})`),
    isAnyOf(orders.account, [search, ...ROLES.map((role) => `${role}:${search}`)]),
    isIdPrefix ? between(orders.id, digits.padEnd(32, '0'), digits.padEnd(32, 'f')) : undefined,
  );
}

export class OrderLists {
  readonly #platform: Platform;
  readonly #queued: QueuedOrders | null;

  constructor(platform: Platform, queued: QueuedOrders | null) {
    this.#platform = platform;
    this.#queued = queued;
  }

  history(actor: Actor, page: PageArguments): Promise<Page<Order>> {
    const account = requireAccount(actor);
    return readPage(page, paging, async (limit, after) => {
      // Read first: an order leaves the queue only after it is stored, so it is never in neither.
      const queued = (await this.#queued?.ofAccount(account)) ?? [];
      const db = await currentReplica(this.#platform);
      const rows = await select(db, eq(orders.account, account), limit, after);
      const waiting = queued.filter(
        (order) => !after || compare(paging.position(order), after) > 0,
      );
      const latest = [...waiting, ...rows.map(({ body }) => body)];
      return newest([...new Map(latest.map((order) => [order.id, order])).values()], limit);
    });
  }

  search(actor: Actor, query: OrderSearch): Promise<Page<Order>> {
    requirePermission(actor, 'orders');
    const search = query.search?.trim();
    const where = and(
      search ? matching(search) : undefined,
      query.placedFrom ? gte(orders.placedAt, query.placedFrom) : undefined,
      query.placedBefore ? lt(orders.placedAt, query.placedBefore) : undefined,
    );
    return readPage(query, paging, async (limit, after) => {
      const db = await currentReplica(this.#platform);
      const inState = (state: OrderState) =>
        select(db, and(eq(orders.state, state), where), limit, after);
      // One index serves a list of any state: placing would pay for a second on time alone.
      const [first, second, ...others] = ORDER_STATES;
      const rows = await (query.state
        ? inState(query.state)
        : unionAll(inState(first), inState(second), ...others.map(inState)));
      return newest(
        rows.map(({ body }) => body),
        limit,
      );
    });
  }
}
