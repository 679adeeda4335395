import { money } from '#schema/money';
import type { Resolvers } from '../generated/resolvers.js';
import { payload, verdict } from './payload.js';

export const termsResolvers: Resolvers = {
  Query: {
    coupons: (_, query, { actor, services }) => services.coupons.list(actor, query),
    sales: (_, page, { actor, services }) => services.sales.list(actor, page),
    sale: (_, { id }, { actor, services }) => services.sales.find(actor, id),
    shippingMethods: async (_, __, { actor, services }) =>
      (await services.rates.read(actor)).shippingMethods,
    taxRates: async (_, __, { actor, services }) => [
      ...(await services.rates.read(actor)).taxRates.values(),
    ],
  },
  Mutation: {
    couponSave: (_, { input }, { actor, services }) =>
      payload('coupon', services.coupons.save(actor, input)),
    couponDelete: (_, { code }, { actor, services }) =>
      verdict(services.coupons.delete(actor, code)),
    saleSave: (_, { input }, { actor, services }) =>
      payload('sale', services.sales.save(actor, input)),
    saleDelete: (_, { id }, { actor, services }) => verdict(services.sales.delete(actor, id)),
    shippingMethodSave: (_, { input }, { actor, services }) =>
      payload('shippingMethod', services.rates.saveShippingMethod(actor, input)),
    shippingMethodDelete: (_, { id }, { actor, services }) =>
      verdict(services.rates.delete(actor, 'shipping method', id)),
    taxRateSave: (_, { input }, { actor, services }) =>
      payload('taxRate', services.rates.saveTaxRate(actor, input)),
    taxRateDelete: (_, { id }, { actor, services }) =>
      verdict(services.rates.delete(actor, 'tax rate', id)),
  },
  Coupon: {
    amountOff: ({ amountOff, currency }) => (amountOff ? money(amountOff, currency) : null),
    minTotal: ({ minTotal, currency }) => (minTotal ? money(minTotal, currency) : null),
  },
  Sale: {
    status({ startsAt, endsAt }) {
      const now = new Date();
      if (now < startsAt) return 'UPCOMING';
      return now < endsAt ? 'OPEN' : 'ENDED';
    },
    async items(sale, page, { services }) {
      const { currency } = await services.reference.terms();
      return (await services.sales.items(sale, page)).map((item) => ({
        ...item,
        variant: { id: item.variantId },
        price: money(item.price, currency),
      }));
    },
  },
  ShippingMethod: {
    async rates({ rates }, _, { services }) {
      const { currency } = await services.reference.terms();
      return rates.map(({ countries, minTotal, price }) => ({
        countries,
        minTotal: money(minTotal, currency),
        price: money(price, currency),
      }));
    },
  },
};
