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

/** A subject in the form in which it is compared. What is unknown is empty. */
export interface Keys {
  title: string;
  brand: string;
  year: string;
}

export function keysOf({ title, brand, year }: Subject): Keys {
  return { title: nameKey(title), brand: nameKey(brand), year: String(year ?? '') };
}

const differ = (one: string, other: string) => one !== '' && other !== '' && one !== other;

export function disagree(one: Keys, other: Keys): boolean {
  return differ(one.year, other.year) || differ(one.brand, other.brand);
}

export function isSameTitle(one: Subject, other: Subject): boolean {
  const [ours, theirs] = [keysOf(one), keysOf(other)];
  return ours.title === theirs.title && !disagree(ours, theirs);
}

/** The same in every search, on every server. */
export function itemId(subject: Subject, { title, brand, year } = keysOf(subject)): string {
  return fingerprint(barcodeKey(subject) || `${title}|${brand}|${year}`);
}
