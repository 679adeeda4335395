import { fromMinor } from '#schema/money';
import type { Payment as PaymentView, Resolvers } from '../generated/resolvers.js';
import type { Payment } from '../orders/order.js';
import { openPayment } from '../payments/payment-decisions.js';
import { payload } from './payload.js';

export function paymentView(payment: Payment, currency: string): PaymentView {
  const redirectUrl = payment.status === 'OPEN' ? payment.redirectUrl : null;
  return { ...payment, redirectUrl, amount: fromMinor(payment.amountMinor, currency) };
}

export const paymentResolvers: Resolvers = {
  Query: {
    paymentMethods: (_, __, { actor, services }) =>
      services.paymentMethods.list(actor.permissions.has('orders')),
  },
  Mutation: {
    async orderPaymentStart(_, { input }, { actor, services }) {
      const { order, userErrors } = await payload('order', services.payments.start(actor, input));
      const payment = order && openPayment(order);
      return { order, userErrors, payment: payment && paymentView(payment, order.currency) };
    },
    orderPaymentRecord: (_, { input }, { actor, services }) =>
      payload('order', services.payments.record(actor, input)),
    paymentMethodSave: (_, { input }, { actor, services }) =>
      payload('paymentMethod', services.paymentMethods.save(actor, input)),
  },
};
