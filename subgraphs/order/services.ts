import type { Platform } from '#platform/platform';
import { Carts } from './carts/carts.js';
import { Guests } from './carts/guests.js';
import { Activity } from './orders/activity.js';
import { OrderActions } from './orders/order-actions.js';
import { OrderChanges } from './orders/order-changes.js';
import { createOrderCopies } from './orders/order-copies.js';
import { OrderLists } from './orders/order-lists.js';
import { OrderReader } from './orders/order-reader.js';
import { PaymentMethods } from './payments/payment-methods.js';
import { Payments } from './payments/payments.js';
import { ProviderLink } from './payments/provider-link.js';
import { stripeProvider } from './payments/stripe.js';
import { Admission } from './placing/admission.js';
import { Allocator } from './placing/allocator.js';
import { Placing } from './placing/placing.js';
import { QueueIntake } from './placing/queue-intake.js';
import { QueuedOrders } from './placing/queued-orders.js';
import { StockCounters } from './placing/stock-counters.js';
import type { Settings } from './settings.js';
import type { StockChanges } from './stock/stock-book.js';
import { StockEditor } from './stock/stock-editor.js';
import { listedOrAll, StockLevels } from './stock/stock-levels.js';
import { Coupons } from './terms/coupons.js';
import { Rates } from './terms/rates.js';
import { Reference } from './terms/reference.js';
import { Sales } from './terms/sales.js';
import { Webhooks } from './webhooks/webhooks.js';

/** The ways into the database. Everything but the allocator is null outside a cluster. */
function createIntake(platform: Platform, settings: Settings) {
  const { redis, amqp } = platform;
  const counters = redis && new StockCounters(platform, redis);
  const stockLevels = new StockLevels(platform, (variantIds) => counters?.reset(variantIds));
  const allocator = new Allocator(platform, settings, stockLevels);
  const always = { counters, stockLevels, allocator };
  if (!redis || !amqp || !counters)
    return { ...always, queued: null, admission: null, queue: null };
  const queued = new QueuedOrders(platform, redis);
  const admission = new Admission(redis, counters, {
    admitted: platform.redisKey('order-admitted'),
    record: (id) => queued.recordKey(id),
  });
  const queue = new QueueIntake({ platform, amqp, allocator, admission, queued });
  return { ...always, queued, admission, queue };
}

/** Wiring only: each service is handed the few others that it needs. */
export function createServices(platform: Platform, settings: Settings) {
  const { db } = platform;
  const intake = createIntake(platform, settings);
  const { stockLevels, allocator, admission, queue, queued } = intake;
  const queueing = settings.ORDER_INTAKE === 'queue';
  const reference = new Reference(platform, queueing);
  const guests = new Guests(platform, settings);
  const copies = createOrderCopies(platform);
  const reader = new OrderReader(platform.signals, copies, queued);
  const changes = new OrderChanges({ platform, settings, copies, stockLevels, queue });
  const provider = stripeProvider(settings);
  const paymentMethods = new PaymentMethods(db, reference, provider);
  const announceVariants = async (stock: StockChanges): Promise<void> => {
    await reference.offers.invalidate(listedOrAll(stock.changed));
    await stockLevels.announce(stock);
  };
  return {
    ...intake,
    ...{ db, reference, guests, copies, reader, changes },
    ...{ paymentMethods, announceVariants },
    placing: new Placing({
      ...{ settings, reference, guests, reader, allocator, admission },
      idKey: platform.identity.deriveKey('order-id').toString('hex'),
      queue: queueing ? queue : null,
    }),
    actions: new OrderActions(changes, reference),
    activity: new Activity(platform.replica),
    lists: new OrderLists(platform, queued),
    payments: new Payments({ changes, reference, methods: paymentMethods, provider }),
    providerLink: new ProviderLink(platform, provider, changes),
    carts: new Carts(platform, reference),
    stockEditor: new StockEditor(platform, announceVariants),
    coupons: new Coupons(db, reference),
    sales: new Sales(platform, reference),
    rates: new Rates(db, reference),
    webhooks: new Webhooks(platform, settings.WEBHOOK_ALLOW_PRIVATE_ADDRESSES),
  };
}

export type Services = ReturnType<typeof createServices>;
