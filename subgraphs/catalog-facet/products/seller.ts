import { slugify } from '#schema/text';
import { foldName } from '../attributes/fold-name.js';

let last = { seller: '', key: '' };

/** Identifies a seller however its name is spelt. Empty for the shop itself. */
export function sellerKey(seller: string | null | undefined): string {
  if (!seller) return '';
  if (seller !== last.seller) last = { seller, key: slugify(seller) || foldName(seller) };
  return last.key;
}

/** An id that carries the prefix already, as an exported one does, keeps it once. */
export function scopedId(id: string, seller: string | null | undefined): string {
  if (!seller) return id;
  const prefix = `${sellerKey(seller)}:`;
  return id.startsWith(prefix) ? id : prefix + id;
}
