import { setImmediate } from 'node:timers/promises';
import { ClientError } from '#platform/errors';
import { addCount } from '../../attributes/tally.js';
import { scopedId, sellerKey } from '../../products/seller.js';
import { Refusal } from '../../store/refusal.js';
import type { ImportOptions } from '../import-report.js';
import type { ReadRecord } from '../native-product.js';
import { Findings, MAX_LISTED } from './findings.js';
import { KeyTable } from './key-table.js';
import { type StagedRecord, stagedRecord } from './staged-record.js';
import type { Staging } from './staging.js';

const MAX_RECORDS = 50_000_000;
const RECORDS_PER_TURN = 1000;

/** What the whole file says, beyond its products. */
export class Source {
  readonly findings = new Findings();
  readonly notes: string[] = [];
  /** How many prices name each currency. */
  readonly currencies = new Map<string, number>();
  readonly sellerKeys = new Set<string>();
  /** Products with a rejected row. Their absence from the rest of the file proves nothing. */
  readonly damagedIds = new KeyTable();
  readonly damagedSkus = new KeyTable();
  /** Rejected rows that could belong to any product. */
  anonymousRejections = 0;
  hasFullRecords = false;
  /** Variant ids and SKUs of full records, kept only for a dry run, which cannot look up what it would have added. */
  readonly addedKeys = new KeyTable();
  readonly #staging: Staging;
  readonly #options: ImportOptions;

  constructor(staging: Staging, options: ImportOptions) {
    this.#staging = staging;
    this.#options = options;
  }

  async read(batches: AsyncIterable<readonly ReadRecord[]>): Promise<void> {
    const { onProgress, signal } = this.#options;
    let done = 0;
    for await (const records of batches) {
      for (const record of records) {
        this.#take(record);
        if (++done % RECORDS_PER_TURN !== 0) continue;
        if (done > MAX_RECORDS) {
          throw new ClientError('TOO_LARGE', `One import takes up to ${MAX_RECORDS} rows.`);
        }
        await Promise.all([this.#staging.flush(), setImmediate()]);
        signal?.throwIfAborted();
        onProgress?.({ phase: 'reading', done, total: null });
      }
      await this.#staging.flush();
    }
    await this.#staging.finish();
    onProgress?.({ phase: 'reading', done, total: done });
  }

  #take(record: ReadRecord): void {
    if (record.kind === 'note') {
      if (this.notes.length < MAX_LISTED) this.notes.push(record.message);
    } else if (record.kind === 'rejected') {
      this.findings.rejected.add(record, record.reason);
      this.#protect(record.id, record.sku, this.#options.seller);
    } else {
      const { product, partial } = record;
      try {
        const staged = stagedRecord(product, partial, this.#options.seller);
        if ((staged.images?.length ?? 0) < (product.images?.filter(Boolean).length ?? 0)) {
          this.findings.warnings.add(record, 'An image was left out: its address is not http(s).');
        }
        this.#survey(staged);
        this.#staging.add(staged, record);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        this.findings.rejected.add(record, error.message);
        const sku = product.variants?.[0]?.sku ?? undefined;
        this.#protect(product.id, sku, this.#options.seller ?? product.seller);
      }
    }
  }

  #survey(record: StagedRecord): void {
    this.sellerKeys.add(sellerKey(record.seller));
    this.hasFullRecords ||= !record.partial;
    for (const { currency, price, compareAtPrice, id, sku } of record.variants ?? []) {
      if (currency && (price ?? compareAtPrice)) addCount(this.currencies, currency, 1);
      if (!this.#options.dryRun || record.partial) continue;
      for (const key of [id, sku]) if (key) this.addedKeys.set(scopedId(key, record.seller), 1);
    }
  }

  #protect(id: string | undefined, sku: string | undefined, seller: string | undefined): void {
    if (id) this.damagedIds.set(scopedId(id.trim(), seller), 1);
    else if (sku) this.damagedSkus.set(sku.trim(), 1);
    else this.anonymousRejections++;
  }
}
