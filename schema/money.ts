/** Exact conversions between decimal text and integer minor units. No amount passes through a float. */

export interface Money {
  amount: string;
  currency: string;
}

export const DEFAULT_CURRENCY = 'USD';

const DECIMAL = /^([+-]?)(\d{0,30})(?:\.(\d{1,30}))?$/;
const digitsByCurrency = new Map<string, number>();

// ISO 4217 gives these minor units, which Intl leaves out because shops rarely show them.
const ISO_DIGITS: Record<string, number> = {
  ...Object.fromEntries(
    'AFN ALL COP HUF IDR IRR KPW LAK LBP MGA MMK PKR RSD SOS SYP YER'.split(' ').map((c) => [c, 2]),
  ),
  IQD: 3,
};

/** Digits after the point: 2 for USD, 0 for JPY, 3 for KWD. */
export function currencyDigits(currency: string): number {
  let digits = digitsByCurrency.get(currency);
  if (digits === undefined) {
    const format = new Intl.NumberFormat('en', { style: 'currency', currency });
    digits = ISO_DIGITS[currency] ?? format.resolvedOptions().maximumFractionDigits ?? 2;
    digitsByCurrency.set(currency, digits);
  }
  return digits;
}

/** A decimal with no plus sign and no needless zeros, or null when the input is not a decimal. */
export function canonicalDecimal(input: string | number): string | null {
  const [, sign, whole = '', fraction = ''] = DECIMAL.exec(plainText(input)) ?? [];
  if (whole === '' && fraction === '') return null;
  const tail = fraction.replace(/0+$/, '');
  const digits = `${whole.replace(/^0+/, '') || '0'}${tail && `.${tail}`}`;
  return sign === '-' && digits !== '0' ? `-${digits}` : digits;
}

function plainText(input: string | number): string {
  if (typeof input === 'string') return input.trim();
  const text = String(input);
  if (!text.includes('e')) return text;
  return input.toLocaleString('en', { useGrouping: false, maximumFractionDigits: 20 });
}

/** Null when the amount is finer than the currency's minor unit, or too large to count exactly. */
export function toMinor(amount: string, currency: string): number | null {
  const digits = currencyDigits(currency);
  const [whole, fraction = ''] = canonicalDecimal(amount)?.split('.') ?? [];
  if (whole === undefined || fraction.length > digits) return null;
  const minor = Number(whole + fraction.padEnd(digits, '0'));
  return Number.isSafeInteger(minor) ? minor : null;
}

export function fromMinor(amountMinor: number, currency: string): Money {
  const digits = currencyDigits(currency);
  const text = String(Math.abs(amountMinor)).padStart(digits + 1, '0');
  const amount = digits === 0 ? text : `${text.slice(0, -digits)}.${text.slice(-digits)}`;
  return { amount: amountMinor < 0 ? `-${amount}` : amount, currency };
}

/** Pads a plain decimal to the currency's digits: `129.9` becomes `129.90`. */
export function money(amount: string, currency: string): Money {
  const point = amount.indexOf('.');
  const missing = currencyDigits(currency) - (point < 0 ? 0 : amount.length - point - 1);
  if (missing <= 0) return { amount, currency };
  return { amount: `${amount}${point < 0 ? '.' : ''}${'0'.repeat(missing)}`, currency };
}
