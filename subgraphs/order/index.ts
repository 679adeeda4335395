import type { Platform } from '#platform/platform';
import type { Subgraph } from '#platform/subgraph';
import { variantsChanged } from '#schema/events/catalog';
import type { OrderContext } from './context.js';
import { whenRead } from './resolvers/payload.js';
import { availableOf } from './stock/stock.js';
import { StockLevels } from './stock/stock-levels.js';
import { republishStock, storeVariantCopies } from './stock/variant-copies.js';

export function createOrder(platform: Platform): Subgraph<OrderContext> {
  const stockLevels = new StockLevels(platform, () => undefined);
  platform.events.subscribe(
    variantsChanged,
    'order',
    async (events) => {
      const copies = events.flatMap((event) => event.variants);
      await stockLevels.announce(await storeVariantCopies(platform, copies));
    },
    { batchSize: 4 },
  );
  const available = ({ id }: { id: string }) =>
    whenRead(stockLevels.get(id), (stock) => stock && availableOf(stock));
  return {
    name: 'order',
    migrations: new URL('./storage/migrations', import.meta.url),
    resolvers: { Variant: { available } },
    createContext: (caller) => ({ caller, services: { stockLevels } }),
    rebuild: () => republishStock(platform),
  };
}
