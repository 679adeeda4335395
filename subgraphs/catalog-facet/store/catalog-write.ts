import type { Queryable, Transaction } from '#platform/database/database';
import type { Events } from '#platform/events/events';
import { currencySet } from '#schema/events/catalog';
import type { AttributeModel } from '../attributes/attribute-model.js';
import { Tally } from '../attributes/tally.js';
import { VocabularyChange } from '../attributes/vocabulary.js';
import { everythingChanged } from '../indexing/jobs.js';
import type { OutdatedKeys } from '../products/product-cache.js';
import { ProductDrafts } from '../products/product-drafts.js';
import { writeProducts } from '../products/write-products.js';
import { SectionDrafts } from '../sections/section-drafts.js';
import { writeSections } from '../sections/write-sections.js';
import { catalogState } from '../storage/catalog-tables.js';
import type { Structure } from './structure.js';

export type CatalogState = typeof catalogState.$inferSelect;

export interface Outdated extends OutdatedKeys {
  structure: boolean;
}

/** One version of the catalog in the making. Until `save` it only reads, which a dry run relies on. */
export class CatalogWrite {
  readonly db: Queryable;
  readonly structure: Structure;
  readonly products: ProductDrafts;
  readonly sections: SectionDrafts;
  readonly vocabulary = new VocabularyChange();
  /** Replace it to change the aliases. */
  attributes: AttributeModel;
  /** Taken only by a shop that has no currency yet. */
  currency: string | null = null;
  readonly #state: CatalogState;

  constructor(db: Queryable, state: CatalogState, structure: Structure, sections?: SectionDrafts) {
    this.db = db;
    this.#state = state;
    this.structure = structure;
    this.attributes = structure.attributes;
    this.products = new ProductDrafts(db, state);
    this.sections = sections ?? new SectionDrafts(structure.tree, state);
  }

  /** Null when nothing changed, and then no version is used up. */
  async save(events: Events, tx: Transaction): Promise<Outdated | null> {
    const changes = await this.products.settle();
    const { id, ...state } = this.#state;
    const version = state.version + 1;
    const outdated = await writeProducts(events, tx, version, this.products);
    const newTree = await writeSections(events, tx, version, this.sections, this.structure.tree);

    const tally = new Tally();
    for (const { before, after } of changes) {
      tally.addProduct(before, -1);
      tally.addProduct(after, 1);
    }
    this.vocabulary.add(tally, this.attributes);
    const newUnits = await this.vocabulary.save(events, tx, version, this.attributes);
    const newAliases = this.attributes !== this.structure.attributes;
    if (newAliases || newUnits.ofStoredNumbers) await events.publish(tx, everythingChanged, {});

    const newCurrency = state.currency === null ? this.currency : null;
    if (newCurrency) await events.publish(tx, currencySet, { currency: newCurrency });

    const structure = newTree || newUnits.any || newAliases || newCurrency !== null;
    if (!structure && changes.length === 0) return null;
    await tx.update(catalogState).set({
      ...state,
      version,
      structureVersion: structure ? version : state.structureVersion,
      currency: state.currency ?? newCurrency,
      aliases: [...this.attributes.aliases],
    });
    return { ...outdated, structure };
  }
}
