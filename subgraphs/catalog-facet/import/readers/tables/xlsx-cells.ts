import { yesOrNo } from '../values/words.js';
import type { XmlElement } from '../xml/element.js';
import type { Cell } from './row.js';

/** The number formats that change what a cell means. */
export type CellStyle =
  | { kind: 'date'; epochMs: number }
  | { kind: 'padded'; digits: number }
  | { kind: 'percent' }
  | undefined;

const DAY_MS = 86_400_000;
/** ECMA-376 part 1, 18.8.30: formats that a workbook uses without defining them. */
const BUILT_IN_FORMATS: Record<string, string> = {
  9: '%',
  10: '%',
  14: 'y',
  15: 'y',
  16: 'd',
  17: 'y',
  22: 'y',
};

export function cellStyles(styles: XmlElement[], book: XmlElement[]): CellStyle[] {
  const within = (name: string): XmlElement[] =>
    styles.find((item) => item.name === name)?.children ?? [];
  const codes = new Map(
    within('numfmts').map((format) => [
      format.attribute('numfmtid'),
      format.attribute('formatcode'),
    ]),
  );
  const from1904 = book.some((item) => yesOrNo(item.attribute('date1904')));
  const epochMs = from1904 ? Date.UTC(1904, 0, 1) : Date.UTC(1899, 11, 30);
  return within('cellxfs').map((style) => {
    const id = style.attribute('numfmtid');
    const code = (codes.get(id) ?? BUILT_IN_FORMATS[Number(id)] ?? '').slice(0, 255);
    const symbols = code.replace(/"[^"]*"|\[[^\]]*\]|[\\_*]./g, '');
    if (/[dy]/i.test(symbols)) return { kind: 'date', epochMs };
    if (/^00+$/.test(symbols)) return { kind: 'padded', digits: symbols.length };
    return symbols.includes('%') ? { kind: 'percent' } : undefined;
  });
}

export function styledNumber(value: string, style: CellStyle): Cell {
  if (/^\d{16,}$/.test(value)) return value;
  // A spreadsheet shows 15 digits, and stores 19.99 as 19.989999999999998.
  const shown = (number: number): number => Number(number.toPrecision(15));
  const number = shown(Number(value));
  if (!Number.isFinite(number)) return value;
  if (style?.kind === 'percent') return `${shown(number * 100)}%`;
  if (style?.kind === 'padded') return String(number).padStart(style.digits, '0');
  if (style?.kind !== 'date') return number >= 1e15 ? number.toExponential() : number;
  const date = new Date(style.epochMs + Math.round((number * DAY_MS) / 1000) * 1000);
  return date.toJSON()?.replace(/T00:00:00.000Z|.000Z/, '') ?? number;
}

/** Text may come in runs of different fonts, and writes control characters as `_x000D_`. */
export function richText(item: XmlElement | undefined): string {
  if (!item) return '';
  return [item, ...item.all('r')]
    .map((run) => run.first('t')?.rawText ?? '')
    .join('')
    .replace(/_x([\dA-F]{4})_/g, (_, code: string) =>
      String.fromCharCode(Number.parseInt(code, 16)),
    )
    .replaceAll('\r\n', '\n')
    .trim();
}
