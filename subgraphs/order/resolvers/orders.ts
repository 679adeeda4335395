import { fromMinor } from '#schema/money';
import type { Resolvers } from '../generated/resolvers.js';
import { type Order, orderNumber } from '../orders/order.js';
import { sum } from '../pricing/amounts.js';
import { shippingOptions } from '../pricing/bill.js';
import { billFields, moneyOf, optionView } from './bill.js';
import { payload } from './payload.js';
import { paymentView } from './payments.js';

export const orderResolvers: Resolvers = {
  Query: {
    order: (_, { id }, { actor, services }) => services.reader.findFor(actor, id),
    myOrders: (_, page, { actor, services }) => services.lists.history(actor, page),
    orders: (_, query, { actor, services }) => services.lists.search(actor, query),
    async orderActivity(_, query, { actor, services }) {
      const points = await services.activity.read(actor, query);
      const { currency } = await services.reference.terms();
      return points.map((point) => ({
        ...point,
        revenue: fromMinor(point.revenueMinor, currency),
      }));
    },
  },
  Mutation: {
    orderPlace: (_, { input }, { caller, services }) =>
      payload('order', services.placing.place(caller, input)),
    orderDetailsSet: (_, { input }, { actor, services }) =>
      payload('order', services.actions.setDetails(actor, input)),
    orderCancel: (_, { id }, { actor, services }) =>
      payload('order', services.actions.cancel(actor, id)),
    orderShip: (_, { input }, { actor, services }) =>
      payload('order', services.actions.ship(actor, input)),
    orderComplete: (_, { id }, { actor, services }) =>
      payload('order', services.actions.complete(actor, id)),
    orderRefund: (_, { input }, { actor, services }) =>
      payload('order', services.actions.refund(actor, input)),
  },
  Subscription: {
    orderChanged: {
      subscribe: (_, { id }, { actor, services }) => services.reader.watch(actor, id),
      resolve: (order: Order | null) => order,
    },
  },
  Order: {
    ...billFields,
    number: orderNumber,
    placedAt: ({ placedAtMs }) => new Date(placedAtMs),
    expiresAt: ({ expiresAtMs }) => (expiresAtMs ? new Date(expiresAtMs) : null),
    paid: moneyOf(({ payments }) =>
      sum(payments, (each) => (each.status === 'PAID' ? each.amountMinor : 0)),
    ),
    refunded: moneyOf(({ refunds }) => sum(refunds, ({ amountMinor }) => amountMinor)),
    shippingMethod: ({ shipping, currency }) => shipping && optionView(shipping, currency),
    async shippingOptions({ lines, address, currency }, _, { services }) {
      const terms = { ...(await services.reference.terms()), currency };
      return shippingOptions(terms, lines, address ?? {}).map((option) =>
        optionView(option, currency),
      );
    },
    shipment: ({ shipment }) =>
      shipment && { ...shipment, shippedAt: new Date(shipment.shippedAtMs) },
    payments: ({ payments, currency }) => payments.map((payment) => paymentView(payment, currency)),
    refunds: ({ refunds, currency }) =>
      refunds.map((refund) => ({
        ...refund,
        amount: fromMinor(refund.amountMinor, currency),
        at: new Date(refund.atMs),
      })),
    timeline: ({ timeline }) => timeline.map((event) => ({ ...event, at: new Date(event.atMs) })),
  },
};
