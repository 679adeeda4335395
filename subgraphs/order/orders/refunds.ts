import { costOfUnits, showAmount, sum } from '../pricing/amounts.js';
import { netOf } from '../pricing/bill.js';
import { invalid, Refusal } from '../support/refusal.js';
import type { Order, OrderLine, Payment, Refund } from './order.js';
import { advance, nextState, wrongState } from './transitions.js';

export interface RefundRequest {
  lines?: { variantId: string; quantity: number }[] | null;
  amountMinor?: number;
  restock: boolean;
  reason?: string;
  idempotencyKey?: string;
}

const MAX_REFUNDS = 200;

const unrefunded = (line: OrderLine): number => line.quantity - (line.refunded ?? 0);
const acceptedPayment = ({ payments }: Order): Payment | undefined =>
  payments.find(({ accepted }) => accepted);

export function refundableMinor(order: Order): number {
  const paymentId = acceptedPayment(order)?.id;
  const own = order.refunds.filter((refund) => refund.paymentId === paymentId);
  return order.paid ? order.totalMinor - sum(own, ({ amountMinor }) => amountMinor) : 0;
}

/** Adds a refund of a payment; by default, of the one that paid for the order. */
export function withRefund(
  order: Order,
  refund: Omit<Refund, 'id' | 'paymentId' | 'status'>,
  payment = acceptedPayment(order),
): Order {
  const id = `${order.id}-${order.refunds.length + 1}`;
  const status = payment?.sessionId && refund.amountMinor > 0 ? 'PENDING' : 'MANUAL';
  return {
    ...order,
    refunds: [...order.refunds, { ...refund, id, paymentId: payment?.id, status }],
  };
}

/** What was paid for the next `units` of a line. Its discount and tax never move to another. */
function paidFor(order: Order, line: OrderLine, units: number): number {
  const paidMinor = netOf(line) + (order.taxIncluded ? 0 : line.taxMinor);
  const upTo = (count: number): number => costOfUnits(paidMinor, count, line.quantity);
  const already = line.refunded ?? 0;
  return upTo(already + units) - upTo(already);
}

function unitsAsked(order: Order, { lines, amountMinor }: RefundRequest): number[] | Refusal {
  if (!lines && amountMinor === undefined) return order.lines.map(unrefunded);
  const units = order.lines.map(() => 0);
  for (const { variantId, quantity } of lines ?? []) {
    const at = order.lines.findIndex((line) => line.variantId === variantId);
    const line = order.lines[at];
    if (!line) return invalid(`The order has no line of the variant "${variantId}".`, 'lines');
    if (quantity > unrefunded(line)) {
      const message = `Only ${unrefunded(line)} of "${line.name}" can still be refunded.`;
      return new Refusal('REFUND_TOO_LARGE', message, ['input', 'lines']);
    }
    units[at] = quantity;
  }
  return units;
}

function refundUnits(line: OrderLine, units: number, restock: boolean): OrderLine {
  const returned = restock && line.shipped ? units : 0;
  return {
    ...line,
    refunded: (line.refunded ?? 0) + units,
    restocked: (line.restocked ?? 0) + returned,
  };
}

export function refund(order: Order, request: RefundRequest, nowMs: number): Order | Refusal {
  const { idempotencyKey, reason, restock, amountMinor: extraMinor = 0 } = request;
  if (idempotencyKey && order.refunds.some((made) => made.idempotencyKey === idempotencyKey)) {
    return order;
  }
  if (!order.paid || !nextState(order.state, 'refundAll')) return wrongState(order);
  const units = unitsAsked(order, request);
  if (units instanceof Refusal) return units;
  const leftMinor = refundableMinor(order);
  const values = order.lines.map((line, at) => paidFor(order, line, units[at] ?? 0));
  // An earlier refund by amount may have covered part of these lines already.
  const linesMinor = Math.min(
    leftMinor,
    sum(values, (value) => value),
  );
  if (linesMinor + extraMinor > leftMinor) {
    const message = `Only ${showAmount(leftMinor, order.currency)} can still be refunded.`;
    return new Refusal('REFUND_TOO_LARGE', message, ['input', 'amount']);
  }
  const lines = order.lines.map((line, at) => refundUnits(line, units[at] ?? 0, restock));
  const noUnitsLeft = sum(lines, unrefunded) === 0;
  // With nothing left to ship, the shipping is owed too.
  const asksAll = (!request.lines && extraMinor === 0) || (noUnitsLeft && !order.shipment);
  const amountMinor = asksAll ? leftMinor : linesMinor + extraMinor;
  const whole = amountMinor === leftMinor && (noUnitsLeft || extraMinor > 0);
  if (!whole && order.refunds.length >= MAX_REFUNDS) {
    return new Refusal(
      'TOO_MANY_CHANGES',
      'Only the whole rest of this order can be refunded now.',
    );
  }
  const refunded = withRefund(
    { ...order, lines },
    { amountMinor, reason, idempotencyKey, atMs: nowMs },
  );
  const note = [showAmount(amountMinor, order.currency), reason].filter(Boolean).join(': ');
  return advance(refunded, whole ? 'refundAll' : 'refundPart', nowMs, note);
}
