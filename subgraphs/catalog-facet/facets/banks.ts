import { remember } from '#platform/remember';
import type { Bank } from './bank.js';
import type { Column } from './column.js';
import type { KeyColumns } from './facet-index.js';
import type { MatchSet } from './match-set.js';
import type { Segment } from './segment.js';

/** Beyond so many values, one counter for each is cheaper than reading more banks. */
export const MAX_BANKED_VALUES = 96;

interface Tenant {
  /** For each slot from 1, its bit: 32 times its bank, plus its place there. */
  bits: number[];
  /** What its bits now show. */
  columns: readonly (Column | null)[];
}

/**
 * Gives each value of the facets that have few a bit, 32 to a bank. One pass over a bank then
 * counts several facets at once, lists included.
 *
 * Every version of the index shares this, so a facet's bits are brought up to the asking version
 * just before they are counted.
 */
export class Banks {
  readonly #create: () => Bank;
  readonly #tenants = new Map<string, Tenant>();
  readonly #banks: Bank[] = [];
  /** By bank: its counts over each set, until it is next written. */
  readonly #counted: WeakMap<MatchSet, Int32Array>[] = [];
  #nextBit = 0;

  constructor(create: () => Bank) {
    this.#create = create;
  }

  /** The products of a set that have each slot. */
  count(matches: MatchSet, facet: KeyColumns): number[] {
    const tenant = remember(this.#tenants, facet.name, () => ({ bits: [], columns: [] }));
    if (tenant.columns !== facet.columns) this.#update(tenant, facet, matches.segments);
    const found = [0];
    while (found.length < facet.slotCount) {
      const bank = tenant.bits[found.length - 1]! >>> 5;
      const counts = remember(this.#counted[bank]!, matches, () =>
        this.#banks[bank]!.count(matches),
      );
      do found.push(counts[tenant.bits[found.length - 1]! & 31]!);
      while (found.length < facet.slotCount && tenant.bits[found.length - 1]! >>> 5 === bank);
    }
    return found;
  }

  #update(tenant: Tenant, { columns, slotCount }: KeyColumns, segments: readonly Segment[]): void {
    while (tenant.bits.length < slotCount - 1) tenant.bits.push(this.#nextBit++);
    for (const bank of new Set(tenant.bits.map((bit) => bit >>> 5))) {
      const ofSlots = tenant.bits.map((bit) => (bit >>> 5 === bank ? 1 << bit : 0));
      const cleared = ofSlots.reduce((all, mask) => all | mask);
      this.#banks[bank] ??= this.#create();
      this.#counted[bank] = new WeakMap();
      columns.forEach((column, at) => {
        if (column === tenant.columns[at]) return;
        const masks = Int32Array.from(column?.meanings ?? [], (slot) => ofSlots[slot - 1] ?? 0);
        this.#banks[bank]!.write(at, segments[at]!, cleared, column, masks);
      });
    }
    tenant.columns = columns;
  }
}
