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
  for (let at = 0; at < typed.length; at += clauses.at(-1)?.[0]?.length ?? 1) {
    clauses.push(withSynonyms(typed.slice(at), synonyms) ?? withOtherSpacing(typed, at));
  }
  return { clauses };
}

/** The longest phrase at the front that has synonyms, as typed and then as each of those. */
function withSynonyms(typed: SearchWord[], synonyms: Synonyms): SearchWord[][] | null {
  for (let length = Math.min(typed.length, MAX_SYNONYM_WORDS); length > 0; length--) {
    const phrase = typed.slice(0, length);
    const others = synonyms.get(phrase.map((word) => word.text).join(' '));
    if (!others) continue;
    // A phrase that an admin listed is no slip of the hand.
    const asTyped = phrase.map((word) => ({ ...word, typos: 0 }));
    return [asTyped, ...others.map((other) => other.split(' ').map(listedWord))];
  }
  return null;
}

/** One word, then joined to each neighbour (`otter box`), then parted from its number (`64gb`). */
function withOtherSpacing(typed: SearchWord[], at: number): SearchWord[][] {
  const word = typed[at]!;
  const joined = [at - 1, at].flatMap((first) => {
    const [left, right] = [typed[first]?.text, typed[first + 1]?.text];
    const mayJoin = left && right && !(/\p{N}$/u.test(left) && /^\p{N}/u.test(right));
    return mayJoin && queryWords(left + right).length === 1 ? left + right : [];
  });
  const parts = /^(\p{N}+)(\p{L}{2,})$|^(\p{L}{2,})(\p{N}+)$/u.exec(word.text)?.slice(1);
  return [
    [word],
    ...joined.map((text) => [{ text, prefix: false, typos: 0 }]),
    ...(parts ? [parts.filter(Boolean).map(listedWord)] : []),
  ];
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
