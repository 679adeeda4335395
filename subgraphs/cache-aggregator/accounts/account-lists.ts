import type { Database } from '#platform/database/database';
import { ClientError, type UserError } from '#platform/errors';
import { type Actor, requireAccount } from '#platform/identity/actor';
import type { Page, PageArguments } from '#platform/paging';
import type { Aggregator } from '../aggregation/aggregator.js';
import type { Item } from '../aggregation/merge.js';
import {
  MAX_SEARCH_CHARACTERS,
  SEARCH_TOO_LONG,
  searchKey,
  searchText,
} from '../aggregation/search-text.js';
import { readPage } from '../paging.js';
import type { ListName, Resume } from '../storage/account-tables.js';
import { type ListEntry, ListStore, type NewEntry } from './list-store.js';

const MAX_ENTRIES = { FAVOURITES: 1000, RECENTLY_VIEWED: 200, SEARCH_HISTORY: 100 };
const MAX_SAVED_ITEM_CHARACTERS = 64_000;
const ID = /^[^\0\p{Cs}]{1,500}$/u;
const ONE_TARGET = 'Give exactly one of `productId` and `itemId`, in up to 500 characters.';

export interface Target {
  productId?: string | null;
  itemId?: string | null;
}

export interface Change {
  entry?: ListEntry | null;
  userErrors: UserError[];
}

export type ListPage = Page<ListEntry> & { totalCount: number };

const DONE: Change = { userErrors: [] };
const refuse = (code: string, message: string, field: string): Change => ({
  userErrors: [{ code, message, field: [field] }],
});

function targetKey({ productId, itemId }: Target): string | null {
  if (Boolean(productId) === Boolean(itemId) || !ID.test(productId || itemId || '')) return null;
  return productId ? `product:${productId}` : `item:${itemId}`;
}

/** A long series is saved without its episodes, which `aggregatedItem` still gives. */
function savedCopy(item: Item): Item {
  if (JSON.stringify(item).length <= MAX_SAVED_ITEM_CHARACTERS) return item;
  return { ...item, offers: item.offers.map((offer) => ({ ...offer, episodes: [] })) };
}

/** The lists of one caller. */
export class AccountLists {
  readonly #db: Database;
  readonly #aggregator: Aggregator;
  readonly #owner: string;

  constructor(db: Database, aggregator: Aggregator, actor: Actor) {
    this.#db = db;
    this.#aggregator = aggregator;
    this.#owner = requireAccount(actor);
  }

  async page(list: ListName, wanted: PageArguments): Promise<ListPage> {
    const store = this.#store(list);
    const [page, totalCount] = await Promise.all([
      readPage(wanted, (limit, before) => store.newest(limit, before)),
      store.count(),
    ]);
    return { ...page, totalCount };
  }

  find(list: ListName, target: Target): Promise<ListEntry | null> {
    const key = targetKey(target);
    if (!key) throw new ClientError('BAD_USER_INPUT', ONE_TARGET);
    return this.#store(list).find(key);
  }

  addFavourite(target: Target): Promise<Change> {
    return this.#withEntry(target, async (wanted) => {
      const max = MAX_ENTRIES.FAVOURITES;
      const entry = await this.#store('FAVOURITES').add(wanted, max);
      if (entry) return { ...DONE, entry };
      return refuse(
        'LIST_FULL',
        `There is room for ${max} favourites. Remove one first.`,
        'target',
      );
    });
  }

  async recordView(target: Target, resume: Resume | null | undefined): Promise<Change> {
    if (resume && (resume.seconds < 0 || (resume.episode ?? 0) < 0)) {
      return refuse('INVALID', 'A resume position cannot be negative.', 'resume');
    }
    return this.#withEntry(target, async (wanted) => {
      const viewed = { ...wanted, resume: resume && { ...resume } };
      const store = this.#store('RECENTLY_VIEWED');
      return { ...DONE, entry: await store.promote(viewed, MAX_ENTRIES.RECENTLY_VIEWED) };
    });
  }

  async remove(list: ListName, target: Target): Promise<Change> {
    const key = targetKey(target);
    if (!key) return refuse('INVALID', ONE_TARGET, 'target');
    await this.#store(list).remove(key);
    return DONE;
  }

  async recordSearch(typed: string): Promise<Change> {
    if (typed.length > MAX_SEARCH_CHARACTERS) return refuse('INVALID', SEARCH_TOO_LONG, 'text');
    const entry = { target: searchKey(typed), searchText: searchText(typed) };
    if (!entry.target) return refuse('INVALID', '`text` is empty.', 'text');
    await this.#store('SEARCH_HISTORY').promote(entry, MAX_ENTRIES.SEARCH_HISTORY);
    return DONE;
  }

  async removeSearch(typed: string): Promise<Change> {
    await this.#store('SEARCH_HISTORY').remove(searchKey(typed));
    return DONE;
  }

  async clear(list: ListName): Promise<Change> {
    await this.#store(list).clear();
    return DONE;
  }

  #store(list: ListName): ListStore {
    return new ListStore(this.#db, this.#owner, list);
  }

  async #withEntry(target: Target, save: (entry: NewEntry) => Promise<Change>): Promise<Change> {
    const key = targetKey(target);
    if (!key) return refuse('INVALID', ONE_TARGET, 'target');
    if (!target.itemId) return save({ target: key, productId: target.productId });
    // The caller's own copy outlives every cache layer.
    const item =
      (await this.#aggregator.item(target.itemId)).item ??
      (await this.#store('RECENTLY_VIEWED').find(key))?.item ??
      (await this.#store('FAVOURITES').find(key))?.item;
    if (item) return save({ target: key, item: savedCopy(item) });
    return refuse('NOT_FOUND', 'No search or feed holds an item with this id.', 'target');
  }
}
