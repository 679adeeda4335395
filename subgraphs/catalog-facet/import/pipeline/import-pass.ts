import { setImmediate } from 'node:timers/promises';
import type { CatalogWrite } from '../../store/catalog-write.js';
import { BatchDraft, type PassRecord } from './batch-draft.js';
import type { Group } from './group.js';
import { NumberList } from './key-table.js';
import { KnownKeys } from './known-keys.js';
import { Outcomes } from './outcomes.js';
import { Problems } from './problems.js';
import type { Source } from './read-source.js';

/** Few enough products that they die young. */
const BATCH_GROUPS = 512;
const BATCH_BYTES = 2 * 1024 * 1024;
const GROUPS_PER_TURN = 128;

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
  readonly keys = new KnownKeys();
  /** Groups that are settled for good. */
  done = 0;
  readonly #postponed = new NumberList();
  #postponedCount = 0;
  #lastChance = false;
  #next = 0;
  /** Of the last batch. The rows of an unchanged product need never be parsed. */
  #mostlyChanges = false;

  constructor(source: Source, currency: string) {
    this.source = source;
    this.currency = currency;
  }

  /**
   * Every group in order, then those that had to wait for the others. Null after the last. It gives
   * way to other work, so that it can run while the batch before is written.
   */
  async nextBatch(): Promise<Batch | null> {
    const { staging, options } = this.source;
    if (!this.#lastChance && this.#next === staging.groupCount) {
      this.#lastChance = true;
      this.#next = 0;
    }
    const lastChance = this.#lastChance;
    const end = Math.min(
      this.#next + BATCH_GROUPS,
      lastChance ? this.#postponedCount : staging.groupCount,
    );
    const groups: Group[] = [];
    for (let bytes = 0; this.#next < end && bytes < BATCH_BYTES; this.#next++) {
      if (groups.length % GROUPS_PER_TURN === 0) await setImmediate();
      const group = staging.group(
        lastChance ? this.#postponed.at(this.#next) : this.#next,
        !lastChance,
      );
      if (this.#mostlyChanges) group.parseAhead(options.seller);
      groups.push(group);
      bytes += group.bytes;
    }
    return groups.length > 0 ? { groups, lastChance } : null;
  }

  /** For the last pass. */
  forgetDone(): void {
    const { staging } = this.source;
    if (this.#postponedCount > 0) staging.forgetBefore(this.#postponed.at(0));
    else staging.forgetBefore(this.done);
  }

  async draft(write: CatalogWrite, { groups, lastChance }: Batch): Promise<void> {
    const unchangedBefore = this.outcomes.count('unchanged');
    write.products.memory = this.keys;
    const waiting = await new BatchDraft(this, write, lastChance).draft(groups);
    for (const { index } of waiting) this.#postponed.set(this.#postponedCount++, index);
    this.done += groups.length - waiting.length;
    this.#mostlyChanges = this.outcomes.count('unchanged') - unchangedBefore < groups.length / 2;
  }
}
