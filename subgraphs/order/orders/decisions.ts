import { closePayments, openPayment } from '../payments/payment-decisions.js';
import { billFor } from '../pricing/bill.js';
import { Refusal } from '../support/refusal.js';
import type { Terms } from '../terms/terms.js';
import type { Address, Contact, Order } from './order.js';
import { refundableMinor, withRefund } from './refunds.js';
import { advance, nextState, unchangeable, wrongState } from './transitions.js';

export interface Details {
  contact?: Contact | null;
  address?: Address | null;
  shippingMethodId?: string | null;
}

export function setDetails(
  order: Order,
  details: Details,
  terms: Terms,
  nowMs: number,
): Order | Refusal {
  const refusal = unchangeable(order, 'setDetails', nowMs);
  if (refusal) return refusal;
  const contact = details.contact ?? order.contact;
  const address = details.address ?? order.address;
  const methodId = details.shippingMethodId ?? order.shipping?.methodId;
  const bill = billFor(
    { ...terms, currency: order.currency },
    order.lines,
    address ?? {},
    methodId,
  );
  if (bill instanceof Refusal) return bill;
  return advance(closePayments({ ...order, ...bill, contact, address }), 'setDetails', nowMs);
}

export function cancel(order: Order, byShop: boolean, nowMs: number): Order | Refusal {
  if (order.state === 'CANCELLED') return order;
  const cancelled = closePayments({ ...order, cancelReason: byShop ? 'BY_SHOP' : 'BY_CUSTOMER' });
  if (!byShop || nextState(order.state, 'cancel')) return advance(cancelled, 'cancel', nowMs);
  if (order.paid) {
    const owed = { amountMinor: refundableMinor(order), reason: 'Cancelled', atMs: nowMs };
    return advance(
      owed.amountMinor > 0 ? withRefund(cancelled, owed) : cancelled,
      'cancelPaid',
      nowMs,
    );
  }
  // A parcel that was to be paid on delivery has come back.
  const lines = order.lines.map((line) => ({ ...line, restocked: line.shipped }));
  return advance({ ...cancelled, lines }, 'cancelUndelivered', nowMs);
}

/** Looks at the deadline alone, so no payment attempt, open or failed, can hold it off. */
export function expire(order: Order, nowMs: number): Order | Refusal {
  if (order.expiresAtMs === undefined || order.expiresAtMs > nowMs) return order;
  return advance(closePayments({ ...order, cancelReason: 'EXPIRED' }), 'expire', nowMs);
}

export function ship(
  order: Order,
  parcel: { carrier?: string; trackingCode?: string },
  nowMs: number,
): Order | Refusal {
  const lines = order.lines.map((line) => ({
    ...line,
    shipped: line.quantity - (line.refunded ?? 0),
  }));
  const shipped = { ...order, lines, shipment: { ...parcel, shippedAtMs: nowMs } };
  const action = openPayment(order)?.method === 'ON_DELIVERY' ? 'shipUnpaid' : 'ship';
  return advance(shipped, action, nowMs, parcel.trackingCode);
}

export function complete(order: Order, nowMs: number): Order | Refusal {
  if (order.paid) return advance(order, 'complete', nowMs);
  if (order.state !== 'SHIPPED') return wrongState(order);
  return new Refusal('INVALID_STATE', 'Record the payment of this order first.');
}
