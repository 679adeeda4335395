const SPACE = 0x20;
/** A small integer is the cheapest key that a Map can have. */
const HASH_MASK = 2 ** 30 - 1;

interface Token {
  readonly text: string;
  readonly terms: readonly number[];
}

/**
 * Remembers the terms of what stands between spaces. Descriptions repeat a few thousand such tokens,
 * and finding one by a hash of its place in the text spares cutting it out, folding and splitting it.
 */
export class TokenCache {
  readonly #tokens = new Map<number, Token>();
  readonly #termsOf: (token: string) => readonly number[];

  constructor(termsOf: (token: string) => readonly number[]) {
    this.#termsOf = termsOf;
  }

  forEachTerm(text: string, visit: (term: number) => void): void {
    for (let start = 0, end = 0; start < text.length; start = ++end) {
      let hash = 0;
      for (; end < text.length && text.charCodeAt(end) !== SPACE; end++) {
        hash = (Math.imul(hash, 0x01000193) + text.charCodeAt(end)) & HASH_MASK;
      }
      let token = this.#tokens.get(hash);
      if (!token || !standsAt(text, start, end, token.text)) {
        const fresh = text.slice(start, end);
        token = { text: fresh, terms: this.#termsOf(fresh) };
        this.#tokens.set(hash, token);
      }
      for (let at = 0; at < token.terms.length; at++) visit(token.terms[at]!);
    }
  }
}

function standsAt(text: string, start: number, end: number, token: string): boolean {
  return token.length === end - start && text.startsWith(token, start);
}
