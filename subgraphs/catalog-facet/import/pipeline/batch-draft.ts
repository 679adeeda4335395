import { isAnyOf } from '#platform/database/bulk';
import { qualifiedVariantId } from '../../products/match-variants.js';
import { isPublished } from '../../products/stored-product.js';
import { products } from '../../storage/catalog-tables.js';
import type { CatalogWrite } from '../../store/catalog-write.js';
import { Refusal } from '../../store/refusal.js';
import type { CleanRecord } from './clean-record.js';
import type { Group } from './group.js';
import type { KnownKeys } from './known-keys.js';
import type { Outcomes } from './outcomes.js';
import { placeGroup, type Surroundings } from './place-group.js';
import type { Place, Problems } from './problems.js';
import type { Source } from './read-source.js';
import { RecordEditor } from './record-edits.js';
import { Targets } from './targets.js';
import { toWanted, type Wanted } from './wanted.js';

/** What the batches of one pass share. */
export interface PassRecord {
  readonly source: Source;
  readonly currency: string;
  readonly outcomes: Outcomes;
  readonly keys: KnownKeys;
  readonly rejected: Problems;
  readonly warnings: Problems;
}

/** Problems wait here until the group is settled, or one that is put off would report them twice. */
interface Attempt {
  readonly group: Group;
  readonly rejected: [Place, string][];
  readonly warnings: [Place, string][];
  wanted?: Wanted;
  waits?: boolean;
}

/** Drafts one batch of groups into a write. */
export class BatchDraft {
  readonly #pass: PassRecord;
  readonly #write: CatalogWrite;
  readonly #lastChance: boolean;
  /** What else decides the product that some rows make. Deleting a section undoes part of one. */
  readonly #hashSuffix: string;
  /** By product id. */
  readonly #placed = new Map<string, Attempt[]>();

  constructor(pass: PassRecord, write: CatalogWrite, lastChance: boolean) {
    this.#pass = pass;
    this.#write = write;
    this.#lastChance = lastChance;
    this.#hashSuffix = `${write.structure.deletedSectionCount} ${pass.source.options.seller ?? ''}`;
  }

  /** Returns the groups that must wait for the rest of the file. */
  async draft(groups: readonly Group[]): Promise<Group[]> {
    const attempts = (await this.#withoutUnchanged(groups)).map((group) => this.#parse(group));
    const targets = new Targets(this.#write);
    await targets.load(attempts.map(({ wanted }) => wanted).filter((it) => it !== undefined));
    this.#place(attempts, targets);
    await this.#freeVariantIds();
    await this.#count();
    for (const { waits, rejected, warnings } of attempts) {
      if (waits) continue;
      for (const problem of rejected) this.#pass.rejected.add(...problem);
      for (const problem of warnings) this.#pass.warnings.add(...problem);
    }
    return attempts.filter(({ waits }) => waits).map(({ group }) => group);
  }

  /** Also loads the stored products that the remaining groups name. */
  async #withoutUnchanged(groups: readonly Group[]): Promise<Group[]> {
    const { id, ordinal, sourceHash, published } = products;
    const ids = groups
      .map((group) => group.id ?? '')
      .filter((it) => this.#pass.keys.mayHaveProduct(it));
    if (ids.length === 0) return [...groups];
    const query = this.#write.db.select({ id, ordinal, sourceHash, published }).from(products);
    const heads = new Map((await query.where(isAnyOf(id, ids))).map((head) => [head.id, head]));
    if (heads.size === 0) return [...groups];
    const remaining = groups.filter((group) => {
      const head = heads.get(group.id ?? '');
      if (head?.sourceHash !== group.hash + this.#hashSuffix) return true;
      this.#pass.outcomes.record(head.ordinal, 'unchanged', head.published);
      return false;
    });
    await this.#write.products.load(remaining.flatMap((it) => heads.get(it.id ?? '')?.id ?? []));
    return remaining;
  }

  #parse(group: Group): Attempt {
    const attempt: Attempt = { group, rejected: [], warnings: [] };
    const { options, damage } = this.#pass.source;
    const records: CleanRecord[] = [];
    for (const row of this.#orReject(attempt, () => group.rows(options.seller)) ?? []) {
      const { read } = row;
      if ('reason' in read) {
        attempt.rejected.push([row, read.reason]);
        damage.note(group.id, read.sku);
        continue;
      }
      records.push(read);
      if (read.lostImage) {
        attempt.warnings.push([row, 'An image was left out: its address is not http(s).']);
      }
    }
    if (records.length > 0) attempt.wanted = toWanted(group, records);
    return attempt;
  }

  #place(attempts: readonly Attempt[], targets: Targets): void {
    const { source, currency, outcomes } = this.#pass;
    const { products: drafts, sections } = this.#write;
    let current: Attempt;
    const warn = (reason: string) => current.warnings.push([current.group.place, reason]);
    const around: Surroundings = {
      products: drafts,
      targets,
      editor: new RecordEditor(sections, currency, warn),
      source,
      lastChance: this.#lastChance,
      isClaimed: ({ id, ordinal }) => this.#placed.has(id) || outcomes.has(ordinal),
    };
    for (current of attempts) {
      const { group, wanted, warnings } = current;
      const placement = wanted && this.#orReject(current, () => placeGroup(wanted, around));
      current.waits = placement === 'later';
      if (typeof placement !== 'object') continue;
      const { product, whole } = placement;
      // A product with a problem is worked out again each time, so that it is reported again.
      const reusable = whole && warnings.length === 0 && !source.damage.affects(product);
      drafts.put(product.id, product, reusable ? group.hash + this.#hashSuffix : null);
      if (!this.#placed.get(product.id)?.push(current)) this.#placed.set(product.id, [current]);
    }
  }

  /** A variant that moves between products waits for its old one to let go of the id. */
  #freeVariantIds(): Promise<void> {
    const drafts = this.#write.products;
    return drafts.freeVariantIds(({ product, variant, ownerId }) => {
      const attempts = this.#placed.get(product.id) ?? [];
      const [first] = attempts;
      if (!this.#lastChance && this.#pass.source.staging.hasProduct(ownerId)) {
        drafts.revert(product.id);
        this.#placed.delete(product.id);
        for (const attempt of attempts) attempt.waits = true;
      } else if (first && variant.id !== product.id) {
        const id = qualifiedVariantId(product.id, variant.id);
        const reason = `The variant id ${variant.id} belongs to product ${ownerId}, so this one is ${id}.`;
        first.warnings.push([first.group.place, reason]);
      }
    });
  }

  async #count(): Promise<void> {
    const { outcomes, keys } = this.#pass;
    for (const { id, before, after } of await this.#write.products.settle()) {
      if (!after) continue;
      outcomes.record(after.ordinal, before ? 'changed' : 'added', isPublished(after));
      keys.noteProduct(id);
      outcomes.noteShape(before, after);
      this.#placed.delete(id);
    }
    for (const id of this.#placed.keys()) {
      const product = this.#write.products.get(id);
      if (product) outcomes.record(product.ordinal, 'unchanged', isPublished(product));
    }
  }

  #orReject<Result>({ group, rejected, wanted }: Attempt, work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      rejected.push([group.place, error.message]);
      const sku = (wanted?.full ?? wanted?.partials[0])?.variants?.[0]?.sku;
      this.#pass.source.damage.note(group.id, sku);
      return undefined;
    }
  }
}
