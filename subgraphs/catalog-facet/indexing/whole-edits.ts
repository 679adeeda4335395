import { isAnyOf } from '#platform/database/bulk';
import type { Database } from '#platform/database/database';
import { products } from '../storage/catalog-tables.js';

/**
 * Keeps edits whole. A job reads documents as they are now, and one may be from a later edit than
 * the job's own. That edit's other products must then go into the same version of the index.
 */
export class WholeEdits {
  /** The version at which each product was read. */
  readonly #read = new Map<number, number>();
  /** The catalog's versions, one for each edit, that the index has not shown before. */
  readonly #begun = new Set<number>();

  /** Takes versions by ordinal: of the documents just read, and of those in the index so far. */
  note(read: ReadonlyMap<number, number>, indexed?: ReadonlyMap<number, number>): void {
    for (const [ordinal, version] of read) {
      this.#read.set(ordinal, version);
      if (indexed?.get(ordinal) !== version) this.#begun.add(version);
    }
  }

  /** The ordinals of the products that those edits changed, and that are still to be read. */
  async rest(db: Database): Promise<number[]> {
    if (this.#begun.size === 0) return [];
    const edited = await db
      .select({ ordinal: products.ordinal, version: products.version })
      .from(products)
      .where(isAnyOf(products.version, [...this.#begun]));
    const unread = edited.filter(({ ordinal, version }) => this.#read.get(ordinal) !== version);
    return unread.map(({ ordinal }) => ordinal);
  }
}
