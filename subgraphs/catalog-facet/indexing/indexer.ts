import { takeTurn } from '#platform/database/statements';
import { indexState } from '../storage/index-tables.js';
import type { Catalog } from '../store/catalog.js';
import type { ExternalEngine } from './external-engine.js';
import type { IndexedSettings } from './indexed-settings.js';
import { rulesChanged } from './jobs.js';
import type { PartStore } from './part-store.js';
import { indexChanged, type Replica } from './replica.js';
import { Revision, type Work } from './revision.js';

const REDIS_CHECK_MS = 2000;

/** Runs indexing jobs, one at a time in the whole shop, and publishes each as one version. */
export class Indexer {
  readonly #catalog: Catalog;
  readonly #store: PartStore;
  readonly #replica: Replica;
  #external: ExternalEngine | null = null;
  #queue: Promise<unknown> = Promise.resolve();
  #redisCheck: NodeJS.Timeout | undefined;

  constructor(catalog: Catalog, store: PartStore, replica: Replica) {
    this.#catalog = catalog;
    this.#store = store;
    this.#replica = replica;
  }

  /** A worker also keeps the layers in front of PostgreSQL filled. */
  async start(external: ExternalEngine | null, worker: boolean): Promise<void> {
    this.#external = external;
    if (!worker) return;
    const { db, events, log, redis } = this.#catalog.platform;
    if (redis) {
      const refill = async () => {
        await this.#store.refillRedis().catch((err) => log.warn({ err }, 'could not refill Redis'));
        this.#redisCheck?.refresh();
      };
      this.#redisCheck = setTimeout(refill, REDIS_CHECK_MS).unref();
    }
    if (!external) return;
    // An engine that is down must not stop the start, and is no reason to build it again.
    const held = await external.productCount().catch(() => 0);
    if (held === null) await db.update(indexState).set({ fed: false });
    if (!(await this.#store.state()).fed) await events.publish(db, rulesChanged, {});
  }

  async stop(): Promise<void> {
    clearTimeout(this.#redisCheck);
    this.#redisCheck = undefined;
    await this.#queue;
  }

  /** Jobs take turns in the order they came, so a rule waits for one batch of an import at most. */
  run(work: Work): Promise<IndexedSettings> {
    const done = this.#queue.then(() => this.#exclusively(() => this.#revise(work)));
    this.#queue = done.catch(() => {});
    return done;
  }

  #exclusively<Outcome>(action: () => Promise<Outcome>): Promise<Outcome> {
    const { config, db } = this.#catalog.platform;
    if (config.mode !== 'cluster') return action();
    return db.transaction(async (tx) => {
      await takeTurn(tx, 'storegraph.index');
      return action();
    });
  }

  async #revise(asked: Work): Promise<IndexedSettings> {
    const { db, signals } = this.#catalog.platform;
    const [state, structure] = await Promise.all([
      this.#store.state(),
      this.#catalog.structure.fresh(),
    ]);
    if (state.version > this.#replica.version) await this.#replica.catchUp();
    const external = this.#external;
    const work = external && !state.fed ? { everything: true } : asked;
    const feed = external && (work.everything ? await external.startOver() : external.feed);
    const revision = new Revision(db, this.#replica, structure, work, feed);
    await revision.prepare();
    await feed?.publish();
    const { parts, version } = revision.draft;
    if (parts.length > 0) {
      await this.#store.write({ version, fed: external !== null }, parts);
      this.#replica.install(version, parts);
    }
    // Even with nothing written: this may be the repeat of a job whose worker died before telling.
    signals.send(indexChanged, {
      version: this.#replica.version,
      awaited: asked.settings ?? false,
    });
    return revision.settings;
  }
}
