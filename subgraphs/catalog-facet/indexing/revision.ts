import { setImmediate as breathe } from 'node:timers/promises';
import { max } from 'drizzle-orm';
import { inChunks } from '#platform/chunks';
import type { Database } from '#platform/database/database';
import { remember } from '#platform/remember';
import { clearBit, setBit } from '../facets/bits.js';
import { CHUNK_PRODUCTS, chunkOf, versionsOf } from '../facets/chunk.js';
import { products } from '../storage/catalog-tables.js';
import type { Structure } from '../store/structure.js';
import { ChunkBuilder } from './build-chunk.js';
import { readCopies, readSoldOut } from './copies.js';
import { Draft } from './draft.js';
import type { Feed } from './external-engine.js';
import { fedProducts, holdersOf } from './feeding.js';
import type { IndexedProduct } from './indexed-product.js';
import { type IndexedSettings, readSettings } from './indexed-settings.js';
import { mergeChunks } from './merge-chunks.js';
import { SHOP } from './parts.js';
import { locateVariants, readForIndex } from './read-products.js';
import type { Replica } from './replica.js';
import { changedFilters, ruleSets } from './rule-sets.js';
import type { Circumstances } from './to-indexed.js';
import { WholeEdits } from './whole-edits.js';

/** What a job says has changed. The changes themselves are read from the database. */
export interface Work {
  settings?: boolean;
  sales?: boolean;
  ordinals?: readonly number[];
  stockOfVariants?: readonly string[];
  everything?: boolean;
}

/** Edits that overlap without end must not hold a version back for ever. */
const MAX_ROUNDS = 5;
const DOCUMENTS_AT_ONCE = 512;

/** Works out one new version of the index. Nothing else writes the index meanwhile. */
export class Revision {
  readonly draft: Draft;
  settings: IndexedSettings;
  readonly #db: Database;
  readonly #replica: Replica;
  readonly #work: Work;
  readonly #feed: Feed | null;
  readonly #circumstances: Circumstances;
  /** Products still to be read, by chunk. */
  readonly #due = new Map<number, Set<number>>();
  readonly #edits = new WholeEdits();

  constructor(db: Database, replica: Replica, structure: Structure, work: Work, feed: Feed | null) {
    this.draft = new Draft(replica, work.everything ?? false);
    this.settings = replica.settings;
    this.#db = db;
    this.#replica = replica;
    this.#work = work;
    this.#feed = feed;
    this.#circumstances = { structure, sales: replica.sales };
  }

