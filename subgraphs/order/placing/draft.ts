import type { Role } from '#platform/identity/actor';
import { all } from '#platform/maybe-promise';
import { fold } from '#schema/text';
import { unavailable } from '../orders/books.js';
import { type Claim, couponKey } from '../orders/claims.js';
import type { WantedLine } from '../orders/order-input.js';
import { MAX_AMOUNT_MINOR, roundToMinor, sum } from '../pricing/amounts.js';
import { type Bill, type BilledLine, billFor, type Destination, grossOf } from '../pricing/bill.js';
import { applyCoupon, couponRefusal } from '../pricing/discount.js';
import { invalid, Refusal } from '../support/refusal.js';
import type { Reference } from '../terms/reference.js';
import { type Coupon, type Offer, openSale, type SaleOffer } from '../terms/terms.js';

export interface Wish {
  lines: WantedLine[];
  couponCode?: string;
  shippingMethodId?: string | null;
}

/** A priced wish. Quoting shows it, and placing turns it into an order. */
export interface Draft {
  bill: Bill;
  coupon: Coupon | null;
  saleUnits: Map<string, { sale: SaleOffer; units: number }>;
  trackedUnits: number;
}

export interface Buyer {
  role: Role | 'anonymous';
  account: string;
  /** The tally that all guests at this buyer's address share. */
  guestClaim(): Pick<Claim, 'key' | 'limit'>;
}

export function unitPriceMinor(offer: Offer, currency: string, nowMs: number): number {
  const regularMinor = roundToMinor(offer.price, currency);
  const sale = openSale(offer.sales, nowMs);
  return sale ? Math.min(regularMinor, roundToMinor(sale.price, currency)) : regularMinor;
}

export async function draft(
  reference: Reference,
  wish: Wish,
  destination: Destination,
  nowMs: number,
): Promise<Draft | Refusal> {
  const [terms, coupon, ...offers] = await all([
    reference.terms(),
    wish.couponCode ? reference.coupons.get(fold(wish.couponCode)) : null,
    ...wish.lines.map(({ variantId }) => reference.offers.get(variantId)),
  ]);
  const lines: BilledLine[] = [];
  const saleUnits: Draft['saleUnits'] = new Map();
  let trackedUnits = 0;
  for (const [at, { variantId, quantity }] of wish.lines.entries()) {
    const offer = offers[at];
    if (!offer) return unavailable(variantId);
    const sale = openSale(offer.sales, nowMs);
    if (sale)
      saleUnits.set(sale.id, { sale, units: (saleUnits.get(sale.id)?.units ?? 0) + quantity });
    if (offer.tracked) trackedUnits += quantity;
    lines.push({
      variantId,
      name: offer.name,
      sku: offer.sku,
      quantity,
      unitPriceMinor: unitPriceMinor(offer, terms.currency, nowMs),
      discountMinor: 0,
      taxMinor: 0,
    });
  }
  if (sum(lines, grossOf) > MAX_AMOUNT_MINOR) return invalid('The total is too large.', 'lines');
  if (wish.couponCode && !coupon)
    return couponRefusal('COUPON_NOT_FOUND', 'There is no such coupon.');
  const discounted = coupon ? applyCoupon(coupon, lines, terms.currency, nowMs) : lines;
  if (discounted instanceof Refusal) return discounted;
  const bill = billFor(terms, discounted, destination, wish.shippingMethodId);
  return bill instanceof Refusal ? bill : { bill, coupon, saleUnits, trackedUnits };
}

/** A guest can start a new session at will, so a limit for each customer needs an account. */
export function claimsFor(
  { coupon, saleUnits, trackedUnits }: Draft,
  buyer: Buyer,
): Claim[] | Refusal {
  const shared: Claim[] = [];
  const personal: Claim[] = [];
  if (coupon) {
    const key = couponKey(coupon);
    const limit = coupon.maxUsesPerCustomer;
    shared.push({ kind: 'coupon', key, amount: 1, limit: coupon.maxUses });
    personal.push({ kind: 'customerCoupon', key: `${key}:${buyer.account}`, amount: 1, limit });
  }
  for (const { sale, units } of saleUnits.values()) {
    const key = `sale:${sale.id}:${buyer.account}`;
    personal.push({ kind: 'sale', key, amount: units, limit: sale.perCustomerLimit });
  }
  if (buyer.role !== 'guest' && buyer.role !== 'anonymous') return [...shared, ...personal];
  const limited = personal.find(({ limit }) => limit !== null);
  if (limited) {
    const [what, field] = limited.kind === 'sale' ? ['sale', 'lines'] : ['coupon', 'couponCode'];
    const message = `This ${what} has a limit for each customer. Sign in to use it.`;
    return new Refusal('SIGN_IN_REQUIRED', message, ['input', field]);
  }
  if (trackedUnits > 0) shared.push({ kind: 'guest', amount: trackedUnits, ...buyer.guestClaim() });
  return shared;
}
