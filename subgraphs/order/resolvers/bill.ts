import { fromMinor, type Money } from '#schema/money';
import type {
  OrderLine as LineView,
  ShippingOption as OptionView,
} from '../generated/resolvers.js';
import type { OrderLine } from '../orders/order.js';
import { sum } from '../pricing/amounts.js';
import { type Bill, grossOf, netOf, type ShippingOption } from '../pricing/bill.js';

export function optionView(
  { priceMinor, ...option }: ShippingOption,
  currency: string,
): OptionView {
  return { ...option, price: fromMinor(priceMinor, currency) };
}

function lineView(line: OrderLine, currency: string): LineView {
  return {
    variant: { id: line.variantId },
    variantId: line.variantId,
    name: line.name,
    sku: line.sku,
    quantity: line.quantity,
    unitPrice: fromMinor(line.unitPriceMinor, currency),
    discount: fromMinor(line.discountMinor, currency),
    tax: fromMinor(line.taxMinor, currency),
    total: fromMinor(netOf(line), currency),
    backordered: line.backordered ?? 0,
    leadTimeDays: line.leadTimeDays,
    refundedQuantity: line.refunded ?? 0,
  };
}

export function moneyOf<Parent extends { currency: string }>(
  minorOf: (parent: Parent) => number,
): (parent: Parent) => Money {
  return (parent) => fromMinor(minorOf(parent), parent.currency);
}

/** The fields that an order and a quote share. */
export const billFields = {
  lines: ({ lines, currency }: Bill<OrderLine>): LineView[] =>
    lines.map((line) => lineView(line, currency)),
  subtotal: moneyOf<Bill>(({ lines }) => sum(lines, grossOf)),
  discount: moneyOf<Bill>(({ lines }) => sum(lines, (line) => line.discountMinor)),
  shipping: moneyOf<Bill>(({ shipping }) => shipping?.priceMinor ?? 0),
  tax: moneyOf<Bill>(({ taxMinor }) => taxMinor),
  total: moneyOf<Bill>(({ totalMinor }) => totalMinor),
};
