import { Refusal } from '../support/refusal.js';
import type { Coupon } from '../terms/terms.js';
import { apportion, percentOf, roundToMinor, showAmount, sum } from './amounts.js';
import { type BilledLine, grossOf } from './bill.js';

export function couponRefusal(code: string, message: string): Refusal {
  return new Refusal(code, message, ['input', 'couponCode']);
}

/** The discount is rounded once, on the subtotal, then shared among the lines. */
export function applyCoupon(
  coupon: Coupon,
  lines: BilledLine[],
  currency: string,
  nowMs: number,
): BilledLine[] | Refusal {
  if (coupon.startsAt && nowMs < coupon.startsAt.getTime()) {
    return couponRefusal('COUPON_NOT_STARTED', 'This coupon does not work yet.');
  }
  if (coupon.endsAt && nowMs >= coupon.endsAt.getTime()) {
    return couponRefusal('COUPON_EXPIRED', 'This coupon has expired.');
  }
  const subtotalMinor = sum(lines, grossOf);
  const leastMinor = roundToMinor(coupon.minTotal ?? '0', currency);
  if (subtotalMinor < leastMinor) {
    const message = `This coupon needs a subtotal of ${showAmount(leastMinor, currency)}.`;
    return couponRefusal('COUPON_MINIMUM_NOT_MET', message);
  }
  const discountMinor = coupon.percentOff
    ? percentOf(subtotalMinor, coupon.percentOff)
    : Math.min(subtotalMinor, roundToMinor(coupon.amountOff ?? '0', currency));
  const shares = apportion(discountMinor, lines.map(grossOf));
  return lines.map((line, at) => ({ ...line, discountMinor: shares[at] ?? 0 }));
}
