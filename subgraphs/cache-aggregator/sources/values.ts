/** Turns whatever an upstream sent into values that are safe to store and show, or into null. */

import { Parser } from 'htmlparser2';
import { canonicalDecimal, type Money, money } from '#schema/money';

const MAX_HTML_CHARACTERS = 20_000;
const MAX_LINK_CHARACTERS = 2000;
const HIDDEN_TAGS = new Set(['script', 'style', 'template', 'noscript', 'iframe', 'svg']);
const INLINE_TAGS = new Set('a b i u s em strong span mark small sub sup font code'.split(' '));

/** One line without control characters or half characters, which PostgreSQL would refuse. */
export function oneLine(text: string, maxCharacters: number): string {
  const line = text.replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ').trim();
  if (line.length <= maxCharacters) return line;
  return line.slice(0, maxCharacters).replace(/[ \p{Cs}]+$/u, '');
}

export function scalarText(value: unknown): string {
  return typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';
}

export function plainText(value: unknown, maxCharacters: number): string | null {
  const html = scalarText(value).slice(0, MAX_HTML_CHARACTERS);
  return oneLine(/[<&]/.test(html) ? visibleText(html) : html, maxCharacters) || null;
}

function visibleText(html: string): string {
  let text = '';
  let hiddenDepth = 0;
  const crossTag = (name: string, step: number) => {
    if (HIDDEN_TAGS.has(name)) hiddenDepth += step;
    if (!INLINE_TAGS.has(name)) text += ' ';
  };
  new Parser({
    onopentagname: (name) => crossTag(name, 1),
    onclosetag: (name) => crossTag(name, -1),
    ontext: (part) => {
      if (hiddenDepth === 0) text += part;
    },
  }).end(html);
  return text;
}

export function webLink(value: unknown, base?: string): string | null {
  const text = scalarText(value);
  if (text === '' || text.length > MAX_LINK_CHARACTERS || !URL.canParse(text, base)) return null;
  const url = new URL(text, base);
  return /^https?:$/.test(url.protocol) && !url.username && !url.password ? url.href : null;
}

export function barcode(value: unknown): string | null {
  const digits = scalarText(value).replace(/[ -]/g, '');
  return /^\d{8,14}$/.test(digits) && /[1-9]/.test(digits) ? digits : null;
}

export function year(value: unknown): number | null {
  const match = /^[12]\d{3}(?!\d)/.exec(scalarText(value));
  return match && Number(match[0]);
}

/** Sites send zero for what nobody has rated. */
export function rating(value: unknown, scale: number): number | null {
  const number = Number(scalarText(value));
  return number > 0 && number <= scale ? number : null;
}

/** `scale` is how many of the amount's last digits lie after the point. */
export function price(value: unknown, scale: unknown, currency: unknown): Money | null {
  const code = scalarText(currency).toUpperCase();
  const places = Number(scalarText(scale));
  let amount = canonicalDecimal(scalarText(value));
  if (amount === null || amount.startsWith('-') || !/^[A-Z]{3}$/.test(code)) return null;
  if (!Number.isInteger(places) || places < 0 || places > 18) return null;
  if (places > 0) {
    const digits = amount.padStart(places, '0');
    amount = canonicalDecimal(`${digits.slice(0, -places)}.${digits.slice(-places)}`);
  }
  return amount === null ? null : money(amount, code);
}
