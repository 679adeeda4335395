import { chain } from '#platform/maybe-promise';
import type { OrderContext } from '../context.js';
import type { Availability, Resolvers } from '../generated/resolvers.js';
import { readLedger } from '../stock/ledger.js';
import { availableOf, backorderedOf, type Stock } from '../stock/stock.js';
import { requireStockPermission } from '../stock/stock-editor.js';
import { visibleAt } from '../stock/stock-levels.js';
import { openSale } from '../terms/terms.js';
import type { VariantModel } from './models.js';
import { payload } from './payload.js';

function fromStock<Value>(pick: (stock: Stock) => Value) {
  return ({ id }: VariantModel, _: unknown, { caller, services }: OrderContext) =>
    chain(services.stockLevels.get(id), (level) => {
      const stock = visibleAt(caller.endpoint, level);
      return stock && pick(stock);
    });
}

export const stockResolvers: Resolvers = {
  Query: {
    stockLedger: (_, query, { actor, services }) => readLedger(services.db, actor, query),
  },
  Mutation: {
    stockSet: (_, { input }, { actor, services }) =>
      payload('stock', services.stockEditor.set(actor, input)),
    stockAdjust: (_, { input }, { actor, services }) =>
      payload('stock', services.stockEditor.adjust(actor, input)),
  },
  Subscription: {
    stockChanged: {
      subscribe: (_, { variantIds }, { caller, services }) =>
        services.stockLevels.watch(caller.endpoint, variantIds),
      resolve: (levels: Availability[]) => levels,
    },
  },
  Variant: {
    available: fromStock(availableOf),
    leadTimeDays: fromStock((level) =>
      availableOf(level) && backorderedOf(level, 1) ? level.leadTimeDays : null,
    ),
    sale: ({ id }, _, { services }) =>
      chain(
        services.reference.offers.get(id),
        (offer) => offer && openSale(offer.sales, Date.now()),
      ),
    stock({ id }, _, { actor, services }) {
      requireStockPermission(actor);
      return services.stockLevels.get(id);
    },
  },
  Stock: { available: availableOf },
};
