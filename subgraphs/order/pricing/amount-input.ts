import { type ZodType, z } from 'zod';
import { currencyDigits, toMinor } from '#schema/money';
import { MAX_AMOUNT_MINOR } from './amounts.js';

/** A decimal that is a whole number of the currency's minor units. */
export function amountIn(currency: string, leastMinor: 0 | 1 = 0): ZodType<string> {
  const fits = (amount: string): boolean => {
    const minor = toMinor(amount, currency);
    return minor !== null && minor >= leastMinor && minor <= MAX_AMOUNT_MINOR;
  };
  const least = leastMinor === 0 ? 'zero or more' : 'more than zero';
  const digits = currencyDigits(currency);
  return z.string().refine(fits, `must be ${least} ${currency}, with at most ${digits} decimals`);
}
