import { isNotNull } from 'drizzle-orm';
import type { Queryable } from '#platform/database/database';
import type { Platform } from '#platform/platform';
import type { Channel } from '#platform/signals';
import { DEFAULT_CURRENCY } from '#schema/money';
import { AttributeModel } from '../attributes/attribute-model.js';
import { SectionTree } from '../sections/section-tree.js';
import { attributes, catalogState, sections } from '../storage/catalog-tables.js';

/** The small part of the catalog that every process keeps in memory. Immutable. */
export interface Structure {
  readonly version: number;
  readonly tree: SectionTree;
  readonly deletedSectionCount: number;
  readonly attributes: AttributeModel;
  readonly currency: string;
  /** False until an import names the currency. */
  readonly currencyIsSet: boolean;
}

export const structureChanged: Channel<null> = { name: 'catalog-structure-changed' };

const EMPTY: Structure = {
  version: 0,
  tree: new SectionTree([]),
  deletedSectionCount: 0,
  attributes: new AttributeModel([], new Map()),
  currency: DEFAULT_CURRENCY,
  currencyIsSet: false,
};

const RETRY_MS = 1000;

export class StructureKeeper {
  /** Follows other servers within moments. Use `fresh` where that is not enough. */
  current = EMPTY;
  readonly #platform: Platform;
  #stopListening: (() => void)[] = [];
  #retry: NodeJS.Timeout | undefined;

  constructor(platform: Platform) {
    this.#platform = platform;
  }

  async start(): Promise<void> {
    const { signals } = this.#platform;
    const follow = () => this.follow();
    this.#stopListening = [signals.on(structureChanged, follow), signals.onMissed(follow)];
    await this.fresh();
  }

  stop(): void {
    for (const stop of this.#stopListening) stop();
    this.#stopListening = [];
    clearTimeout(this.#retry);
  }

  /** As committed now. Costs one small query when nothing changed. */
  async fresh(db: Queryable = this.#platform.db): Promise<Structure> {
    const [state] = await db.select().from(catalogState);
    return state ? this.at(db, state) : this.current;
  }

  async at(db: Queryable, state: typeof catalogState.$inferSelect): Promise<Structure> {
    if (state.structureVersion <= this.current.version) return this.current;
    // What is read here may be newer than the version, which only costs one more load later.
    const stored = await db.select().from(sections);
    const units = await db
      .select({ id: attributes.id, unit: attributes.unit })
      .from(attributes)
      .where(isNotNull(attributes.unit));
    if (state.structureVersion <= this.current.version) return this.current;
    const tree = new SectionTree(stored.filter((section) => !section.deleted));
    this.current = {
      version: state.structureVersion,
      tree,
      deletedSectionCount: stored.length - tree.all.length,
      attributes: new AttributeModel(state.aliases, new Map(units.map((it) => [it.id, it.unit]))),
      currency: state.currency ?? DEFAULT_CURRENCY,
      currencyIsSet: state.currency !== null,
    };
    return this.current;
  }

  /** As `fresh`, but never rejects: it tries again until the database answers. */
  async follow(): Promise<void> {
    try {
      await this.fresh();
    } catch (err) {
      this.#platform.log.warn({ err }, 'could not reload the section tree');
      clearTimeout(this.#retry);
      if (this.#stopListening.length === 0) return;
      this.#retry = setTimeout(() => this.follow(), RETRY_MS).unref();
    }
  }
}
