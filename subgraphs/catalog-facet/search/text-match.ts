import {
  type Bits,
  type Integers,
  intersect,
  lowestBit,
  setBit,
  unite,
  wordsFor,
} from '../facets/bits.js';
import { CHUNK_PRODUCTS, type Chunk } from '../facets/chunk.js';
import { type Postings, rowsOf } from '../facets/postings.js';
import { indexOf, withPrefix } from '../facets/string-table.js';
import type { SearchQuery, SearchWord } from './search-query.js';
import type { Vocabulary } from './vocabulary.js';

const CHUNK_WORDS = wordsFor(CHUNK_PRODUCTS);

// Each chunk has three sets of products, each within the one before: those that have a word,
// those that have it in their name, and those that have it there whole.
const [ANYWHERE, IN_NAME, WHOLE_IN_NAME] = [0, 1, 2];
const TIERS = 3;
/** More than a name's length can make up for. */
const POINT = 256;
const NO_ROWS = new Uint16Array(0);
const scores = new Float64Array(CHUNK_PRODUCTS);

const offsetOf = (chunk: number, tier: number) => (chunk * TIERS + tier) * CHUNK_PRODUCTS;

/** The products that a search finds, and how well. */
export class TextMatch {
  readonly #chunks: readonly Chunk[];
  readonly #vocabulary: Vocabulary;
  readonly #clauses: Bits[];
  readonly #found: Bits;

  constructor(chunks: readonly Chunk[], vocabulary: Vocabulary, query: SearchQuery) {
    this.#chunks = chunks;
    this.#vocabulary = vocabulary;
    this.#clauses = query.clauses.map((readings) =>
      readings
        .filter((reading) => reading.every((word) => word.typos > 0 || this.#isUsed(word)))
        .map((reading) => reading.map((word) => this.#findWord(word)).reduce(intersect))
        .reduce(unite, this.#emptySet()),
    );
    this.#found = this.#clauses.reduce(intersect, this.#emptySet().fill(-1));
  }

  /** Over one chunk's product rows. */
  products(chunk: number): Bits {
    const start = offsetOf(chunk, ANYWHERE) >>> 5;
    return this.#found.subarray(start, start + CHUNK_WORDS);
  }

  /**
   * By product row, until the next call. Words in the name count most, and whole ones more. Of
   * equals, the shorter name is the closer.
   */
  scores(chunk: number): Float64Array {
    const { starts } = this.#chunks[chunk]!.rows.names;
    const found = this.products(chunk);
    for (let index = 0; index < CHUNK_WORDS; index++) {
      for (let rest = found[index]!; rest !== 0; rest &= rest - 1) {
        const row = (index << 5) | lowestBit(rest);
        scores[row] = POINT - Math.min(starts[row + 1]! - starts[row]!, POINT - 1);
      }
    }
    for (const clause of this.#clauses) {
      award(2 * POINT, found, clause, offsetOf(chunk, IN_NAME));
      award(POINT, found, clause, offsetOf(chunk, WHOLE_IN_NAME));
    }
    return scores;
  }

  #isUsed({ text, prefix }: SearchWord): boolean {
    const has = (postings: Postings) => entriesOf(postings, text, prefix).length > 0;
    return this.#chunks.some(({ nameWords, detailWords }) => has(nameWords) || has(detailWords));
  }

  #findWord(word: SearchWord): Bits {
    const { text, prefix, typos } = word;
    const bits = this.#emptySet();
    if (typos === 0 || this.#isUsed(word)) return this.#add(text, prefix, bits);
    for (const { nameWords, detailWords } of this.#chunks) {
      this.#vocabulary.learn(nameWords);
      this.#vocabulary.learn(detailWords);
    }
    for (const meant of this.#vocabulary.near(text, typos)) this.#add(meant, false, bits);
    return bits;
  }

  #add(word: string, prefix: boolean, bits: Bits): Bits {
    this.#chunks.forEach(({ nameWords, detailWords }, chunk) => {
      const inName = entriesOf(nameWords, word, prefix);
      mark(entriesOf(detailWords, word, prefix), bits, offsetOf(chunk, ANYWHERE));
      if (inName.length === 0) return;
      mark(inName, bits, offsetOf(chunk, ANYWHERE));
      mark(inName, bits, offsetOf(chunk, IN_NAME));
      mark(entriesOf(nameWords, word, false), bits, offsetOf(chunk, WHOLE_IN_NAME));
    });
    return bits;
  }

  #emptySet(): Bits {
    return new Int32Array(this.#chunks.length * TIERS * CHUNK_WORDS);
  }
}

function award(points: number, found: Bits, clause: Bits, offset: number): void {
  for (let index = 0; index < CHUNK_WORDS; index++) {
    for (let rest = found[index]! & clause[(offset >>> 5) + index]!; rest !== 0; rest &= rest - 1) {
      scores[(index << 5) | lowestBit(rest)]! += points;
    }
  }
}

/** The rows that have a word, some perhaps more than once. */
function entriesOf(postings: Postings, word: string, prefix: boolean): Integers {
  if (prefix) return rowsOf(postings, ...withPrefix(postings.terms, word));
  const term = indexOf(postings.terms, word);
  return term < 0 ? NO_ROWS : rowsOf(postings, term);
}

function mark(rows: Integers, bits: Bits, offset: number): void {
  for (let i = 0; i < rows.length; i++) setBit(bits, offset + rows[i]!);
}
