import type { Notes } from './notes.js';

const DAY_MS = 86_400_000;
const ISO_DATE =
  /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d?):(\d\d(?::\d\d)?)(?:\.\d+)?\s?(Z|[+-]\d\d:?\d\d)?)?$/;

/** A time with no zone is taken as UTC, and a last day lasts to its end. */
function instantMs(text: string, isEnd: boolean): number {
  const [, day, hour, rest, zone = 'Z'] = ISO_DATE.exec(text) ?? [];
  if (hour === undefined) return Date.parse(`${day}T00:00Z`) + (isEnd ? DAY_MS : 0);
  return Date.parse(`${day}T${hour.padStart(2, '0')}:${rest}${zone}`);
}

/** Whether a sale price applies today. Either end may be empty. */
export function saleIsOn(from: string, to: string, notes: Notes): boolean {
  const fromMs = from === '' ? -Infinity : instantMs(from, false);
  const toMs = to === '' ? Infinity : instantMs(to, true);
  if (Number.isNaN(fromMs) || Number.isNaN(toMs)) {
    notes.aboutRow('A sale price was left out, because its dates are not written as 2030-12-31');
    return false;
  }
  return fromMs <= Date.now() && Date.now() < toMs;
}
