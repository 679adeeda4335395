import { Refusal } from './refusal.js';

/** Lengths are in characters. Keys are short enough that two together fit a PostgreSQL index. */
export const LIMITS = {
  keyLength: 256,
  slugLength: 200,
  sellerLength: 60,
  nameLength: 1000,
  labelLength: 200,
  valueLength: 20_000,
  addressLength: 8000,
  descriptionLength: 200_000,
  variants: 2500,
  images: 500,
  attributes: 500,
  values: 1000,
  sectionsOfProduct: 200,
  sectionDepth: 16,
  sections: 100_000,
  productBytes: 4 * 1024 * 1024,
  bulkItems: 1000,
  aliases: 2000,
  aliasSources: 100,
} as const;

// biome-ignore-start lint/suspicious/noControlCharactersInRegex: these are what gets removed
const MAYBE_UNSTORABLE = /[\x00-\x1f\ud800-\udfff]/;
const UNSTORABLE = /[\x00-\x08\x0b\x0c\x0e-\x1f\p{Cs}]/gu;
// biome-ignore-end lint/suspicious/noControlCharactersInRegex: these are what gets removed

/** Trimmed, and without the control characters and lone surrogates that PostgreSQL refuses. */
export function cleanText(text: string, maxLength: number, field: string): string {
  const clean = (MAYBE_UNSTORABLE.test(text) ? text.replace(UNSTORABLE, '') : text).trim();
  if (clean.length <= maxLength) return clean;
  const message = `The ${field} has ${clean.length} characters, and the limit is ${maxLength}.`;
  throw new Refusal('TOO_LONG', message, field);
}

export function requiredText(text: string | null | undefined, max: number, field: string): string {
  const clean = cleanText(text ?? '', max, field);
  if (clean === '') throw new Refusal('REQUIRED', `The ${field} is missing.`, field);
  return clean;
}

export function checkCount(count: number, max: number, field: string): void {
  if (count <= max) return;
  throw new Refusal('TOO_MANY', `There are ${count} ${field}, and the limit is ${max}.`, field);
}
