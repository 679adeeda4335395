import { fromMinor } from '#schema/money';
import type { Resolvers } from '../generated/resolvers.js';
import { quote } from '../placing/quoting.js';
import { sum } from '../pricing/amounts.js';
import { billFields, moneyOf, optionView } from './bill.js';
import { payload } from './payload.js';

export const checkoutResolvers: Resolvers = {
  Query: {
    orderQuote: (_, { input }, { caller, services }) => quote(services, caller, input),
    cart: (_, __, { actor, services }) => services.carts.read(actor),
  },
  Mutation: {
    async guestSessionCreate(_, __, { caller, services }) {
      const { session, userErrors } = await payload(
        'session',
        services.guests.startSession(caller),
      );
      return { ...session, userErrors };
    },
    cartLineAdd: (_, line, { actor, services }) => services.carts.add(actor, line),
    cartLineSet: (_, line, { actor, services }) => services.carts.set(actor, line),
    cartClear: (_, __, { actor, services }) => services.carts.clear(actor),
    cartMerge: (_, { guestToken }, { actor, services }) => services.carts.merge(actor, guestToken),
  },
  OrderQuote: {
    ...billFields,
    shippingOptions: ({ shippingOptions, currency }) =>
      shippingOptions.map((option) => optionView(option, currency)),
  },
  Cart: {
    quantity: ({ lines }) => sum(lines, ({ quantity }) => quantity),
    subtotal: moneyOf(({ lines }) =>
      sum(lines, (line) => (line.unitPriceMinor ?? 0) * line.quantity),
    ),
    lines: ({ lines, currency }) =>
      lines.map(({ unitPriceMinor, ...line }) => ({
        ...line,
        variant: { id: line.variantId },
        unitPrice: unitPriceMinor === null ? null : fromMinor(unitPriceMinor, currency),
        total: unitPriceMinor === null ? null : fromMinor(unitPriceMinor * line.quantity, currency),
      })),
  },
};
