import { split } from './words.js';

const MAX_NAMES = 2_000;
const MAX_VALUES = 200;
const MAX_VALUE_CHARS = 60;
const COMMA_OUTSIDE_BRACKETS = /,\s(?![^()]{0,100}\))/;

/**
 * 1C-Bitrix joins the values of a multiple property with `, `, which prose has too. A property
 * is a list when none of its values is a sentence and a joined part also occurs by itself.
 */
export class JoinedLists {
  readonly #seen = new Map<string, { alone: Set<string>; joined: Set<string> }>();
  readonly #verdicts = new Map<string, 'list' | 'prose'>();

  observe(name: string, text: string): void {
    if (text === '' || this.#verdicts.get(name) === 'prose') return;
    if (!this.#seen.has(name) && this.#seen.size >= MAX_NAMES) return;
    const seen = this.#seen.get(name) ?? { alone: new Set<string>(), joined: new Set<string>() };
    this.#seen.set(name, seen);
    const parts = split(text, COMMA_OUTSIDE_BRACKETS);
    const [own, other] = parts.length > 1 ? [seen.joined, seen.alone] : [seen.alone, seen.joined];
    for (const part of parts) {
      if (part.length > MAX_VALUE_CHARS || (parts.length > 1 && text.endsWith('.'))) {
        this.#verdicts.set(name, 'prose');
        return;
      }
      if (other.has(part)) this.#verdicts.set(name, 'list');
      if (own.size < MAX_VALUES) own.add(part);
    }
  }

  valuesOf(name: string, text: string): string[] {
    if (text === '') return [];
    return this.#verdicts.get(name) === 'list' ? split(text, COMMA_OUTSIDE_BRACKETS) : [text];
  }
}
