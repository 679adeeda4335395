import { lte } from 'drizzle-orm';
import type { Platform } from '#platform/platform';
import { Ticker } from '#platform/ticker';
import type { Settings } from '../settings.js';
import { orders } from '../storage/order-tables.js';
import { expire } from './decisions.js';
import type { OrderChanges } from './order-changes.js';

const BATCH = 500;
const BUSY_PAUSE_MS = 50;
const IDLE_PAUSE_MS = 5000;

/** Any number of workers may run it: the decision is made again under the order's lock. */
export function expiryClock(platform: Platform, settings: Settings, changes: OrderChanges): Ticker {
  const idleMs = Math.min(IDLE_PAUSE_MS, (settings.ORDER_HOLD_SECONDS * 1000) / 4);
  return new Ticker(platform.log, 'order expiry', async () => {
    const due = await platform.db
      .select({ id: orders.id })
      .from(orders)
      .where(lte(orders.expiresAt, new Date()))
      .orderBy(orders.expiresAt)
      .limit(BATCH);
    await Promise.all(
      due.map(({ id }) => changes.apply(id, (order, { nowMs }) => expire(order, nowMs))),
    );
    return due.length === BATCH ? BUSY_PAUSE_MS : idleMs;
  });
}
