import fc from 'fast-check';
import { expect, it } from 'vitest';
import { cancel, complete, expire, ship } from '#subgraphs/order/orders/decisions';
import { movesBetween } from '#subgraphs/order/orders/holdings';
import { ORDER_STATES } from '#subgraphs/order/orders/order';
import { refund } from '#subgraphs/order/orders/refunds';
import { advance, nextState, TRANSITIONS } from '#subgraphs/order/orders/transitions';
import {
  applyNotice,
  recordPayment,
  startPayment,
} from '#subgraphs/order/payments/payment-decisions';
import { Refusal } from '#subgraphs/order/support/refusal';

const REACHABLE = {
  AWAITING_STOCK: ['AWAITING_PAYMENT', 'CANCELLED'],
  AWAITING_PAYMENT: ['PAYING', 'AWAITING_SHIPMENT', 'CANCELLED'],
  PAYING: ['AWAITING_PAYMENT', 'AWAITING_SHIPMENT', 'SHIPPED', 'CANCELLED'],
  AWAITING_SHIPMENT: ['SHIPPED', 'CANCELLED', 'REFUNDED'],
  SHIPPED: ['COMPLETED', 'CANCELLED', 'REFUNDED'],
  COMPLETED: ['REFUNDED'],
  CANCELLED: ['AWAITING_SHIPMENT', 'REFUNDED'],
  REFUNDED: [],
};

it.each(ORDER_STATES)('leads from %s to the documented states and no other', (from) => {
  const reached = Object.keys(TRANSITIONS).map((action) => nextState(from, action));
  expect(ORDER_STATES.filter((to) => to !== from && reached.includes(to))).toEqual(REACHABLE[from]);
});

const UNITS = 3;
const PRICE = 1000;
const moment = (fits: boolean) => ({ nowMs: 0, fits: () => fits });
const start = (order, attempt) =>
  startPayment(order, { ...attempt, amountMinor: order.totalMinor }, 0, 0);

const ACTIONS = {
  openCard: (order) => start(order, { method: 'STRIPE', sessionId: `s${order.payments.length}` }),
  openOnDelivery: (order) => start(order, { method: 'ON_DELIVERY' }),
  cardPaid: (order, at, fits) =>
    applyNotice(order, { kind: 'paid', sessionId: `s${at}` }, moment(fits)),
  cardFailed: (order, at) =>
    applyNotice(order, { kind: 'failed', sessionId: `s${at}` }, moment(true)),
  record: (order, _, fits) => recordPayment(order, undefined, moment(fits)),
  expire: (order) => expire(order, Infinity),
  cancel: (order, _, byShop) => cancel(order, byShop, 0),
  ship: (order) => ship(order, {}, 0),
  complete: (order) => complete(order, 0),
  refundUnit: (order, _, restock) =>
    refund(order, { lines: [{ variantId: 'v', quantity: 1 }], restock }, 0),
  refundAmount: (order, at) => refund(order, { amountMinor: 700 * (at + 1) }, 0),
  refundRest: (order, _, restock) => refund(order, { restock }, 0),
};

const UNPLACED = {
  ...{
    id: 'o',
    state: 'AWAITING_STOCK',
    version: 0,
    currency: 'USD',
    placedAtMs: 0,
    expiresAtMs: 1,
  },
  ...{ totalMinor: UNITS * PRICE, payments: [], refunds: [], timeline: [] },
  lines: [
    { variantId: 'v', quantity: UNITS, unitPriceMinor: PRICE, discountMinor: 0, taxMinor: 0 },
  ],
  claims: [{ kind: 'coupon', key: 'coupon', amount: 1 }],
};

const total = (items, pick) => items.reduce((sum, item) => sum + pick(item), 0);

function checkAgainstModel(order, books, charged: Set<string>) {
  const { state, payments, refunds } = order;
  const received = total(payments, (each) => (each.status === 'PAID' ? each.amountMinor : 0));
  const kept = received - total(refunds, (each) => each.amountMinor);
  const unpaid = state === 'AWAITING_PAYMENT' || state === 'PAYING';
  const ended = state === 'CANCELLED' || state === 'REFUNDED';
  const cards = payments.filter(({ sessionId, status }) => sessionId && status === 'PAID');
  expect(new Set(cards.map(({ sessionId }) => sessionId))).toEqual(charged);
  expect(kept).toBeGreaterThanOrEqual(0);
  expect(kept).toBeLessThanOrEqual(unpaid || ended ? 0 : UNITS * PRICE);
  if (state === 'AWAITING_SHIPMENT' || state === 'COMPLETED') expect(received).toBeGreaterThan(0);
  const waiting = unpaid || state === 'AWAITING_SHIPMENT';
  expect(books.reserved).toBe(waiting ? UNITS - (order.lines[0].refunded ?? 0) : 0);
  expect(books.departed).toBeGreaterThanOrEqual(0);
  expect(books.departed).toBeLessThanOrEqual(order.shipment && state !== 'CANCELLED' ? UNITS : 0);
  if (state !== 'REFUNDED') expect(books.coupon).toBe(state === 'CANCELLED' ? 0 : 1);
  expect(order.expiresAtMs !== undefined).toBe(unpaid);
}

it('keeps money, stock and the coupon right through any run of actions and notices', () => {
  const step = fc.tuple(fc.constantFrom(...Object.keys(ACTIONS)), fc.nat(1), fc.boolean());
  const visited = new Set();
  const property = fc.property(fc.array(step, { maxLength: 25, size: 'max' }), (steps) => {
    const books = { reserved: 0, departed: 0, coupon: 0 };
    const charged = new Set<string>();
    let order = UNPLACED;
    const commit = (after) => {
      const { stock, tallies } = movesBetween(order, after);
      books.reserved += stock[0]?.reserved ?? 0;
      books.departed += stock[0]?.departed ?? 0;
      books.coupon += tallies[0]?.amount ?? 0;
      expect([order.state, ...REACHABLE[order.state]]).toContain(after.state);
      order = after;
      visited.add(order.state);
    };
    commit(advance(order, 'allocate', 0));
    for (const [name, at, flag] of steps) {
      const opened = order.payments.some(({ sessionId }) => sessionId === `s${at}`);
      if (name === 'cardPaid' && opened) charged.add(`s${at}`);
      const after = ACTIONS[name](order, at, flag);
      if (!(after instanceof Refusal)) commit(after);
      checkAgainstModel(order, books, charged);
    }
  });
  fc.assert(property, { seed: 20270102, numRuns: 1000 });
  expect(visited.size).toBe(ORDER_STATES.length - 1);
});
