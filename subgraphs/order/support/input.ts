import { type ZodType, z } from 'zod';
import { Refusal } from './refusal.js';

// PostgreSQL stores neither a NUL nor half of a surrogate pair.
const STORABLE = /^[^\0\p{Surrogate}]*$/u;
const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/;
const MAX_COUNT = 1_000_000_000;

export const LATEST_DATE = new Date('9999-01-01');

export const isStorable = (value: string): boolean => STORABLE.test(value);
export const isUuid = (value: string): boolean => UUID.test(value);

/** Text that is kept exactly as it came, such as an id. */
export const exactText = (maxLength: number) =>
  z
    .string()
    .min(1, 'must not be empty')
    .max(maxLength, `must have at most ${maxLength} characters`)
    .regex(STORABLE, 'holds a character that cannot be stored');

export const text = (maxLength: number) => z.string().trim().pipe(exactText(maxLength));

/** A form's empty field counts as left out. */
export const optionalText = (maxLength: number) =>
  z
    .string()
    .nullish()
    .transform((value) => value?.trim() || undefined)
    .pipe(exactText(maxLength).optional());

export const count = (min: number, max = MAX_COUNT) =>
  z.int().min(min, `must be at least ${min}`).max(max, `must be at most ${max}`);

export const variantId = exactText(1000);

export const country = z
  .string()
  .trim()
  .toUpperCase()
  .regex(/^[A-Z]{2}$/, 'must be a two-letter ISO 3166 code, such as DE');

export const percent = z
  .string()
  .regex(/^(100|\d{1,2}(\.\d{1,4})?)$/, 'must be from 0 to 100, with at most 4 decimals');

export const httpUrl = z
  .url({ protocol: /^https?$/, error: 'must be an address that starts with https:// or http://' })
  .pipe(exactText(2000));

export const date = z
  .date()
  .min(new Date(0), 'must not be before 1970')
  .max(LATEST_DATE, 'must be before the year 9999');

/** The parsed input, or a refusal that points at its first fault. */
export function checked<Value>(
  shape: ZodType<Value>,
  input: unknown,
  root: string[] = ['input'],
): Value | Refusal {
  const parsed = shape.safeParse(input);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const path = issue?.path.map(String) ?? [];
  const subject = path.length > 0 ? `\`${path.join('.')}\`` : 'The input';
  return new Refusal('INVALID_INPUT', `${subject} ${issue?.message}.`, [...root, ...path]);
}
