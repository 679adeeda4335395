import { sql } from 'drizzle-orm';
import type { Queryable, Transaction } from '#platform/database/database';
import type { Platform } from '#platform/platform';
import { answersOutdated } from '#platform/signals';
import type { Topic } from '#schema/events/topic';
import { ProductCache } from '../products/product-cache.js';
import { catalogState } from '../storage/catalog-tables.js';
import { type CatalogState, CatalogWrite, type Outdated } from './catalog-write.js';
import { StructureKeeper, structureChanged } from './structure.js';

/** Repeats an invalidation, in case the server that wrote died before it could tell the others. */
const cachesOutdated: Topic<Outdated> = {
  name: 'catalog.caches-outdated',
  consumers: ['catalog-facet'],
};

/** The stored catalog: what reads it in this process, and the one way to change it. */
export class Catalog {
  readonly platform: Platform;
  readonly structure: StructureKeeper;
  readonly cache: ProductCache;
  readonly #onCommitted: Catalog['invalidate'];
  #lastWrite: Promise<unknown> = Promise.resolve();

  /** A thread that only writes passes `onCommitted`, and has its server do the invalidating. */
  constructor(platform: Platform, onCommitted?: Catalog['invalidate']) {
    this.#onCommitted = onCommitted ?? ((outdated) => this.invalidate(outdated));
    this.platform = platform;
    this.structure = new StructureKeeper(platform);
    this.cache = new ProductCache(platform);
    platform.events.subscribe(cachesOutdated, 'catalog-facet', async (payloads) => {
      for (const outdated of payloads) await this.invalidate(outdated);
    });
  }

  async start(): Promise<void> {
    await this.platform.db.insert(catalogState).values({ id: 1 }).onConflictDoNothing();
    await this.structure.start();
  }

  stop(): void {
    this.structure.stop();
    this.cache.close();
  }

  /** Holds the catalog's lock, so nothing else writes it until `work` has committed. */
  locked<Result>(work: (tx: Transaction, state: CatalogState) => Promise<Result>): Promise<Result> {
    const run = () =>
      this.platform.db.transaction(async (tx) => {
        // While an import fills the tables their statistics lag, and the planner would scan them
        // whole for each batch.
        await tx.execute(sql`set local enable_seqscan = off`);
        return work(tx, only(await tx.select().from(catalogState).for('update')));
      });
    // Waiting on the row instead would hold a pooled connection for each writer, and starve reads.
    const result = this.#lastWrite.then(run, run);
    this.#lastWrite = result;
    return result;
  }

  /** Commits what `work` drafts, all or nothing. Reads in this process see it on return. */
  async write<Result>(
    work: (write: CatalogWrite, saveProducts: () => Promise<void>) => Result | Promise<Result>,
  ): Promise<Result> {
    const { events, config } = this.platform;
    const { result, outdated } = await this.locked(async (tx, state) => {
      const write = new CatalogWrite(tx, state, await this.structure.at(tx, state));
      const result = await work(write, () => write.saveProducts(tx));
      const outdated = await write.save(events, tx);
      if (outdated && config.mode === 'cluster') await events.publish(tx, cachesOutdated, outdated);
      return { result, outdated };
    });
    if (outdated) await this.#onCommitted(outdated);
    return result;
  }

  /** Never rejects. */
  async invalidate(outdated: Outdated): Promise<void> {
    const { signals } = this.platform;
    if (outdated.structure) {
      await this.structure.follow();
      signals.send(structureChanged, null);
    }
    await this.cache.invalidate(outdated);
    signals.send(answersOutdated, null);
  }
}

export async function readState(db: Queryable): Promise<CatalogState> {
  return only(await db.select().from(catalogState));
}

function only([state]: CatalogState[]): CatalogState {
  if (!state) throw new Error('The catalog was used before it was started.');
  return state;
}
