import { oneLine } from '../sources/values.js';

export const MAX_SEARCH_CHARACTERS = 200;
export const SEARCH_TOO_LONG = `\`text\` can have up to ${MAX_SEARCH_CHARACTERS} characters.`;

/** The text as sources receive it. */
export function searchText(typed: string): string {
  return oneLine(typed, MAX_SEARCH_CHARACTERS);
}

/** Searches that differ only in case, spacing or Unicode form are one search. */
export function searchKey(typed: string): string {
  return searchText(typed).normalize('NFC').toLowerCase();
}
