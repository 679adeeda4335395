import type { Postings } from '../facets/postings.js';
import { stringsOf } from '../facets/string-table.js';

const MAX_CORRECTIONS = 50;

/** Every word seen in the catalog, for correcting typos. One that has since left does no harm. */
export class Vocabulary {
  readonly #read = new WeakSet<Postings>();
  readonly #known = new Set<string>();
  readonly #byLength: { words: string[]; letters: number[] }[] = [];

  learn(postings: Postings): void {
    if (this.#read.has(postings)) return;
    this.#read.add(postings);
    for (const word of stringsOf(postings.terms)) {
      if (this.#known.has(word) || /\p{N}/u.test(word)) continue;
      // A copy, because a slice would keep its whole table alive.
      const copy = [...word].join('');
      this.#known.add(copy);
      const group = this.#byLength[word.length] ?? { words: [], letters: [] };
      this.#byLength[word.length] = group;
      group.words.push(copy);
      group.letters.push(lettersOf(word));
    }
  }

  /** The words within so many edits, the nearest first. */
  near(typed: string, maxEdits: number): string[] {
    const letters = lettersOf(typed);
    const found: { word: string; edits: number }[] = [];
    for (let length = typed.length - maxEdits; length <= typed.length + maxEdits; length++) {
      const group = this.#byLength[length];
      group?.letters.forEach((other, index) => {
        // An edit brings in one letter at most, and takes one away at most.
        if (hasMoreBits(letters & ~other, maxEdits) || hasMoreBits(other & ~letters, maxEdits)) {
          return;
        }
        const word = group.words[index]!;
        const edits = editDistance(typed, word);
        if (edits <= maxEdits) found.push({ word, edits });
      });
    }
    found.sort((a, b) => a.edits - b.edits || (a.word < b.word ? -1 : 1));
    return found.slice(0, MAX_CORRECTIONS).map(({ word }) => word);
  }
}

function lettersOf(word: string): number {
  let letters = 0;
  for (let i = 0; i < word.length; i++) letters |= 1 << (word.charCodeAt(i) % 30);
  return letters;
}

function hasMoreBits(bits: number, count: number): boolean {
  let rest = bits;
  for (let i = 0; i < count; i++) rest &= rest - 1;
  return rest !== 0;
}

/** Levenshtein's distance, except that a swap of neighbours, the commonest slip, is one edit. */
function editDistance(a: string, b: string): number {
  let twoBack: number[] = [];
  let previous = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      const replace = previous[j - 1]! + (a[i - 1] === b[j - 1] ? 0 : 1);
      const swapped = i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1];
      const swap = swapped ? twoBack[j - 2]! + 1 : replace;
      row.push(Math.min(previous[j]! + 1, row[j - 1]! + 1, replace, swap));
    }
    [twoBack, previous] = [previous, row];
  }
  return previous[b.length]!;
}
