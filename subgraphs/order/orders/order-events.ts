import type { Topic } from '#platform/events/events';
import type { ChangeChannel } from '../support/watch.js';
import type { Order } from './order.js';

/** Points at one step of an order's timeline, which only ever grows. */
export type OrderStep = [orderId: string, step: number];

export const orderEvents: Topic<{ steps: OrderStep[] }> = {
  name: 'order.events',
  consumers: ['webhooks'],
};

export const ordersChanged: ChangeChannel = { name: 'orders-changed' };

export function stepsSince(before: Order, after: Order): OrderStep[] {
  const known = before.timeline.length;
  return after.timeline.slice(known).map((_, at) => [after.id, known + at]);
}
