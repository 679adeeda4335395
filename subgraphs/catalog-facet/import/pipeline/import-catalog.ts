import { sql } from 'drizzle-orm';
import { ClientError } from '#platform/errors';
import { type Actor, requirePermission } from '#platform/identity/actor';
import { commonest } from '../../attributes/tally.js';
import { optionalText } from '../../products/product-edit.js';
import { products, variants } from '../../storage/catalog-tables.js';
import { type Catalog, readState } from '../../store/catalog.js';
import { CatalogWrite } from '../../store/catalog-write.js';
import { LIMITS } from '../../store/limits.js';
import type { ImportOptions, ImportReport } from '../import-report.js';
import type { ReadRecord } from '../native-product.js';
import { proposeFilters } from '../proposals/propose-filters.js';
import { ImportPass } from './import-pass.js';
import type { Outcomes } from './outcomes.js';
import { counted, inFileOrder } from './problems.js';
import { Source } from './read-source.js';
import { planReplacement, removeProducts } from './replacement.js';
import { Spool } from './spool.js';
import { Staging } from './staging.js';
import { unitNotes } from './unit-notes.js';

// The embedded database has one connection, which a commit holds while requests wait. Elsewhere a
// commit fills a chunk of the index, so that few chunks are written twice.
const BATCHES_PER_COMMIT = { embedded: 1, single: 8, cluster: 8 };
/** A commit that has kept other writers waiting for less goes on to a second chunk. */
const QUICK_COMMIT_MS = 400;
const ANALYZE_AFTER_PRODUCTS = 10_000;

/** Reads everything before it writes anything. Returns once the other subgraphs have caught up. */
export async function importCatalog(
  catalog: Catalog,
  actor: Actor,
  batches: AsyncIterable<readonly ReadRecord[]>,
  given: ImportOptions = {},
): Promise<ImportReport> {
  requirePermission(actor, 'catalog');
  const options = { ...given, seller: checkedSeller(given.seller) };
  const spool = new Spool();
  try {
    const source = new Source(new Staging(spool), options);
    await source.read(batches);
    return await new Import(catalog, source).run();
  } finally {
    await spool.close();
  }
}

function checkedSeller(seller: string | undefined): string | undefined {
  if (seller === undefined) return undefined;
  const clean =
    seller.length <= LIMITS.sellerLength && optionalText(seller, seller.length, 'seller');
  if (clean) return clean;
  const message = `A seller's name has from 1 to ${LIMITS.sellerLength} characters.`;
  throw new ClientError('BAD_USER_INPUT', message);
}

class Import {
  readonly #catalog: Catalog;
  readonly #source: Source;
  readonly #options: ImportOptions;
  readonly #notes: string[];
  /** The currency that the command or the file names, for a shop that has none. */
  readonly #named: string | null;
  #currency = '';
  #sectionsAdded = 0;

  constructor(catalog: Catalog, source: Source) {
    const { options } = source;
    this.#catalog = catalog;
    this.#source = source;
    this.#options = options;
    this.#notes = [...source.notes];
    this.#named = options.currency ?? commonest(source.currencies) ?? null;
  }

