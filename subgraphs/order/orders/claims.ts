import { couponRefusal } from '../pricing/discount.js';
import { Refusal } from '../support/refusal.js';

/** An order's share of a tally. It is stored with the order, so exactly this is given back. */
export interface Claim {
  kind: 'coupon' | 'customerCoupon' | 'sale' | 'guest';
  key: string;
  amount: number;
  /** Null is counted all the same, in case a limit is set later. */
  limit: number | null;
}

export function couponKey(coupon: { id: string }): string {
  return `coupon:${coupon.id}`;
}

const REFUSALS: Record<Claim['kind'], (limit: number) => Refusal> = {
  coupon: () => couponRefusal('COUPON_EXHAUSTED', 'This coupon has been used up.'),
  customerCoupon: () =>
    couponRefusal('COUPON_EXHAUSTED', 'You have used this coupon as often as it allows.'),
  sale: (limit) =>
    new Refusal('SALE_LIMIT_REACHED', `This sale allows ${limit} for each customer.`, [
      'input',
      'lines',
    ]),
  guest: (limit) =>
    new Refusal(
      'GUEST_LIMIT_REACHED',
      `Guests at one address may hold ${limit} unpaid units. Sign in, or pay for an earlier order.`,
      ['input', 'lines'],
    ),
};

/** Why the claims do not fit beside what is already used, or null when they do. */
export function overLimit(
  claims: readonly Claim[],
  used: ReadonlyMap<string, number>,
): Refusal | null {
  for (const { kind, key, amount, limit } of claims) {
    if (limit !== null && (used.get(key) ?? 0) + amount > limit) return REFUSALS[kind](limit);
  }
  return null;
}
