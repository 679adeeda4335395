import fc from 'fast-check';
import { expect, it } from 'vitest';
import { refund } from '#subgraphs/order/orders/refunds';
import { stripeAmount } from '#subgraphs/order/payments/stripe';
import { apportion, roundToMinor } from '#subgraphs/order/pricing/amounts';
import { billFor } from '#subgraphs/order/pricing/bill';
import { applyCoupon } from '#subgraphs/order/pricing/discount';

const SEEDED = { seed: 20270102, numRuns: 500 };
const total = (numbers: number[]) => numbers.reduce((sum, number) => sum + number, 0);
const gross = (line) => line.unitPriceMinor * line.quantity;
/** The plain model: a fraction, rounded half up. */
const share = (amount: number, parts: number, of: number) =>
  Number((BigInt(amount) * BigInt(parts) * 2n + BigInt(of)) / BigInt(of * 2));

const carts = fc
  .array(
    fc.record({ quantity: fc.integer({ min: 1, max: 7 }), unitPriceMinor: fc.nat(10 ** 11) }),
    { minLength: 1, maxLength: 6 },
  )
  .map((lines) =>
    lines.map((line, at) => ({ ...line, variantId: `v${at}`, discountMinor: 0, taxMinor: 0 })),
  );

const purchases = fc.record({
  lines: carts,
  offBasisPoints: fc.oneof(fc.constant(10_000), fc.integer({ min: 1, max: 10_000 })),
  taxBasisPoints: fc.nat(3000),
  included: fc.boolean(),
  onShipping: fc.boolean(),
  shippingMinor: fc.nat(5000),
});

function billOf({ lines, offBasisPoints, taxBasisPoints, included, onShipping, shippingMinor }) {
  const rates = [{ countries: [], minTotal: '0', price: String(shippingMinor / 100) }];
  const terms = {
    currency: 'USD',
    shippingMethods: [{ id: 'post', rates }],
    taxRates: new Map([['*', { percent: String(taxBasisPoints / 100), included, onShipping }]]),
  };
  return billFor(
    terms,
    applyCoupon({ percentOff: String(offBasisPoints / 100) }, lines, 'USD', 0),
    {},
    'post',
  );
}

it('splits an amount exactly, each part within one unit of its share', () => {
  const weights = fc.array(fc.nat(10 ** 12), { minLength: 1 }).filter((all) => total(all) > 0);
  const property = fc.property(fc.nat(10 ** 12), weights, (amount, weights) => {
    const parts = apportion(amount, weights);
    expect(total(parts)).toBe(amount);
    for (const [at, part] of parts.entries()) {
      expect(Math.abs(part - amount * (weights[at] / total(weights)))).toBeLessThan(1.001);
    }
  });
  fc.assert(property, SEEDED);
});

it('bills what the plain model bills', () => {
  const property = fc.property(purchases, (purchase) => {
    const { offBasisPoints, taxBasisPoints, included, onShipping, shippingMinor } = purchase;
    const subtotal = total(purchase.lines.map(gross));
    const discount = share(subtotal, offBasisPoints, 10_000);
    const taxable = subtotal - discount + (onShipping ? shippingMinor : 0);
    const tax = share(taxable, taxBasisPoints, 10_000 + (included ? taxBasisPoints : 0));
    const bill = billOf(purchase);
    expect(total(bill.lines.map((line) => line.discountMinor))).toBe(discount);
    expect(bill.lines.every((line) => line.discountMinor <= gross(line))).toBe(true);
    expect(bill.taxMinor).toBe(tax);
    expect(bill.totalMinor).toBe(subtotal - discount + shippingMinor + (included ? 0 : tax));
  });
  fc.assert(property, SEEDED);
});

it('refunds each line, unit by unit, to exactly what was paid for it', () => {
  const property = fc.property(purchases, (purchase) => {
    const bill = billOf(purchase);
    const shipped = {
      state: 'SHIPPED',
      paid: true,
      shipment: {},
      payments: [],
      refunds: [],
      timeline: [],
    };
    let order = { ...bill, ...shipped };
    const returned = () => total(order.refunds.map(({ amountMinor }) => amountMinor));
    for (const line of bill.lines) {
      const before = returned();
      for (let unit = 0; unit < line.quantity; unit++) {
        order = refund(order, { lines: [{ variantId: line.variantId, quantity: 1 }] }, 0);
      }
      expect(returned() - before).toBe(
        gross(line) - line.discountMinor + (bill.taxIncluded ? 0 : line.taxMinor),
      );
    }
    if (order.state !== 'REFUNDED') order = refund(order, {}, 0);
    expect([order.state, returned()]).toEqual(['REFUNDED', bill.totalMinor]);
  });
  fc.assert(property, SEEDED);
});

it.each([
  ['1.005', 'USD', 101, 101],
  ['1499.5', 'JPY', 1500, 1500],
  ['1.25', 'KWD', 1250, 1250],
  ['500', 'ISK', 500, 50_000],
  ['500', 'MGA', 50_000, 500],
])('counts %s %s as %i minor units, and %i for Stripe', (amount, currency, minor, forStripe) => {
  expect([roundToMinor(amount, currency), stripeAmount(minor, currency)]).toEqual([
    minor,
    forStripe,
  ]);
});
