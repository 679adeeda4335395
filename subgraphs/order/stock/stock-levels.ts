import { and, isNotNull } from 'drizzle-orm';
import { isAnyOf } from '#platform/database/bulk';
import { ClientError } from '#platform/errors';
import type { Platform } from '#platform/platform';
import type { Endpoint } from '#platform/subgraph';
import { variants } from '../storage/stock-tables.js';
import { Lookup } from '../support/lookup.js';
import { type ChangeChannel, watch } from '../support/watch.js';
import { availableOf, type Stock, stockColumns } from './stock.js';
import type { StockChanges } from './stock-book.js';

/** Past this many variants, a change is announced as one to all of them. */
const MAX_LISTED_VARIANTS = 500;
const MAX_WATCHED_VARIANTS = 100;
/** Every change drops its entry, so this can be long enough to keep listings off the database. */
const LEVEL_LIFETIME_MS = 60_000;

export const stockMoved: ChangeChannel = { name: 'order-stock-moved' };

export interface StockLevel extends Stock {
  published: boolean;
}

/** Unpublished variants do not exist outside the admin endpoint. */
export function visibleAt(endpoint: Endpoint, level: StockLevel | null): Stock | null {
  return level?.published || endpoint === 'admin' ? level : null;
}

export function listedOrAll(variantIds: string[]): string[] | null {
  return variantIds.length > MAX_LISTED_VARIANTS ? null : variantIds;
}

/** Stock for display. Only the allocator's locked rows decide a sale. */
export class StockLevels {
  readonly #platform: Platform;
  readonly #levels: Lookup<StockLevel>;
  readonly #resetCounters: (variantIds: string[]) => Promise<void> | undefined;

  constructor(
    platform: Platform,
    resetCounters: (variantIds: string[]) => Promise<void> | undefined,
  ) {
    this.#platform = platform;
    this.#resetCounters = resetCounters;
    this.#levels = new Lookup(platform, {
      name: 'stock',
      lifetimeMs: LEVEL_LIFETIME_MS,
      async load(ids) {
        const rows = await platform.db
          .select({ ...stockColumns, published: variants.published })
          .from(variants)
          .where(and(isAnyOf(variants.id, ids), isNotNull(variants.name)));
        return new Map(rows.map((row) => [row.variantId, row]));
      },
    });
  }

  get(variantId: string): StockLevel | null | Promise<StockLevel | null> {
    return this.#levels.get(variantId);
  }

  watch(
    endpoint: Endpoint,
    variantIds: string[],
  ): AsyncIterableIterator<{ variantId: string; available: number | null }[]> {
    if (variantIds.length > MAX_WATCHED_VARIANTS) {
      throw new ClientError('BAD_USER_INPUT', `Watch at most ${MAX_WATCHED_VARIANTS} variants.`);
    }
    const read = async (variantId: string) => {
      const stock = visibleAt(endpoint, await this.get(variantId));
      return { variantId, available: stock && availableOf(stock) };
    };
    return watch(this.#platform.signals, stockMoved, variantIds, () =>
      Promise.all(variantIds.map(read)),
    );
  }

  /** Call once the changes are committed. Never rejects. */
  async announce({ changed, recounted }: StockChanges): Promise<void> {
    if (changed.length === 0) return;
    const listed = listedOrAll(changed);
    await this.#levels.invalidate(listed);
    if (recounted.length > 0) await this.#resetCounters(recounted);
    this.#platform.signals.send(stockMoved, listed);
  }

  close(): void {
    this.#levels.close();
  }
}
