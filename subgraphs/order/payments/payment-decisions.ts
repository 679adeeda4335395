import type { Order, Payment, Refund } from '../orders/order.js';
import type { Moment } from '../orders/order-changes.js';
import { withRefund } from '../orders/refunds.js';
import { advance, nextState, noted, unchangeable, wrongState } from '../orders/transitions.js';
import { showAmount } from '../pricing/amounts.js';
import { Refusal } from '../support/refusal.js';
import type { Terms } from '../terms/terms.js';
import type { Notice } from './provider.js';

export type Attempt = Omit<Payment, 'id' | 'status'>;

export function openPayment({ payments }: Order): Payment | undefined {
  return payments.find(({ status }) => status === 'OPEN');
}

export function closePayments(order: Order): Order {
  const close = (payment: Payment): Payment =>
    payment.status === 'OPEN' ? { ...payment, status: 'CLOSED' } : payment;
  return { ...order, payments: order.payments.map(close) };
}

function withPayment(order: Order, payment: Payment): Order {
  const payments = new Map([...order.payments, payment].map((each) => [each.id, each]));
  return { ...order, payments: [...payments.values()] };
}

function opened(order: Order, attempt: Attempt): Payment {
  return { ...attempt, id: `${order.id}-${order.payments.length + 1}`, status: 'OPEN' };
}

/** Why the buyer cannot start paying, or null. */
export function notReadyToPay(order: Order, terms: Terms, nowMs: number): Refusal | null {
  const missing = [
    !order.contact && 'contact',
    !order.address && 'address',
    !order.shipping && terms.shippingMethods.length > 0 && 'shipping method',
  ].filter(Boolean);
  const message = `Set the order's ${missing.join(' and ')} first, with orderDetailsSet.`;
  const incomplete = missing.length > 0 ? new Refusal('DETAILS_MISSING', message) : null;
  return unchangeable(order, 'startPayment', nowMs) ?? incomplete;
}

/** A longer hold counts from placing, so starting again and again cannot stretch it. */
export function startPayment(
  order: Order,
  attempt: Attempt,
  holdMs: number,
  nowMs: number,
): Order | Refusal {
  if (attempt.amountMinor !== order.totalMinor) {
    return new Refusal('PRICE_CHANGED', 'The total changed while the payment was being started.');
  }
  const expiresAtMs = Math.max(order.expiresAtMs ?? 0, order.placedAtMs + holdMs);
  const paying = withPayment(closePayments(order), opened(order, attempt));
  return advance({ ...paying, expiresAtMs }, 'startPayment', nowMs, attempt.method);
}

/** An order with nothing to pay goes straight to shipping; any other stays as it is. */
export function settleIfFree(order: Order, nowMs: number): Order | Refusal {
  if (order.totalMinor !== 0) return order;
  return advance({ ...closePayments(order), paid: true }, 'pay', nowMs, 'Nothing was due.');
}

/** Money has arrived. It pays for the order if it can, and is otherwise sent back, once. */
function receive(order: Order, payment: Payment, { nowMs, fits }: Moment): Order | Refusal {
  if (payment.status === 'PAID') return order;
  const note = showAmount(payment.amountMinor, order.currency);
  const received: Payment = { ...payment, status: 'PAID' };
  if (!order.paid && payment.amountMinor === order.totalMinor) {
    const paid = closePayments(
      withPayment({ ...order, paid: true }, { ...received, accepted: true }),
    );
    if (nextState(order.state, 'pay')) return advance(paid, 'pay', nowMs, note);
    const lasting = order.claims.filter(({ kind }) => kind !== 'guest');
    const expired = order.state === 'CANCELLED' && order.cancelReason === 'EXPIRED';
    if (expired && fits({ ...order, claims: lasting })) {
      return advance({ ...paid, cancelReason: undefined }, 'payLate', nowMs, note);
    }
  }
  const owed = {
    amountMinor: payment.amountMinor,
    reason: 'The order could not take it',
    atMs: nowMs,
  };
  const returned = withRefund(withPayment(order, received), owed, received);
  return order.state === 'CANCELLED' && !order.paid
    ? advance(returned, 'returnLatePayment', nowMs, note)
    : noted(returned, 'PAYMENT_RETURNED', nowMs, note);
}

export function recordPayment(
  order: Order,
  reference: string | undefined,
  moment: Moment,
): Order | Refusal {
  if (order.paid) return new Refusal('ALREADY_PAID', 'This order has been paid already.');
  if (order.state === 'REFUNDED') return wrongState(order);
  const amountMinor = order.totalMinor;
  const awaited = order.payments.findLast(
    (payment) =>
      !payment.sessionId && payment.status !== 'PAID' && payment.amountMinor === amountMinor,
  );
  const payment = awaited ?? opened(order, { method: 'TRANSFER', amountMinor });
  return receive(order, { ...payment, reference }, moment);
}

export function setRefundStatus(order: Order, refundId: string, status: Refund['status']): Order {
  const refund = order.refunds.find(({ id }) => id === refundId);
  // The notice of a failure can overtake our own note that the refund was sent.
  if (!refund || refund.status === status || refund.status === 'FAILED') return order;
  const refunds = order.refunds.map((each) => (each === refund ? { ...each, status } : each));
  return { ...order, refunds, version: order.version + 1 };
}

export function applyNotice(order: Order, notice: Notice, moment: Moment): Order | Refusal {
  if (notice.kind === 'refundFailed') {
    const failed = setRefundStatus(order, notice.refundId, 'FAILED');
    return failed === order ? order : noted(failed, 'REFUND_FAILED', moment.nowMs);
  }
  const payment = order.payments.find(({ sessionId }) => sessionId === notice.sessionId);
  if (!payment) return order;
  if (notice.kind === 'paid')
    return receive(order, { ...payment, reference: notice.reference }, moment);
  // An attempt that was already replaced says nothing about the order.
  if (payment.status !== 'OPEN') return order;
  return advance(closePayments(order), 'failPayment', moment.nowMs);
}
