import { qualifiedVariantId } from '../../products/match-variants.js';
import { isPublished, type StoredProduct } from '../../products/stored-product.js';
import { isAnyOf } from '../../storage/bulk.js';
import { products } from '../../storage/catalog-tables.js';
import type { CatalogWrite } from '../../store/catalog-write.js';
import { Refusal } from '../../store/refusal.js';
import { Findings } from './findings.js';
import { NumberList } from './key-table.js';
import { Outcomes } from './outcomes.js';
import { parseGroup, type Wanted } from './parse-group.js';
import { placeGroup, type Surroundings } from './place-group.js';
import type { Source } from './read-source.js';
import { RecordEditor } from './record-edits.js';
import type { Group, Staging } from './staging.js';
import { Targets } from './targets.js';

const BATCH_BYTES = 4 * 1024 * 1024;

export interface Batch {
  groups: Group[];
  lastChance: boolean;
}

interface Placed {
  groups: Group[];
  warnings: [Group, string][];
}

/** One walk over the staged file, drafting each batch into a write, whether that is saved or not. */
export class ImportPass {
  readonly outcomes = new Outcomes();
  readonly findings = new Findings();
  /** Groups that are settled for good. */
  done = 0;
  readonly #staging: Staging;
  readonly #source: Source;
  readonly #currency: string;
  readonly #postponed = new NumberList();
  #postponedCount = 0;

  constructor(staging: Staging, source: Source, currency: string) {
    this.#staging = staging;
    this.#source = source;
    this.#currency = currency;
  }

  /** Every group in order, then those that had to wait for the others. */
  *batches(size: number): Generator<Batch> {
    for (const lastChance of [false, true]) {
      const count = lastChance ? this.#postponedCount : this.#staging.groupCount;
      for (let at = 0; at < count; ) {
        const groups: Group[] = [];
        for (let bytes = 0; at < count && groups.length < size && bytes < BATCH_BYTES; at++) {
          const group = this.#staging.group(lastChance ? this.#postponed.at(at) : at, !lastChance);
          groups.push(group);
          bytes += group.bytes;
        }
        yield { groups, lastChance };
      }
    }
  }

  async draft(write: CatalogWrite, { groups, lastChance }: Batch): Promise<void> {
    this.done += groups.length;
    // Deleting a section undoes part of what the records made, though no product row changes.
    const hashOf = (group: Group) => `${group.hash}${write.structure.deletedSectionCount}`;
    const parsed = new Map<Group, Wanted>();
    for (const group of await this.#withoutUnchanged(write, groups, hashOf)) {
      this.#orReject(write, group, () => parsed.set(group, parseGroup(group)));
    }
    const targets = new Targets(write);
    await targets.load([...parsed.values()]);

    const placed = new Map<string, Placed>();
    let warnings: string[] = [];
    const around: Surroundings = {
      products: write.products,
      targets,
      editor: new RecordEditor(write.sections, this.#currency, (reason) => warnings.push(reason)),
      source: this.#source,
      lastChance,
      isClaimed: ({ id, ordinal }) => placed.has(id) || this.outcomes.has(ordinal),
    };
    for (const [group, wanted] of parsed) {
      warnings = [];
      const placement = this.#orReject(write, group, () => placeGroup(wanted, around));
      if (placement === 'later') this.#postpone(group);
      if (typeof placement !== 'object') continue;
      const { product, whole } = placement;
      // A product with a warning is worked out again each time, so the warning is given again.
      const reusable = whole && warnings.length === 0 && !this.#isDamaged(product);
      write.products.put(product.id, product, reusable ? hashOf(group) : null);
      const entry = placed.get(product.id) ?? { groups: [], warnings: [] };
      placed.set(product.id, entry);
      entry.groups.push(group);
      for (const reason of warnings) entry.warnings.push([group, reason]);
    }
    await this.#freeVariantIds(write, placed, lastChance);
    await this.#count(write, placed);
  }

  #isDamaged({ id }: StoredProduct): boolean {
    return this.#source.findings.rejected.count > 0 && this.#source.damagedIds.get(id) !== 0;
  }

  /** Also loads the stored products that the remaining groups name. */
  async #withoutUnchanged(
    write: CatalogWrite,
    groups: readonly Group[],
    hashOf: (group: Group) => string,
  ): Promise<Group[]> {
    const { id, ordinal, sourceHash, published } = products;
    const ids = groups.flatMap((group) => group.id ?? []);
    const query = write.db.select({ id, ordinal, sourceHash, published }).from(products);
    const heads = new Map((await query.where(isAnyOf(id, ids))).map((head) => [head.id, head]));
    const remaining = groups.filter((group) => {
      const head = heads.get(group.id ?? '');
      if (head?.sourceHash !== hashOf(group)) return true;
      this.outcomes.record(head.ordinal, 'unchanged', head.published);
      return false;
    });
    await write.products.load(remaining.flatMap((group) => heads.get(group.id ?? '')?.id ?? []));
    return remaining;
  }

  /** A variant that moves between products waits for its old one to let go of the id. */
  async #freeVariantIds(
    write: CatalogWrite,
    placed: Map<string, Placed>,
    lastChance: boolean,
  ): Promise<void> {
    for (let taken = await write.products.takenVariantIds(); taken.length > 0; ) {
      for (const { product, variant, ownerId } of taken) {
        const entry = placed.get(product.id);
        const [group] = entry?.groups ?? [];
        if (!entry || !group) continue;
        if (!lastChance && this.#staging.hasProduct(ownerId)) {
          write.products.revert(product.id);
          placed.delete(product.id);
          for (const waiting of entry.groups) this.#postpone(waiting);
          continue;
        }
        const id = qualifiedVariantId(product.id, variant.id);
        const reason = `The variant id ${variant.id} belongs to product ${ownerId}, so this one is ${id}.`;
        if (variant.id !== product.id) entry.warnings.push([group, reason]);
        variant.id = id;
      }
      taken = await write.products.takenVariantIds();
    }
  }

  async #count(write: CatalogWrite, placed: ReadonlyMap<string, Placed>): Promise<void> {
    const changes = new Map((await write.products.settle()).map((change) => [change.id, change]));
    for (const [id, { warnings }] of placed) {
      const product = write.products.get(id);
      if (!product) continue;
      const change = changes.get(id);
      const outcome = !change ? 'unchanged' : change.before ? 'changed' : 'added';
      this.outcomes.record(product.ordinal, outcome, isPublished(product));
      if (change) this.outcomes.noteShape(change.before, product);
      for (const [{ place }, reason] of warnings) this.findings.warnings.add(place, reason);
    }
  }

  #postpone({ index }: Group): void {
    this.#postponed.set(this.#postponedCount++, index);
    this.done--;
  }

  #orReject<Result>(write: CatalogWrite, group: Group, work: () => Result): Result | undefined {
    try {
      return work();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      this.findings.rejected.add(group.place, error.message);
      const stored = write.products.get(group.id ?? '');
      if (stored) this.outcomes.spare(stored.ordinal);
      else if (error.code === 'AMBIGUOUS') this.outcomes.ambiguousRows++;
      return undefined;
    }
  }
}
