import { quoted, RowProblem } from '../draft.js';

const ISO_CODES = new Set(Intl.supportedValuesOf('currency'));

const SIGNS_BY_CODE = {
  RUB: 'rur ₽ руб р рубль рублей 643 810',
  EUR: '€ euro euros евро 978',
  USD: 'us$ 840',
  GBP: '£',
  INR: '₹',
  UAH: '₴ грн 980',
  KZT: '₸ тг тенге 398',
  BYN: 'белруб 933',
  PLN: 'zł zl',
  CZK: 'kč',
  HUF: 'ft',
  RON: 'lei',
  BGN: 'лв',
  TRY: '₺ tl',
  ILS: '₪',
  KRW: '₩ 원',
  VND: '₫',
  THB: '฿',
  PHP: '₱',
  NGN: '₦',
  IDR: 'rp',
  MYR: 'rm',
  BRL: 'r$',
  CAD: 'c$ ca$',
  AUD: 'a$ au$',
  NZD: 'nz$',
  HKD: 'hk$',
  SGD: 's$',
  MXN: 'mx$',
  CHF: 'fr sfr',
  SAR: 'sr',
  JPY: '円',
  CNY: '元 rmb',
};
const CODE_BY_SIGN = new Map(
  Object.entries(SIGNS_BY_CODE).flatMap(([code, signs]) =>
    signs.split(' ').map((sign) => [sign, code] as const),
  ),
);

const SHARED_SIGNS = new Map<string, { usual?: string; codes: string }>([
  ['$', { usual: 'USD', codes: 'USD CAD AUD NZD MXN ARS CLP COP SGD HKD TWD UYU BRL' }],
  ['¥', { codes: 'JPY CNY' }],
  ['kr', { codes: 'SEK NOK DKK ISK' }],
  ['rs', { usual: 'INR', codes: 'INR PKR LKR NPR' }],
]);

/** The ISO code for a code or sign, or undefined when it is neither. */
export function findCurrency(written: string, expected?: string): string | undefined {
  const sign = written.normalize('NFKC').toLowerCase().replace(/[.\s]/g, '');
  const shared = SHARED_SIGNS.get(sign);
  if (!shared) {
    const code = sign.toUpperCase();
    return CODE_BY_SIGN.get(sign) ?? (ISO_CODES.has(code) ? code : undefined);
  }
  if (expected && shared.codes.includes(expected)) return expected;
  if (shared.usual) return shared.usual;
  throw new RowProblem(`${quoted(written)} could be any of ${shared.codes}. Pass --currency.`);
}

export function currencyOf(written: string, expected?: string): string {
  const code = findCurrency(written, expected);
  if (!code) throw new RowProblem(`${quoted(written)} is not a known currency.`);
  return code;
}

/** The currency in a heading such as `Price (EUR)` or `Цена, руб.`. */
export function currencyInHeading(heading: string): string | undefined {
  const last = /[\s,(_[]([^\s,(_[\])]+)[\])]?$/.exec(heading.slice(-20))?.[1];
  if (last === undefined || /^\d|^all$/i.test(last)) return undefined;
  return SHARED_SIGNS.has(last) || findCurrency(last, 'SEK') ? last : undefined;
}
