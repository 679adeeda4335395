import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'drizzle-orm';
import type { Platform } from '#platform/platform';
import type { Channel } from '#platform/signals';
import { fromMinor } from '#schema/money';
import { type Order, type OrderEvent, orderNumber } from '../orders/order.js';
import { type OrderStep, orderEvents } from '../orders/order-events.js';
import { readOrders } from '../orders/order-rows.js';
import { netOf } from '../pricing/bill.js';
import { webhookMessages, webhooks } from '../storage/webhook-tables.js';

const STEPS_AT_ONCE = 500;
const PAUSE_MS = 100;

export const messagesDue: Channel<null> = { name: 'order-webhook-messages-due' };

function messageBody(order: Order, event: OrderEvent): string {
  const amount = (minor: number): string => fromMinor(minor, order.currency).amount;
  const { id, version, state, account, currency, couponCode, contact, address } = order;
  const lines = order.lines.map((line) => ({
    variantId: line.variantId,
    sku: line.sku,
    name: line.name,
    quantity: line.quantity,
    refundedQuantity: line.refunded ?? 0,
    unitPrice: amount(line.unitPriceMinor),
    total: amount(netOf(line)),
  }));
  return JSON.stringify({
    type: `order.${event.kind.toLowerCase()}`,
    timestamp: new Date(event.atMs),
    data: {
      ...{ id, number: orderNumber(order), version, state, account, currency, lines },
      ...{ tax: amount(order.taxMinor), total: amount(order.totalMinor), couponCode },
      ...{ contact, address, shippingMethodId: order.shipping?.methodId },
      trackingCode: order.shipment?.trackingCode,
    },
  });
}

async function enqueue({ db, signals }: Platform, steps: OrderStep[]): Promise<void> {
  const orders = await readOrders(
    db,
    steps.map(([id]) => id),
  );
  const messages = steps.flatMap(([id, step]) => {
    const order = orders.get(id);
    const event = order?.timeline[step];
    if (!order || !event) return [];
    return [{ id: `${id}_${step}`, kind: event.kind, body: messageBody(order, event) }];
  });
  await db.execute(sql`
    insert into ${webhookMessages} (webhook_id, id, body)
    select webhook.id, message.id, message.body
    from ${webhooks} as webhook,
      json_to_recordset(${JSON.stringify(messages)}) as message(id text, kind text, body text)
    where cardinality(webhook.events) = 0 or message.kind = any(webhook.events)
    on conflict do nothing`);
  signals.send(messagesDue, null);
}

/** Turns order events into a message for each webhook, slowly enough not to crowd out placing. */
export function subscribeWebhooks(platform: Platform): void {
  const handle = async (events: { steps: OrderStep[] }[]): Promise<void> => {
    if ((await platform.db.$count(webhooks)) === 0) return;
    const steps = events.flatMap((event) => event.steps);
    for (let from = 0; from < steps.length; from += STEPS_AT_ONCE) {
      if (from > 0) await sleep(PAUSE_MS);
      await enqueue(platform, steps.slice(from, from + STEPS_AT_ONCE));
    }
  };
  platform.events.subscribe(orderEvents, 'webhooks', handle, {
    batchSize: 200,
    throttleMs: PAUSE_MS,
  });
}
