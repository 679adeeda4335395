import { type ZodType, z } from 'zod';
import { MAX_RULE_CHARACTERS_IN_FILTER } from '#schema/rules/parse';
import { fold, isSlug, slugify } from '#schema/text';
import { MAX_ERRORS_SHOWN, type Path, Refusal, userError } from './refusal.js';

export const MAX_FILTERS = 2000;
const MAX_VALUES = 500;
const MAX_BOUND_FILTERS = 200;

const storable = z
  .string()
  .refine((text) => !/[\0\p{Surrogate}]/u.test(text), 'This holds a character that is not text.');
const upTo = (length: number) => storable.trim().max(length, `Use at most ${length} characters.`);
const required = upTo(200).min(1, 'This must not be empty.');
const optional = (length: number) =>
  upTo(length)
    .nullish()
    .transform((text) => text || null);

const slugUpTo = (length: number) =>
  upTo(length).refine(isSlug, {
    error: ({ input }) =>
      `A slug may hold letters, digits, "-", "_", "." and "~", as in "${slugify(String(input)) || 'warm-white'}".`,
  });
const slug = slugUpTo(200);
const tooltip = optional(2000);
const position = z.int32().min(-1e9).max(1e9).default(0);
const swatch = z
  .string()
  .trim()
  .toLowerCase()
  .regex(/^#([0-9a-f]{3}){1,2}$/, 'A swatch is a colour such as #c2a053.')
  .transform((hex) => (hex.length === 4 ? hex.replace(/\w/g, '$&$&') : hex))
  .nullish()
  .transform((hex) => hex ?? null);

/** A list in which no two items have the same key. */
export function distinct<Item>(
  item: ZodType<Item>,
  keyOf: (item: Item) => string,
  most: number,
): ZodType<Item[]> {
  return z
    .array(item)
    .max(most, `Give at most ${most}.`)
    .superRefine((items, context) => {
      const seen = new Set<string>();
      for (const [index, key] of items.map(keyOf).entries()) {
        if (seen.has(key)) {
          context.addIssue({ code: 'custom', path: [index], message: `"${key}" is given twice.` });
        }
        seen.add(key);
      }
    })
    .nullish()
    .transform((items) => items ?? []);
}

const ruleValue = z.strictObject({ slug, label: required, rule: storable, tooltip, swatch });
const valueDetails = z.strictObject({
  slug: slugUpTo(2000),
  label: optional(200),
  tooltip,
  swatch,
});

export const filterDefinition = z
  .strictObject({
    slug,
    name: required,
    kind: z.enum(['CHECKBOX', 'RANGE']),
    group: optional(200),
    position,
    tooltip,
    unit: optional(40),
    attribute: optional(500),
    values: distinct(ruleValue, (value) => fold(value.slug), MAX_VALUES),
    valueDetails: distinct(valueDetails, (value) => value.slug, MAX_VALUES),
  })
  .superRefine(({ kind, attribute, values }, context) => {
    const refuse = (field: string, message: string) =>
      context.addIssue({ code: 'custom', path: [field], message });
    if (kind === 'RANGE' && (!attribute || values.length > 0)) {
      refuse(
        attribute ? 'values' : 'attribute',
        'A range filter names an attribute, and has no values.',
      );
    } else if (Boolean(attribute) === values.length > 0) {
      refuse('values', 'A checkbox filter has either rule values or an attribute.');
    }
    if (values.reduce((sum, { rule }) => sum + rule.length, 0) > MAX_RULE_CHARACTERS_IN_FILTER) {
      refuse(
        'values',
        `One filter's rules may have ${MAX_RULE_CHARACTERS_IN_FILTER} characters in all.`,
      );
    }
  });

export const groupDefinition = z.strictObject({ slug, name: required, tooltip, position });

export const bindingDefinition = z.strictObject({
  section: optional(2000),
  filters: distinct(z.string(), (filter) => filter, MAX_BOUND_FILTERS),
  tooltip,
  proposed: z.boolean().default(false),
});

export type FilterDefinition = z.output<typeof filterDefinition>;
export type BindingDefinition = z.output<typeof bindingDefinition>;

export function validate<Output>(shape: ZodType<Output>, input: unknown, parent: Path): Output {
  const parsed = shape.safeParse(input);
  if (parsed.success) return parsed.data;
  throw new Refusal(
    parsed.error.issues
      .slice(0, MAX_ERRORS_SHOWN)
      .map(({ path, message }) =>
        userError('INVALID_INPUT', [...parent, ...path.map(String)], message),
      ),
  );
}
