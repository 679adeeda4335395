import { Memo } from '#platform/memo';
import { integers } from '../facets/bits.js';
import { attributeTerm } from '../facets/chunk.js';
import type { Postings } from '../facets/postings.js';
import { stringTable } from '../facets/string-table.js';
import { words } from '../search/words.js';
import type { IndexedAttributes, IndexedValue } from './indexed-product.js';
import { TokenCache } from './token-cache.js';

/** Takes the terms of one row after another. They are kept as numbers, out of the collector's way. */
export class PostingsBuilder {
  readonly #numbers = new Map<string, number>();
  readonly #termsOf = (text: string): number[] => words(text).map((word) => this.#numberOf(word));
  /** By identity, which spares joining and hashing a term for every row. */
  readonly #values = new Map<IndexedValue, number>();
  readonly #labels = new Memo(this.#termsOf);
  readonly #tokens = new TokenCache(this.#termsOf);
  /** By term: the last row that had it, and how many have. */
  readonly #lastRows: number[] = [];
  readonly #uses: number[] = [];
  readonly #rowStarts = [0];
  #entries = new Int32Array(256);
  #size = 0;

  addRow(terms: readonly string[]): void {
    for (const term of terms) this.#add(this.#numberOf(term));
    this.#rowStarts.push(this.#size);
  }

  addTextRow(prose: string, labels: readonly string[] = [], codes: readonly string[] = []): void {
    this.#tokens.forEachTerm(prose, this.#add);
    for (const label of labels) for (const term of this.#labels.get(label)) this.#add(term);
    for (const code of codes) for (const word of words(code)) this.#add(this.#numberOf(word));
    this.#rowStarts.push(this.#size);
  }

  addAttributesRow(attributes: IndexedAttributes): void {
    for (const value of attributes) this.#add(this.#values.get(value) ?? this.#firstUse(value));
    this.#rowStarts.push(this.#size);
  }

  /** `order` lists the rows, as they were added, in the order that they are to have. */
  build(order: readonly number[]): Postings {
    const terms = [...this.#numbers.keys()].sort();
    const starts = new Uint32Array(terms.length + 1);
    const next = new Uint32Array(terms.length);
    terms.forEach((term, index) => {
      const number = this.#numbers.get(term)!;
      next[number] = starts[index]!;
      starts[index + 1] = starts[index]! + this.#uses[number]!;
    });
    const rows = integers(this.#size, order.length);
    const entries = this.#entries;
    order.forEach((added, row) => {
      const end = this.#rowStarts[added + 1]!;
      for (let i = this.#rowStarts[added]!; i < end; i++) rows[next[entries[i]!]!++] = row;
    });
    return { terms: stringTable(terms), starts, rows };
  }

  #firstUse(value: IndexedValue): number {
    const term = this.#numberOf(attributeTerm(value.attributeId, value));
    this.#values.set(value, term);
    return term;
  }

  #numberOf(term: string): number {
    const known = this.#numbers.get(term);
    if (known !== undefined) return known;
    this.#numbers.set(term, this.#uses.length);
    this.#lastRows.push(-1);
    return this.#uses.push(0) - 1;
  }

  readonly #add = (term: number): void => {
    if (this.#lastRows[term] === this.#rowStarts.length) return;
    this.#lastRows[term] = this.#rowStarts.length;
    this.#uses[term]!++;
    if (this.#size === this.#entries.length) {
      const larger = new Int32Array(4 * this.#size);
      larger.set(this.#entries);
      this.#entries = larger;
    }
    this.#entries[this.#size++] = term;
  };
}
