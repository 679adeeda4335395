import { fold, NOT_ASCII } from '#schema/text';

const MAX_WORD_LENGTH = 40;
const SORTED_LENGTH = 200;
const ASCII_WORD = /[a-z0-9]+/g;
// Accents, Hebrew points and Arabic vowel signs, which people leave out as they type. The marks
// of Indic scripts and of kana make other letters, so they stay.
const OPTIONAL_MARKS = /[\u0300-\u036f]|[\u0591-\u05bd]|[\u05c1\u05c2]|[\u064b-\u065f]|\u0640/g;
const PLAIN_LETTERS: Record<string, string> = { ø: 'o', ł: 'l', đ: 'd', æ: 'ae', œ: 'oe' };
const UNSPACED = String.raw`\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー\p{sc=Hangul}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}`;
const RUN = new RegExp(String.raw`([${UNSPACED}]+)|(?:(?![${UNSPACED}])[\p{L}\p{N}\p{M}])+`, 'gu');

/** Folded, and without accents. */
export function plain(text: string): string {
  if (!NOT_ASCII.test(text)) return text.trim().toLowerCase();
  return fold(text)
    .normalize('NFD')
    .replace(OPTIONAL_MARKS, '')
    .replace(/[øłđæœ]/g, (letter) => PLAIN_LETTERS[letter] ?? letter)
    .normalize('NFC');
}

/** What the NAME order compares, by code unit. */
export function sortName(name: string): string {
  return plain(name).slice(0, SORTED_LENGTH);
}

/** True for a folded name that is its own `sortName`. */
export function isPlain(folded: string): boolean {
  return folded.length <= SORTED_LENGTH && !NOT_ASCII.test(folded);
}

/**
 * The terms under which a text is found. Scripts that do not set words apart give overlapping
 * pairs of characters, and the last one alone, so that any part of a run can be found.
 */
export function words(text: string): string[] {
  return split(text, true);
}

/** The terms that a query must find. A run's last character is already in its last pair. */
export function queryWords(text: string): string[] {
  return split(text, false);
}

function split(text: string, withTails: boolean): string[] {
  const simple = plain(text);
  if (!NOT_ASCII.test(simple)) return simple.match(ASCII_WORD)?.map(shorten) ?? [];
  return [...simple.matchAll(RUN)].flatMap(([run, unspaced]) => {
    if (!unspaced) return shorten(run);
    const pairs = [...run].map((character, index, all) => character + (all[index + 1] ?? ''));
    return withTails || pairs.length === 1 ? pairs : pairs.slice(0, -1);
  });
}

function shorten(word: string): string {
  return word.length > MAX_WORD_LENGTH ? [...word].slice(0, MAX_WORD_LENGTH).join('') : word;
}
