import { ClientError } from '#platform/errors';
import { queryWords } from './words.js';

const MAX_SEARCH_LENGTH = 500;
const MAX_SEARCH_WORDS = 32;

export interface SearchWord {
  text: string;
  /** Whether it also finds the words that start with it. */
  prefix: boolean;
  /**
   * Edits allowed against a whole word, a swap of neighbours being one. They count only when no
   * product in the catalog has the word as typed, so that `black` never finds `block`.
   */
  typos: number;
}

/** A product must meet every clause: by having all the words of any one of its readings. */
export interface SearchQuery {
  clauses: SearchWord[][][];
}

/** From a phrase to the others that mean the same, each as its words joined by spaces. */
export type Synonyms = ReadonlyMap<string, readonly string[]>;

export const MAX_SYNONYM_WORDS = 6;

/** Trimmed, or refused for its length. */
export function searchable(text: string): string {
  if (text.length <= MAX_SEARCH_LENGTH) return text.trim();
  const message = `A search may have at most ${MAX_SEARCH_LENGTH} characters, not ${text.length}.`;
  throw new ClientError('BAD_USER_INPUT', message);
}

/** Null for blank text, which is no search. Text with no word in it finds nothing. */
export function parseSearch(text: string, synonyms: Synonyms): SearchQuery | null {
  if (searchable(text) === '') return null;
  const typed = queryWords(text)
    .slice(0, MAX_SEARCH_WORDS)
    .map((word, index, all) => typedWord(word, index === all.length - 1));
  if (typed.length === 0) return { clauses: [[]] };
  const clauses: SearchWord[][][] = [];
  while (typed.length > 0) clauses.push(takeClause(typed, synonyms));
  return { clauses };
}

/** Takes the longest phrase that has synonyms from the front, or else one word. */
function takeClause(typed: SearchWord[], synonyms: Synonyms): SearchWord[][] {
  for (let length = Math.min(typed.length, MAX_SYNONYM_WORDS); length > 0; length--) {
    const phrase = typed.slice(0, length).map((word) => word.text);
    const others = synonyms.get(phrase.join(' '));
    if (!others) continue;
    // A phrase that an admin listed is no slip of the hand.
    const asTyped = typed.splice(0, length).map((word) => ({ ...word, typos: 0 }));
    return [asTyped, ...others.map((other) => other.split(' ').map(listedWord))];
  }
  return [typed.splice(0, 1)];
}

function typedWord(text: string, last: boolean): SearchWord {
  // A number or a code that is one character off is another thing.
  const typos = /\p{N}/u.test(text) || text.length < 4 ? 0 : text.length < 8 ? 1 : 2;
  return { text, prefix: last || mayBeStem(text), typos };
}

function listedWord(text: string): SearchWord {
  return { text, prefix: mayBeStem(text), typos: 0 };
}

/** `lamp` should find `lamps`, but `5` not `50`, nor `a` half the catalog. */
function mayBeStem(word: string): boolean {
  return !/^[a-z]{1,2}$|\p{N}$/u.test(word);
}

/** A phrase that is in several groups means the same as the others of each. */
export function toSynonyms(groups: readonly (readonly string[])[]): Synonyms {
  const synonyms = new Map<string, string[]>();
  for (const group of groups) {
    const phrases = group.map((phrase) => queryWords(phrase).join(' '));
    for (const phrase of phrases) {
      const others = phrases.filter((other) => other !== phrase);
      synonyms.set(phrase, [...new Set([...(synonyms.get(phrase) ?? []), ...others])]);
    }
  }
  return synonyms;
}
