import { isAnyOf } from '#platform/database/bulk';
import type { Queryable } from '#platform/database/database';
import { products } from '../storage/catalog-tables.js';
import { NEW } from './apply-edit.js';
import { documentOf, inCurrentFormat, parseProduct } from './document.js';
import { qualifiedVariantId } from './match-variants.js';
import { readSlugOwners, readVariantOwners } from './product-rows.js';
import type { StoredProduct, StoredVariant } from './stored-product.js';

export interface Counters {
  nextProductOrdinal: number;
  nextVariantOrdinal: number;
  nextSectionId: number;
}

type StoredRow = Pick<
  typeof products.$inferSelect,
  'ordinal' | 'everPublished' | 'sourceHash' | 'document'
>;

export interface ProductDraft {
  readonly id: string;
  /** Present for a deleted product too. */
  readonly row: StoredRow | undefined;
  readonly before: StoredProduct | null;
  after: StoredProduct | null;
  sourceHash: string | null;
}

export interface ProductChange extends ProductDraft {
  readonly ordinal: number;
}

export interface TakenVariantId {
  product: StoredProduct;
  variant: StoredVariant;
  ownerId: string;
}

/** Spares asking the database about the keys of new products. */
export interface KeyMemory {
  /** Undefined when it does not know. */
  isSlugTaken(slug: string): boolean | undefined;
  noteSlug(slug: string, taken: boolean): void;
  /** Takes the id of every new variant. False if no row can have it yet. */
  meetVariant(id: string): boolean;
}

const numberedSlug = ({ slug, ordinal }: StoredProduct): string => `${slug}-${ordinal + 1}`;

/** Products as one write sees them. Nothing here touches the database but to read. */
export class ProductDrafts {
  /** Ids of new variants that a deleted variant once had, and so have a row already. */
  readonly revivedVariantIds = new Set<string>();
  /** Once settled: those that other records made just as they were. The next import can skip them. */
  readonly rehashed: ProductDraft[] = [];
  /** An import carries it from batch to batch. */
  memory: KeyMemory | undefined;
  readonly #db: Queryable;
  readonly #counters: Counters;
  readonly #drafts = new Map<string, ProductDraft>();
  #changes: ProductChange[] | undefined;

  constructor(db: Queryable, counters: Counters) {
    this.#db = db;
    this.#counters = counters;
  }

  /** Must come before any other use of these ids, unless they are known to have no row. */
  async load(ids: Iterable<string>): Promise<void> {
    const missing = [...new Set(ids)].filter((id) => !this.#drafts.has(id));
    if (missing.length === 0) return;
    const { id, ordinal, everPublished, sourceHash, document } = products;
    const rows = await this.#db
      .select({ id, ordinal, everPublished, sourceHash, document })
      .from(products)
      .where(isAnyOf(id, missing));
    for (const row of rows) {
      const before = row.document === null ? null : parseProduct(row.document);
      this.#drafts.set(row.id, { id: row.id, row, before, after: before, sourceHash: null });
    }
  }

  get(id: string): StoredProduct | null {
    return this.#drafts.get(id)?.after ?? null;
  }

  /** Null deletes. The product becomes this object's to change. */
  put(id: string, after: StoredProduct | null, sourceHash: string | null = null): void {
    const draft = this.#drafts.get(id);
    if (!draft) this.#drafts.set(id, { id, row: undefined, before: null, after, sourceHash });
    else Object.assign(draft, { after, sourceHash });
  }

  revert(id: string): void {
    this.put(id, this.#drafts.get(id)?.before ?? null);
  }

  /** Qualifies the id of each new variant that another product holds. Every write must do this. */
  async freeVariantIds(onTaken: (taken: TakenVariantId) => void): Promise<void> {
    for (
      let all = await this.#takenVariantIds();
      all.length > 0;
      all = await this.#takenVariantIds()
    ) {
      for (const taken of all) {
        onTaken(taken);
        taken.variant.id = qualifiedVariantId(taken.product.id, taken.variant.id);
      }
    }
  }

  async #takenVariantIds(): Promise<TakenVariantId[]> {
    const wanted: { product: StoredProduct; variant: StoredVariant }[] = [];
    for (const { after: product } of this.#drafts.values()) {
      for (const variant of product?.variants ?? []) {
        if (product && variant.ordinal === NEW) wanted.push({ product, variant });
      }
    }
    const ids = wanted
      .map(({ variant }) => variant.id)
      .filter((id) => this.memory?.meetVariant(id) ?? true);
    const owners = await readVariantOwners(this.#db, ids);
    for (const id of owners.keys()) this.revivedVariantIds.add(id);

    const claims = new Map<string, string>();
    const taken: TakenVariantId[] = [];
    for (const { product, variant } of wanted) {
      const holder = owners.get(variant.id);
      const ownerId = claims.get(variant.id) ?? (holder === product.id ? null : holder);
      if (ownerId) taken.push({ product, variant, ownerId });
      else claims.set(variant.id, product.id);
    }
    return taken;
  }

  /** Gives out ordinals and free slugs, and returns what really differs. No edit may follow. */
  async settle(): Promise<ProductChange[]> {
    if (this.#changes) return this.#changes;
    const drafts = [...this.#drafts.values()].filter(({ before, after }) => before !== after);
    for (const { row, after } of drafts) {
      if (!after) continue;
      after.ordinal = row?.ordinal ?? this.#counters.nextProductOrdinal++;
      for (const variant of after.variants) {
        if (variant.ordinal === NEW) variant.ordinal = this.#counters.nextVariantOrdinal++;
      }
    }
    await this.#freeSlugs(
      drafts.flatMap((it) => (it.after?.slug !== it.before?.slug && it.after) || []),
    );
    this.#changes = [];
    for (const draft of drafts) {
      const { id, row, before, after, sourceHash } = draft;
      if (before && before.slug !== after?.slug) this.memory?.noteSlug(before.slug, false);
      if (after && row?.document && documentOf(after) === inCurrentFormat(row.document)) {
        if (sourceHash !== null && sourceHash !== row.sourceHash) this.rehashed.push(draft);
        continue;
      }
      const ordinal = after?.ordinal ?? before?.ordinal ?? NEW;
      this.#changes.push({ id, row, before, after, sourceHash, ordinal });
    }
    return this.#changes;
  }

  async #freeSlugs(wishing: StoredProduct[]): Promise<void> {
    const given = new Set<string>();
    const { memory } = this;
    for (let waiting = wishing; waiting.length > 0; ) {
      const known = waiting.map(({ id, slug }) =>
        this.#drafts.get(id)?.before ? undefined : memory?.isSlugTaken(slug),
      );
      const unknown = waiting.filter((_, at) => known[at] === undefined).map(({ slug }) => slug);
      const owners = await readSlugOwners(this.#db, unknown);
      waiting = waiting.filter((product, at) => {
        const { id, slug } = product;
        const taken = known[at] || given.has(slug) || (owners.get(slug) ?? id) !== id;
        if (!known[at]) memory?.noteSlug(slug, true);
        if (taken) product.slug = numberedSlug(product);
        else given.add(slug);
        return taken;
      });
    }
  }
}
