import { fold, slugify } from '#schema/text';
import { fingerprint } from '../layers/origin.js';

/** What tells one thing from another. */
export interface Subject {
  title?: string | null;
  brand?: string | null;
  year?: number | null;
  barcode?: string | null;
}

/** Without case, accents, spacing or punctuation, but `1.5` is not `15` and `S9+` is not `S9`. */
export function nameKey(name: string | null | undefined): string {
  if (!name) return '';
  const slug = slugify(name.replaceAll('+', ' plus ').replaceAll('&', ' and '));
  return slug.replace(/(?<!\d)-|-(?!\d)/g, '') || fold(name);
}

/** A UPC is the EAN with a leading zero. */
export function barcodeKey(subject: Subject): string {
  return subject.barcode?.replace(/^0+/, '') ?? '';
}

export function disagree(one: Subject, other: Subject): boolean {
  if (one.year && other.year && one.year !== other.year) return true;
  return Boolean(one.brand && other.brand) && nameKey(one.brand) !== nameKey(other.brand);
}

export function isSameTitle(one: Subject, other: Subject): boolean {
  return nameKey(one.title) === nameKey(other.title) && !disagree(one, other);
}

/** The same in every search, on every server. */
export function itemId(subject: Subject): string {
  const { title, brand, year } = subject;
  return fingerprint(barcodeKey(subject) || `${nameKey(title)}|${nameKey(brand)}|${year ?? ''}`);
}