  async run(): Promise<ImportReport> {
    const { dryRun = false, replace, confirmed } = this.#options;
    const { db } = this.#catalog.platform;
    const ordinalLimit = (await readState(db)).nextProductOrdinal;
    await this.#chooseCurrency();
    let pass = dryRun || (replace && ordinalLimit > 0) ? await this.#rehearse() : null;
    let removed = 0;
    if (pass && replace) {
      const plan = await planReplacement(db, this.#source, pass.outcomes, ordinalLimit);
      removed = plan.ordinals.length;
      // Removing comes first, so that new products can have the slugs and variant ids of old ones.
      if (!dryRun) await removeProducts(this.#catalog, plan, this.#options);
      else if (plan.doubt && !confirmed) this.#notes.push(`${plan.doubt} That needs confirming.`);
    }
    let proposedFilters: string[] = [];
    if (!dryRun || !pass) {
      pass = await this.#write();
      proposedFilters = await this.#finish(pass);
    }
    const rejected = inFileOrder(this.#source.rejected, pass.rejected);
    const warnings = inFileOrder(pass.warnings);
    return {
      dryRun,
      added: pass.outcomes.count('added'),
      changed: pass.outcomes.count('changed'),
      unchanged: pass.outcomes.count('unchanged'),
      removed,
      unpublished: pass.outcomes.unpublished,
      sectionsAdded: this.#sectionsAdded,
      rejectedCount: rejected.count,
      rejected: rejected.listed,
      warningCount: warnings.count,
      warnings: warnings.listed,
      notes: this.#notes,
      currency: this.#currency,
      proposedFilters,
    };
  }

  async #chooseCurrency(): Promise<void> {
    const { currency, currencyIsSet } = await this.#catalog.structure.fresh();
    this.#currency = currencyIsSet ? currency : (this.#named ?? currency);
    if ((this.#options.currency ?? this.#currency) !== this.#currency) {
      const message = `The shop's currency is ${currency}, so it cannot take prices in ${this.#named}.`;
      throw new ClientError('CURRENCY_MISMATCH', message);
    }
    for (const [code, count] of this.#source.currencies) {
      if (code === this.#currency) continue;
      const left = `Left out ${counted(count, 'price')} in ${code}`;
      this.#notes.push(`${left}: the shop's currency is ${this.#currency}.`);
    }
  }

  async #rehearse(): Promise<ImportPass> {
    const { db } = this.#catalog.platform;
    const state = await readState(db);
    const structure = await this.#catalog.structure.at(db, state);
    const pass = new ImportPass(this.#source, this.#currency);
    let write = new CatalogWrite(db, state, structure);
    for (let batch = await pass.nextBatch(); batch; batch = await pass.nextBatch()) {
      // Sections are carried from batch to batch, since none is ever saved.
      write = new CatalogWrite(db, state, structure, write.sections);
      await pass.draft(write, batch);
      this.#advance('checking', pass);
    }
    this.#sectionsAdded = write.sections.saved.size;
    return pass;
  }

  async #write(): Promise<ImportPass> {
    const { mode } = this.#catalog.platform.config;
    const pass = new ImportPass(this.#source, this.#currency);
    this.#sectionsAdded = 0;
    let batch = await pass.nextBatch();
    while (batch) {
      await this.#catalog.write(async (write, saveProducts) => {
        const { currency, currencyIsSet } = write.structure;
        if (this.#named && currencyIsSet && currency !== this.#currency) {
          throw new ClientError(
            'CURRENCY_MISMATCH',
            `Another import just set the currency to ${currency}.`,
          );
        }
        write.currency = this.#named;
        pass.keys.resume(write);
        const saveBatches = async (): Promise<void> => {
          for (let left = BATCHES_PER_COMMIT[mode]; batch && left > 0; left--) {
            await pass.draft(write, batch);
            [, batch] = await Promise.all([saveProducts(), pass.nextBatch()]);
          }
        };
        const quickUntil = performance.now() + QUICK_COMMIT_MS;
        await saveBatches();
        if (mode !== 'embedded' && performance.now() < quickUntil) await saveBatches();
        pass.keys.pause(write);
        this.#sectionsAdded += write.sections.saved.size;
      });
      pass.forgetDone();
      this.#advance('writing', pass);
    }
    return pass;
  }

  #advance(phase: 'checking' | 'writing', { done }: ImportPass): void {
    this.#options.onProgress?.({ phase, done, total: this.#source.staging.groupCount });
    this.#options.signal?.throwIfAborted();
  }

  /** Returns the names of the filters proposed. */
  async #finish({ outcomes }: ImportPass): Promise<string[]> {
    this.#options.onProgress?.({ phase: 'indexing', done: 0, total: null });
    const [names] = await Promise.all([this.#proposeFilters(outcomes), this.#analyze(outcomes)]);
    await this.#catalog.platform.events.settled();
    return names;
  }

  async #proposeFilters(outcomes: Outcomes): Promise<string[]> {
    if (!this.#source.hasFullRecords && !outcomes.gainedVariants) return [];
    const filters = await proposeFilters(this.#catalog, outcomes.optionExamples.values());
    this.#notes.push(...(await unitNotes(this.#catalog.platform.db, filters)));
    return filters.map(({ name }) => name);
  }

  /** The embedded database has no autovacuum to do this. */
  async #analyze(outcomes: Outcomes): Promise<void> {
    if (outcomes.count('added') < ANALYZE_AFTER_PRODUCTS) return;
    const { db } = this.#catalog.platform;
    await db.transaction(async (tx) => {
      // A tenth of the usual sample says how many rows there are, and that their keys differ.
      await tx.execute(sql`set local default_statistics_target = 10`);
      await tx.execute(sql`analyze (skip_locked) ${products} (ordinal), ${variants} (sku)`);
    });
  }
}