  async prepare(): Promise<void> {
    const { settings, sales, ordinals = [], stockOfVariants = [], everything } = this.#work;
    const treeChanged = this.settings.structureVersion !== this.#circumstances.structure.version;
    if (everything || settings || treeChanged) await this.#reviseSettings();
    if (everything || sales) await this.#reviseSales();
    if (everything) return this.#readEverything();
    if (stockOfVariants.length > 0) await this.#reviseStock(stockOfVariants);
    this.#queue(ordinals);
    for (let round = 0; round < MAX_ROUNDS && this.#due.size > 0; round++) {
      for (const [chunk, due] of this.#due) await this.#reviseProducts(chunk, due);
      this.#due.clear();
      this.#queue(await this.#edits.rest(this.#db));
    }
  }

  /** Evaluates the rules that are new, and no others. */
  async #reviseSettings(): Promise<void> {
    const before = this.settings;
    this.settings = await readSettings(this.#db, this.#circumstances.structure, before);
    this.draft.put(SHOP, { settings: this.settings });
    const changed = changedFilters(before.filters, this.settings.filters);
    if (changed.length === 0 || this.#work.everything) return;
    for (const number of this.#replica.chunkNumbers()) {
      const chunk = await this.draft.facetChunk(number);
      const sets = ruleSets(chunk, changed);
      this.draft.put(number, sets);
      if (this.#feed) this.#queue(holdersOf(chunk, sets));
      await breathe();
    }
  }

  async #reviseSales(): Promise<void> {
    const before = this.#circumstances.sales;
    const copies = await readCopies(this.#db, 'sale');
    const sales = new Map([...copies].map(([id, { price }]) => [id, price]));
    this.#circumstances.sales = sales;
    this.draft.put(SHOP, { sales: [...sales] });
    const ids = [...before.keys(), ...sales.keys()].filter(
      (id) => before.get(id) !== sales.get(id),
    );
    this.#queue((await locateVariants(this.#db, ids)).map((variant) => variant.productOrdinal));
  }

  /** No rule reads stock, so flags change in place and no product is read. */
  async #reviseStock(variantIds: readonly string[]): Promise<void> {
    const variants = await locateVariants(this.#db, variantIds);
    if (this.#feed) return this.#queue(variants.map((variant) => variant.productOrdinal));
    const soldOutIds = await readSoldOut(this.#db, [...variantIds]);
    const flags = new Map(variants.map(({ id, ordinal }) => [ordinal, soldOutIds.has(id)]));
    const touched = new Set(variants.map((variant) => chunkOf(variant.productOrdinal)));
    for (const number of this.#replica.chunkNumbers().filter((one) => touched.has(one))) {
      const chunk = await this.draft.facetChunk(number);
      const soldOut = chunk.soldOut.slice();
      chunk.rows.variantOrdinals.forEach((ordinal, row) => {
        const flag = flags.get(ordinal);
        if (flag !== undefined) (flag ? setBit : clearBit)(soldOut, row);
      });
      this.draft.put(number, { soldOut });
    }
  }

  async #readEverything(): Promise<void> {
    const [highest] = await this.#db.select({ ordinal: max(products.ordinal) }).from(products);
    const last = Math.max(chunkOf(highest?.ordinal ?? -1), ...this.#replica.chunkNumbers());
    const emptied = changedFilters(this.#replica.settings.filters, []);
    for (let chunk = 0; chunk <= last; chunk++) {
      const ordinals = Array.from({ length: CHUNK_PRODUCTS }, (_, i) => chunk * CHUNK_PRODUCTS + i);
      this.draft.put(chunk, ruleSets(new ChunkBuilder().build(new Set()), emptied));
      await this.#reviseProducts(chunk, new Set(ordinals));
    }
  }

  /** Reads and evaluates these products of one chunk. Its others keep the verdicts they have. */
  async #reviseProducts(number: number, ordinals: ReadonlySet<number>): Promise<void> {
    const builder = new ChunkBuilder();
    const toFeed: IndexedProduct[] = [];
    const read = new Map<number, number>();
    for (const page of inChunks([...ordinals], DOCUMENTS_AT_ONCE)) {
      const { listed, versions } = await readForIndex(this.#db, page, this.#circumstances);
      for (const [ordinal, version] of versions) read.set(ordinal, version);
      for (const product of listed) {
        builder.add(product);
        if (this.#feed) toFeed.push(product);
      }
    }
    const fresh = builder.build(await readSoldOut(this.#db, builder.variantIds));
    const ruled = this.settings.filters.filter(({ values }) => values.length > 0);
    Object.assign(fresh, ruleSets(fresh, ruled));
    await breathe();
    if (this.#work.everything) this.draft.put(number, fresh);
    else {
      const stored = await this.draft.chunk(number);
      this.#edits.note(read, stored && versionsOf(stored));
      this.draft.put(number, stored ? mergeChunks(stored, ordinals, fresh) : fresh, stored);
    }
    if (!this.#feed) return;
    // Servers ask by the keys in force until they hear of this version, so both kinds are fed.
    const filters = [...this.#replica.settings.filters, ...ruled];
    const kept = new Set(fresh.rows.ordinals);
    const removed = [...read.keys()].filter((ordinal) => !kept.has(ordinal));
    await this.#feed.write(fedProducts(toFeed, fresh, filters), removed);
  }

  #queue(ordinals: Iterable<number>): void {
    for (const ordinal of ordinals)
      remember(this.#due, chunkOf(ordinal), () => new Set()).add(ordinal);
  }
}
