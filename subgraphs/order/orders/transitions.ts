import { Refusal } from '../support/refusal.js';
import type { Order, OrderEventKind, OrderState } from './order.js';

const MAX_BUYER_STEPS = 50;

interface Transition {
  event: OrderEventKind;
  moves: Partial<Record<OrderState, OrderState>>;
}

/** Every legal move. An action does not apply to a state that it leaves out. */
export const TRANSITIONS = {
  allocate: { event: 'PLACED', moves: { AWAITING_STOCK: 'AWAITING_PAYMENT' } },
  setDetails: {
    event: 'DETAILS_SET',
    moves: { AWAITING_PAYMENT: 'AWAITING_PAYMENT', PAYING: 'AWAITING_PAYMENT' },
  },
  startPayment: {
    event: 'PAYMENT_STARTED',
    moves: { AWAITING_PAYMENT: 'PAYING', PAYING: 'PAYING' },
  },
  failPayment: { event: 'PAYMENT_FAILED', moves: { PAYING: 'AWAITING_PAYMENT' } },
  pay: {
    event: 'PAID',
    moves: {
      AWAITING_PAYMENT: 'AWAITING_SHIPMENT',
      PAYING: 'AWAITING_SHIPMENT',
      SHIPPED: 'SHIPPED',
    },
  },
  payLate: { event: 'PAID', moves: { CANCELLED: 'AWAITING_SHIPMENT' } },
  returnLatePayment: { event: 'PAYMENT_RETURNED', moves: { CANCELLED: 'REFUNDED' } },
  ship: { event: 'SHIPPED', moves: { AWAITING_SHIPMENT: 'SHIPPED' } },
  shipUnpaid: { event: 'SHIPPED', moves: { PAYING: 'SHIPPED' } },
  complete: { event: 'COMPLETED', moves: { SHIPPED: 'COMPLETED' } },
  expire: { event: 'EXPIRED', moves: { AWAITING_PAYMENT: 'CANCELLED', PAYING: 'CANCELLED' } },
  cancel: {
    event: 'CANCELLED',
    moves: { AWAITING_STOCK: 'CANCELLED', AWAITING_PAYMENT: 'CANCELLED', PAYING: 'CANCELLED' },
  },
  cancelPaid: { event: 'CANCELLED', moves: { AWAITING_SHIPMENT: 'CANCELLED' } },
  cancelUndelivered: { event: 'CANCELLED', moves: { SHIPPED: 'CANCELLED' } },
  refundPart: {
    event: 'REFUNDED',
    moves: { AWAITING_SHIPMENT: 'AWAITING_SHIPMENT', SHIPPED: 'SHIPPED', COMPLETED: 'COMPLETED' },
  },
  refundAll: {
    event: 'REFUNDED',
    moves: { AWAITING_SHIPMENT: 'REFUNDED', SHIPPED: 'REFUNDED', COMPLETED: 'REFUNDED' },
  },
} as const satisfies Record<string, Transition>;

export type Action = keyof typeof TRANSITIONS;

export function nextState(state: OrderState, action: Action): OrderState | undefined {
  const { moves }: Transition = TRANSITIONS[action];
  return moves[state];
}

export function isUnpaidHold(state: OrderState): boolean {
  return state === 'AWAITING_PAYMENT' || state === 'PAYING';
}

export function wrongState({ state }: Order): Refusal {
  return new Refusal('INVALID_STATE', `That cannot be done to an order that is ${state}.`);
}

/** A new version with a line in its timeline. */
export function noted(order: Order, kind: OrderEventKind, atMs: number, note?: string): Order {
  const timeline = [...order.timeline, { kind, state: order.state, atMs, note }];
  return { ...order, version: order.version + 1, timeline };
}

/** The only way that an order's state changes. */
export function advance(
  order: Order,
  action: Action,
  atMs: number,
  note?: string,
): Order | Refusal {
  const state = nextState(order.state, action);
  if (!state) return wrongState(order);
  const expiresAtMs = isUnpaidHold(state) ? order.expiresAtMs : undefined;
  return noted({ ...order, state, expiresAtMs }, TRANSITIONS[action].event, atMs, note);
}

/** Why a buyer's action on an unpaid order must be refused, or null. */
export function unchangeable(order: Order, action: Action, nowMs: number): Refusal | null {
  if (!nextState(order.state, action)) return wrongState(order);
  if ((order.expiresAtMs ?? 0) <= nowMs) return wrongState({ ...order, state: 'CANCELLED' });
  if (order.timeline.length < MAX_BUYER_STEPS) return null;
  return new Refusal('TOO_MANY_CHANGES', 'This order has been changed too often. Place a new one.');
}
