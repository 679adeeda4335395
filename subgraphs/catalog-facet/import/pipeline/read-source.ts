import { setImmediate } from 'node:timers/promises';
import { ClientError } from '#platform/errors';
import { addCount } from '../../attributes/tally.js';
import { scopedId, sellerKey } from '../../products/seller.js';
import { Refusal } from '../../store/refusal.js';
import type { ImportOptions } from '../import-report.js';
import type { ProductRecord, ReadRecord } from '../native-product.js';
import { cleanRecord, sellerOf } from './clean-record.js';
import { Damage } from './damage.js';
import { Identities, type Identity } from './identities.js';
import { KeyTable } from './key-table.js';
import { MAX_LISTED, Problems } from './problems.js';
import type { Staging } from './staging.js';

const MAX_RECORDS = 50_000_000;
const RECORDS_PER_TURN = 1000;

/** Stages a file's rows, and keeps what the file says as a whole. */
export class Source {
  readonly staging: Staging;
  readonly options: ImportOptions;
  readonly rejected = new Problems();
  readonly damage = new Damage();
  readonly notes: string[] = [];
  /** How many prices name each currency. */
  readonly currencies = new Map<string, number>();
  readonly sellerKeys = new Set<string>();
  hasFullRecords = false;
  /** Variant ids and SKUs of full records, for a dry run, which cannot look up what it would add. */
  readonly addedKeys = new KeyTable();

  constructor(staging: Staging, options: ImportOptions) {
    this.staging = staging;
    this.options = options;
  }

  async read(batches: AsyncIterable<readonly ReadRecord[]>): Promise<void> {
    const { onProgress, signal } = this.options;
    const identities = new Identities();
    let done = 0;
    for await (const records of batches) {
      for (const record of records) {
        this.#take(record, identities);
        if (++done % RECORDS_PER_TURN !== 0) continue;
        if (done > MAX_RECORDS) {
          throw new ClientError('TOO_LARGE', `One import takes up to ${MAX_RECORDS} rows.`);
        }
        await setImmediate();
        signal?.throwIfAborted();
        onProgress?.({ phase: 'reading', done, total: null });
      }
      await this.staging.hasRoom();
    }
    await this.staging.end();
    onProgress?.({ phase: 'reading', done, total: done });
  }

  #take(record: ReadRecord, identities: Identities): void {
    if (record.kind === 'note') {
      if (this.notes.length < MAX_LISTED) this.notes.push(record.message);
    } else if (record.kind === 'rejected') {
      const { id, sku, reason } = record;
      this.rejected.add(record, reason);
      this.damage.note(id && scopedId(id.trim(), this.options.seller), sku);
    } else this.#stage(record, identities);
  }

  #stage(record: ProductRecord, identities: Identities): void {
    const { product, partial, json } = record;
    let identity: Identity | undefined;
    try {
      const seller = sellerOf(product, this.options.seller);
      identity = identities.of(record, seller);
      this.#survey(record, seller);
      if (json) this.staging.addJson(identity, record, json);
      else this.staging.add(identity, record, cleanRecord(product, partial, seller));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.rejected.add(record, error.message);
      this.damage.note(identity?.id, identity && product.variants?.[0]?.sku);
    }
  }

  #survey({ product, partial }: ProductRecord, seller: string | undefined): void {
    this.sellerKeys.add(sellerKey(seller));
    this.hasFullRecords ||= !partial;
    for (const { currency, price, compareAtPrice, id, sku } of product.variants ?? []) {
      if (currency && (price ?? compareAtPrice)) addCount(this.currencies, currency, 1);
      if (!this.options.dryRun || partial) continue;
      for (const key of [id, sku]) if (key) this.addedKeys.set(scopedId(key.trim(), seller), 1);
    }
  }
}
