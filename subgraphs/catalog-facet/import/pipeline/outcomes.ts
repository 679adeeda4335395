import type { StoredProduct } from '../../products/stored-product.js';
import { NumberList } from './key-table.js';

const RANKS = { unchanged: 1, changed: 2, added: 3 } as const;
const MAX_NOTED_OPTIONS = 1000;

type Outcome = keyof typeof RANKS;

/** What became of each product that the file names. One named by many rows counts once. */
export class Outcomes {
  unpublished = 0;
  /** New variants or first prices, either of which may call for new filters. */
  gainedVariants = false;
  /** For each variant option, the ordinal of a product that has it. */
  readonly optionExamples = new Map<string, number>();
  readonly #ranks = new NumberList();
  readonly #counts = new NumberList();

  count(outcome: Outcome): number {
    return this.#counts.at(RANKS[outcome]);
  }

  has(ordinal: number): boolean {
    return this.#ranks.at(ordinal) !== 0;
  }

  record(ordinal: number, outcome: Outcome, published: boolean): void {
    const [before, rank] = [this.#ranks.at(ordinal), RANKS[outcome]];
    if (rank <= before) return;
    if (before === 0 && !published) this.unpublished++;
    this.#ranks.set(ordinal, rank);
    this.#counts.set(before, this.#counts.at(before) - 1);
    this.#counts.set(rank, this.#counts.at(rank) + 1);
  }

  noteShape(before: StoredProduct | null, { ordinal, variants }: StoredProduct): void {
    this.gainedVariants ||=
      variants.length > (before?.variants.length ?? 0) || before?.variants[0]?.price === undefined;
    const examples = this.optionExamples;
    if (examples.size >= MAX_NOTED_OPTIONS) return;
    for (const { attributes } of variants) {
      for (const [name] of attributes) if (!examples.has(name)) examples.set(name, ordinal);
    }
  }
}
