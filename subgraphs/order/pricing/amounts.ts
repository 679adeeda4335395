import { currencyDigits, fromMinor, toMinor } from '#schema/money';

/** Low enough that sums of amounts stay exact. */
export const MAX_AMOUNT_MINOR = 10 ** 14;

const PERCENT_DIGITS = 4;
const WHOLE = 100n * 10n ** BigInt(PERCENT_DIGITS);

export function sum<Item>(items: readonly Item[], amountOf: (item: Item) => number): number {
  let total = 0;
  for (const item of items) total += amountOf(item);
  return total;
}

function divideHalfUp(dividend: bigint, divisor: bigint): bigint {
  return (2n * dividend + divisor) / (2n * divisor);
}

function scaled(decimal: string, digits: number): bigint {
  const [whole = '', fraction = ''] = decimal.split('.');
  const shifted = BigInt(whole + fraction) * 10n ** BigInt(digits);
  return divideHalfUp(shifted, 10n ** BigInt(fraction.length));
}

/** Rounds half up when the decimal is finer than the currency. */
export function roundToMinor(decimal: string, currency: string): number {
  return toMinor(decimal, currency) ?? Number(scaled(decimal, currencyDigits(currency)));
}

export function percentOf(amountMinor: number, percent: string): number {
  return Number(divideHalfUp(BigInt(amountMinor) * scaled(percent, PERCENT_DIGITS), WHOLE));
}

/** The part of a gross amount that is tax at this rate. */
export function taxWithin(grossMinor: number, percent: string): number {
  const rate = scaled(percent, PERCENT_DIGITS);
  return Number(divideHalfUp(BigInt(grossMinor) * rate, WHOLE + rate));
}

/** Splits an amount by weight. The parts add up exactly; odd units go to the largest remainders. */
export function apportion(amountMinor: number, weights: readonly number[]): number[] {
  if (amountMinor === 0) return weights.map(() => 0);
  const whole = BigInt(sum(weights, (weight) => weight));
  const shares = weights.map((weight) => {
    const exact = BigInt(amountMinor) * BigInt(weight);
    return { part: Number(exact / whole), remainder: Number(exact % whole) };
  });
  const odd = amountMinor - sum(shares, ({ part }) => part);
  for (const share of shares.toSorted((a, b) => b.remainder - a.remainder).slice(0, odd)) {
    share.part++;
  }
  return shares.map(({ part }) => part);
}

/** What the first `units` of `quantity` cost, so that unit by unit they add up to the whole. */
export function costOfUnits(amountMinor: number, units: number, quantity: number): number {
  return Number((BigInt(amountMinor) * BigInt(units)) / BigInt(quantity));
}

export function showAmount(amountMinor: number, currency: string): string {
  return `${fromMinor(amountMinor, currency).amount} ${currency}`;
}
