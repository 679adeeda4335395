import { fold } from '../text.js';
import {
  expectedAfter,
  MAX_RULE_LENGTH,
  WANTS_ATTRIBUTE,
  WANTS_NUMBER,
  WANTS_TEXT,
} from './parse.js';

/** What an editor may offer at one place in an unfinished rule. */
export interface Cursor {
  /** The stretch that a choice replaces. */
  from: number;
  to: number;
  /** The folded part of it before the cursor, with no opening quote. */
  typed: string;
  keywords: string[];
  wants:
    | { kind: 'attribute' | 'section' }
    | { kind: 'value'; attributeId: string; text: boolean; number: boolean }
    | null;
}

// The parser stops at an unfinished name or text, so those are found by their rough shape.
const TOKEN =
  /`(?:``|[^`])*(`)?|"(?:\\.|[^"\\])*(")?|'[^']*(')?|[“”„«‘][^“”»’"]*([“”»’"])?|-?[\p{L}\p{N}\p{M}_.]+/gsu;
const QUOTE = /^[`"'“”„«‘]/;
const BETWEEN_NAME_AND_VALUE =
  /^(?:["'“”„«‘\d.-]|(?:not|in|between|and|contains|starts|ends|with|true|false)$)/i;

export function cursorAt(source: string, place: number): Cursor {
  const offset = Math.max(0, Math.min(place, source.length));
  const nothing = { from: offset, to: offset, typed: '', keywords: [], wants: null };
  if (source.length > MAX_RULE_LENGTH) return nothing;

  const tokens = [...source.matchAll(TOKEN)].filter((token) => token.index < offset);
  const last = tokens.at(-1);
  const end = last ? last.index + last[0].length : -1;
  const closed = last?.slice(1).some(Boolean) ?? false;
  const current = end > offset || (end === offset && !closed) ? tokens.pop() : undefined;
  const quoted = QUOTE.test(current?.[0] ?? '');
  const from = current?.index ?? offset;
  const typed = fold(source.slice(quoted ? from + 1 : from, offset));

  const expected = expectedAfter(source.slice(0, from));
  const keywords = expected.flatMap((name) => /^`(.+)`$/.exec(name)?.[1] ?? []);
  return {
    from,
    to: current && (closed || !quoted) ? end : offset,
    typed,
    keywords: quoted ? [] : keywords.filter((keyword) => keyword.startsWith(typed)),
    wants: wanted(
      expected,
      tokens.map((token) => token[0]),
    ),
  };
}

function wanted(expected: string[], earlier: string[]): Cursor['wants'] {
  if (expected.includes(WANTS_ATTRIBUTE)) return { kind: 'attribute' };
  const [text, number] = [expected.includes(WANTS_TEXT), expected.includes(WANTS_NUMBER)];
  if (!text && !number) return null;
  if (/^in section$/i.test(earlier.slice(-2).join(' '))) return { kind: 'section' };
  const name = earlier.findLast((token) => !BETWEEN_NAME_AND_VALUE.test(token)) ?? '';
  const attributeId = fold(name.replace(/^`|`$/g, '').replaceAll('``', '`'));
  return { kind: 'value', attributeId, text, number };
}
