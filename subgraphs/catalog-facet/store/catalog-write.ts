import type { Queryable, Transaction } from '#platform/database/database';
import type { Events } from '#platform/events/events';
import { meanwhile } from '#platform/meanwhile';
import { currencySet, variantsChanged } from '#schema/events/catalog';
import type { AttributeModel } from '../attributes/attribute-model.js';
import { Tally } from '../attributes/tally.js';
import { VocabularyChange } from '../attributes/vocabulary.js';
import { checkboxesChanged, everythingChanged, rangesChanged } from '../indexing/jobs.js';
import type { OutdatedKeys } from '../products/product-cache.js';
import { ProductDrafts } from '../products/product-drafts.js';
import { onlyPricesDiffer, type Written, writeProducts } from '../products/write-products.js';
import { SectionDrafts } from '../sections/section-drafts.js';
import { writeSections } from '../sections/write-sections.js';
import { catalogState } from '../storage/catalog-tables.js';
import type { Structure } from './structure.js';

export type CatalogState = typeof catalogState.$inferSelect;

export interface Outdated extends OutdatedKeys {
  structure: boolean;
}

/** One commit to the catalog in the making. Until it is saved it only reads, which a dry run relies on. */
export class CatalogWrite {
  readonly db: Queryable;
  readonly structure: Structure;
  products: ProductDrafts;
  readonly sections: SectionDrafts;
  readonly vocabulary = new VocabularyChange();
  /** Replace it to change the aliases. */
  attributes: AttributeModel;
  /** Taken only by a shop that has no currency yet. */
  currency: string | null = null;
  readonly #state: CatalogState;
  /** Of the products saved so far. */
  readonly #ordinals: number[] = [];
  readonly #tally = new Tally();
  readonly #written: Written[] = [];
  #onlyPrices = true;

  constructor(db: Queryable, state: CatalogState, structure: Structure, sections?: SectionDrafts) {
    this.db = db;
    this.#state = state;
    this.structure = structure;
    this.attributes = structure.attributes;
    this.products = new ProductDrafts(db, state);
    this.sections = sections ?? new SectionDrafts(structure.tree, state);
  }

  /** That of the last products saved, by this write or an earlier one. */
  get version(): number {
    return this.#state.version;
  }

  /** Not even deleted ones. */
  get hasNoProducts(): boolean {
    return this.#state.nextProductOrdinal === 0;
  }

  /**
   * Writes the products drafted so far, as a version of their own, and starts on the next. A long
   * write can so let go of them as it goes, and still pay for one commit and one vocabulary.
   */
  async saveProducts(tx: Transaction): Promise<void> {
    const drafts = this.products;
    this.products = new ProductDrafts(tx, this.#state);
    const changes = await drafts.settle();
    if (changes.length > 0) this.#state.version++;
    const written = writeProducts(tx, this.#state.version, drafts);
    await meanwhile(written, () => {
      for (const { ordinal, before, after } of changes) {
        this.#ordinals.push(ordinal);
        this.#tally.addProduct(before, -1);
        this.#tally.addProduct(after, 1);
      }
      this.#onlyPrices &&= changes.every(onlyPricesDiffer);
    });
    this.#written.push(await written);
  }

  /** Null when nothing changed, and then no version is used up. */
  async save(events: Events, tx: Transaction): Promise<Outdated | null> {
    await this.saveProducts(tx);
    await events.publish(tx, variantsChanged, ...this.#written.flatMap((it) => it.variantEvents));
    const ordinals = this.#ordinals;
    const { id, ...state } = this.#state;
    const version = ordinals.length > 0 ? state.version : state.version + 1;
    if (ordinals.length > 0) {
      await events.publish(tx, this.#onlyPrices ? rangesChanged : checkboxesChanged, { ordinals });
    }
    const newTree = await writeSections(events, tx, version, this.sections, this.structure.tree);

    this.vocabulary.add(this.#tally, this.attributes);
    const newUnits = await this.vocabulary.save(events, tx, version, this.attributes);
    const newAliases = this.attributes !== this.structure.attributes;
    if (newAliases || newUnits.ofStoredNumbers) await events.publish(tx, everythingChanged, {});

    const newCurrency = state.currency === null ? this.currency : null;
    if (newCurrency) await events.publish(tx, currencySet, { currency: newCurrency });

    const structure = newTree || newUnits.any || newAliases || newCurrency !== null;
    if (!structure && ordinals.length === 0) return null;
    await tx.update(catalogState).set({
      ...state,
      version,
      structureVersion: structure ? version : state.structureVersion,
      currency: state.currency ?? newCurrency,
      aliases: [...this.attributes.aliases],
    });
    const all = (kind: keyof OutdatedKeys) => this.#written.flatMap((keys) => keys[kind]);
    return {
      productIds: all('productIds'),
      variantIds: all('variantIds'),
      slugs: all('slugs'),
      structure,
    };
  }
}
