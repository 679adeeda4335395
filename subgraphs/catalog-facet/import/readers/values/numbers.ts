import { canonicalDecimal } from '#schema/money';
import type { DecimalMark } from '../source.js';

/** A number as people write it, with whatever stands before and after. */
export interface WrittenNumber {
  before: string;
  after: string;
  /** Its decimal value when the decimal mark is a point, or null when it cannot be. */
  withPoint: string | null;
  withComma: string | null;
}

const MAX_LENGTH = 64;
const PARTS =
  /^([-−+]?)([^\d,−+-]*?)\s*([-−+]?)([.,]?\d(?:[\d.,'’\s]*\d)?)(?:[.,][-–—]{1,2})?\s*(\D*|\D+[23])$/;
// Groups of three, or the Indian groups of two that end in one of three.
const WITH_POINT = /^(?:\d*|[1-9]\d{0,2}(?:[,'’\s]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d+)?$/;
const WITH_COMMA = /^(?:\d*|[1-9]\d{0,2}(?:[.'’\s]\d{3})+)(?:,\d+)?$/;
/** With a fraction and a signed exponent, unlike a code such as `5E10`. */
const EXPONENT = /^-?\d[.,]\d+e[+-]\d\d?$/i;
const FULL_WIDTH = /[０-９]/;
const WHOLE = /^[1-9]\d{0,14}$/;
const CENTS = /^\d{1,12}\.\d\d?$/;

export function parseNumber(text: string): WrittenNumber | null {
  if (WHOLE.test(text)) return { before: '', after: '', withPoint: text, withComma: text };
  if (text.length > MAX_LENGTH) return null;
  if (CENTS.test(text))
    return { before: '', after: '', withPoint: canonicalDecimal(text), withComma: null };
  if (EXPONENT.test(text)) {
    const decimal = canonicalDecimal(Number(text.replace(',', '.')));
    return decimal === null
      ? null
      : { before: '', after: '', withPoint: decimal, withComma: decimal };
  }
  const parts = PARTS.exec(FULL_WIDTH.test(text) ? text.normalize('NFKC') : text);
  if (!parts) return null;
  const [, outerSign, lead = '', innerSign, written = '', after = ''] = parts;
  // In `Rs.499` the point belongs to the abbreviation.
  const abbreviated = written.startsWith('.') && /\p{L}$/u.test(lead);
  const digits = abbreviated ? written.slice(1) : written;
  const sign = /[-−]/.test(`${outerSign}${innerSign}`) ? '-' : '';
  const withPoint = WITH_POINT.test(digits)
    ? canonicalDecimal(sign + digits.replace(/[^\d.]/g, ''))
    : null;
  const withComma = WITH_COMMA.test(digits)
    ? canonicalDecimal(sign + digits.replace(/[^\d,]/g, '').replace(',', '.'))
    : null;
  if (withPoint === null && withComma === null) return null;
  return { before: lead.trim(), after, withPoint, withComma };
}

function isAmbiguous({ withPoint, withComma }: WrittenNumber): boolean {
  return withPoint !== null && withComma !== null && withPoint !== withComma;
}

/** Null when the number can be read two ways and the mark is unknown. */
export function decimalOf(number: WrittenNumber, mark: DecimalMark | undefined): string | null {
  if (!isAmbiguous(number)) return number.withPoint ?? number.withComma;
  if (mark === undefined) return null;
  return mark === '.' ? number.withPoint : number.withComma;
}

/** What the values of one column show of its decimal mark. */
export class NumberColumn {
  numbers = 0;
  others = 0;
  /** The first value that could be read two ways. */
  doubt: { text: string; line: number } | undefined;
  readonly marks = new Set<DecimalMark>();

  observe(number: WrittenNumber | null, text: string, line: number): void {
    if (!number) {
      this.others++;
      return;
    }
    this.numbers++;
    if (number.withComma === null) this.marks.add('.');
    else if (number.withPoint === null) this.marks.add(',');
    else if (isAmbiguous(number)) this.doubt ??= { text, line };
  }
}

/** The decimal mark, when all that the columns show agrees. */
export function agreedMark(columns: Iterable<NumberColumn>): DecimalMark | undefined {
  const marks = new Set([...columns].flatMap((column) => [...column.marks]));
  return marks.size === 1 ? [...marks][0] : undefined;
}
