import type { ListEntry } from '../accounts/list-store.js';
import type { Item } from '../aggregation/merge.js';

export type AggregatedItemModel = Item;
export type SavedItemModel = ListEntry;
export type PastSearchModel = ListEntry;

/** The key, and for `enrichment` the fields that it requires. */
export interface ProductModel {
  id: string;
  name?: string;
  brand?: string | null;
  barcode?: string | null;
}
