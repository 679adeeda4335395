import type { Platform } from '#platform/platform';
import type { Subgraph } from '#platform/subgraph';
import { Ticker } from '#platform/ticker';
import { currencySet, variantsChanged } from '#schema/events/catalog';
import type { OrderContext } from './context.js';
import { expiryClock } from './orders/expiry.js';
import { ordersChanged } from './orders/order-events.js';
import { resolvers } from './resolvers/index.js';
import { createServices, type Services } from './services.js';
import { readOrderSettings } from './settings.js';
import { stockMoved } from './stock/stock-levels.js';
import { republishStock, storeVariantCopies } from './stock/variant-copies.js';
import { announceSales, saleClock } from './terms/sale-prices.js';
import { subscribeWebhooks } from './webhooks/messages.js';
import { WebhookSender } from './webhooks/sender.js';

const VARIANT_EVENTS_AT_ONCE = 8;
const TIDY_EVERY_MS = 60 * 60_000;

function subscribe(platform: Platform, services: Services): void {
  const { events, signals } = platform;
  events.subscribe(
    variantsChanged,
    'order',
    async (batch) => {
      await services.announceVariants(await storeVariantCopies(platform, batch));
    },
    { batchSize: VARIANT_EVENTS_AT_ONCE },
  );
  events.subscribe(currencySet, 'order', async (batch) => {
    for (const { currency } of batch) await services.reference.setCurrency(currency);
  });
  subscribeWebhooks(platform);
  signals.onMissed(() => {
    for (const channel of [ordersChanged, stockMoved]) signals.sendHere(channel, null);
  });
}

export function createOrder(platform: Platform): Subgraph<OrderContext> {
  const settings = readOrderSettings(platform);
  const services = createServices(platform, settings);
  subscribe(platform, services);
  const background = [
    expiryClock(platform, settings, services.changes),
    saleClock(platform),
    new WebhookSender(platform, settings.WEBHOOK_ALLOW_PRIVATE_ADDRESSES),
    new Ticker(platform.log, 'forgetting guests', async () => {
      await services.guests.forgetOldVisits();
      await services.carts.forgetGuestCarts();
      return TIDY_EVERY_MS;
    }),
  ];
  return {
    name: 'order',
    migrations: new URL('./storage/migrations', import.meta.url),
    resolvers,
    createContext: (caller) => ({ caller, actor: caller.actor, services }),
    routes: (http) => services.providerLink.routes(http),
    async start({ worker }) {
      if (!worker) return;
      for (const job of background) job.start();
      services.queue?.consume();
    },
    async stop() {
      await Promise.all([...background.map((job) => job.stop()), services.queue?.close()]);
      for (const writer of [services.allocator, services.changes, services.admission]) {
        await writer?.drained();
      }
      for (const cache of [services.reference, services.stockLevels, services.copies])
        cache.close?.();
    },
    async rebuild() {
      await republishStock(platform);
      await announceSales(platform, 'all');
    },
  };
}
