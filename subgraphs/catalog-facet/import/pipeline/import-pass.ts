import type { CatalogWrite } from '../../store/catalog-write.js';
import { BatchDraft, type PassRecord } from './batch-draft.js';
import { NumberList } from './key-table.js';
import { Outcomes } from './outcomes.js';
import { Problems } from './problems.js';
import type { Source } from './read-source.js';
import type { Group } from './staging.js';

const BATCH_BYTES = 4 * 1024 * 1024;

export interface Batch {
  groups: Group[];
  /** False while a group can wait for the rest of the file to be applied. */
  lastChance: boolean;
}

/** One walk over the staged file, drafting each batch into a write, whether that is saved or not. */
export class ImportPass implements PassRecord {
  readonly source: Source;
  readonly currency: string;
  readonly outcomes = new Outcomes();
  readonly rejected = new Problems();
  readonly warnings = new Problems();
  /** Groups that are settled for good. */
  done = 0;
  readonly #postponed = new NumberList();
  #postponedCount = 0;

  constructor(source: Source, currency: string) {
    this.source = source;
    this.currency = currency;
  }

  /** Every group in order, then those that had to wait for the others. */
  *batches(size: number): Generator<Batch> {
    const { staging } = this.source;
    for (const lastChance of [false, true]) {
      const count = lastChance ? this.#postponedCount : staging.groupCount;
      for (let at = 0; at < count; ) {
        const groups: Group[] = [];
        for (let bytes = 0; at < count && groups.length < size && bytes < BATCH_BYTES; at++) {
          const group = staging.group(lastChance ? this.#postponed.at(at) : at, !lastChance);
          groups.push(group);
          bytes += group.bytes;
        }
        yield { groups, lastChance };
      }
    }
  }

  async draft(write: CatalogWrite, { groups, lastChance }: Batch): Promise<void> {
    const waiting = await new BatchDraft(this, write, lastChance).draft(groups);
    for (const { index } of waiting) this.#postponed.set(this.#postponedCount++, index);
    this.done += groups.length - waiting.length;
  }
}
