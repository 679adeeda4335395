import { canonicalDecimal } from '#schema/money';
import type {
  Attributes,
  AttributeValue,
  NativeProduct,
  NativeVariant,
} from '../../native-product.js';
import { addAttribute, quoted, RowProblem } from '../draft.js';
import type { ReadOptions } from '../source.js';
import { currencyOf } from '../values/currencies.js';
import { decimalOf, parseNumber } from '../values/numbers.js';
import { sectionPaths } from '../values/words.js';
import { leadingId } from './skim.js';
import { parseJson } from './values.js';

// Checked by hand, in place: a schema library would copy every object of a very large file.

export type JsonObject = Record<string, unknown>;

const PRODUCT_KEYS = new Set<string>([
  'id',
  'slug',
  'name',
  'description',
  'published',
  'seller',
  'images',
  'sections',
  'attributes',
  'variants',
] satisfies (keyof NativeProduct)[]);
const VARIANT_KEYS = new Set<string>([
  'id',
  'sku',
  'barcode',
  'price',
  'compareAtPrice',
  'currency',
  'stock',
  'image',
  'published',
  'attributes',
] satisfies (keyof NativeVariant)[]);
const PLAIN_DECIMAL = /^\d{1,30}(?:\.\d{1,30})?$/;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function parseObject(json: string): JsonObject {
  const { value, problem } = parseJson(json);
  if (problem) throw new RowProblem(`It is not valid JSON: ${problem}`);
  if (!isObject(value)) throw new RowProblem('A product must be a JSON object.');
  // Skimming takes the first and parsing the last, and a dry run must agree with the import.
  const firstId = leadingId(json);
  if (firstId && !(isScalar(value.id) && firstId === String(value.id))) {
    throw new RowProblem('The product has `id` twice.');
  }
  return value;
}

/** A record with no name only updates what it holds. */
export function isPartial({ name }: NativeProduct): boolean {
  return name === undefined;
}

export function isNative(object: JsonObject): boolean {
  return object.variants !== undefined;
}

export function readNative(object: JsonObject, options: ReadOptions): NativeProduct {
  const name = code(object.name, 'name') ?? undefined;
  const absent = isPartial({ name }) ? undefined : null;
  return {
    id: code(object.id, 'id') ?? undefined,
    slug: text(object.slug, 'slug') ?? undefined,
    name,
    seller: text(object.seller, 'seller') ?? undefined,
    description: text(object.description, 'description'),
    published: flag(object.published),
    images: list(object.images, 'images')?.map((image) => text(image, 'images') ?? ''),
    sections: readSections(object.sections),
    attributes: withOtherKeys(object, PRODUCT_KEYS),
    variants: list(object.variants, 'variants')?.map((variant) =>
      readVariant(variant, absent, options),
    ),
  };
}

/** Whether an object gave a product that it would also give without these options. */
export function needsNoOptions(
  object: JsonObject,
  { variants = [] }: NativeProduct,
  { decimal }: ReadOptions,
): boolean {
  const written = object.variants as JsonObject[];
  return !decimal && variants.every(({ currency }, at) => currency === written[at]?.currency);
}

/** For a text that needs no options. */
export function parseNative(json: string): NativeProduct {
  return readNative(parseObject(json), {});
}

function readVariant(
  variant: unknown,
  absent: null | undefined,
  options: ReadOptions,
): NativeVariant {
  if (!isObject(variant)) throw mistyped('variants', 'a list of objects', variant);
  const currency = text(variant.currency, 'currency');
  return {
    id: code(variant.id, 'id') ?? undefined,
    sku: code(variant.sku, 'sku'),
    barcode: code(variant.barcode, 'barcode'),
    price: variant.price === undefined ? absent : price(variant.price, 'price', options),
    compareAtPrice: price(variant.compareAtPrice, 'compareAtPrice', options),
    currency: currency ? currencyOf(currency, options.currency) : undefined,
    stock: variant.stock === undefined ? absent : stock(variant.stock),
    image: text(variant.image, 'image'),
    published: flag(variant.published),
    attributes: withOtherKeys(variant, VARIANT_KEYS),
  };
}

function mistyped(field: string, expected: string, value: unknown): RowProblem {
  const found =
    typeof value === 'object' && value !== null
      ? Array.isArray(value)
        ? 'a list'
        : 'an object'
      : quoted(value);
  return new RowProblem(`\`${field}\` must be ${expected}, not ${found}.`);
}

function text(value: unknown, field: string): string | null | undefined {
  if (typeof value === 'string' || value === undefined || value === null) return value;
  throw mistyped(field, 'text', value);
}

export function code(value: unknown, field: string): string | null | undefined {
  if (typeof value !== 'number') return text(value, field);
  if (Math.abs(value) <= Number.MAX_SAFE_INTEGER) return String(value);
  throw new RowProblem(`\`${field}\` has too many digits for a JSON number. Put it in quotes.`);
}

function flag(value: unknown): boolean | undefined {
  if (typeof value === 'boolean' || value === undefined || value === null)
    return value ?? undefined;
  throw mistyped('published', 'true or false', value);
}

function list(value: unknown, field: string): unknown[] | undefined {
  if (Array.isArray(value) || value === undefined) return value;
  if (value === null) return [];
  throw mistyped(field, 'a list', value);
}

function price(value: unknown, field: string, options: ReadOptions): string | null | undefined {
  if (value === undefined || value === null) return value;
  if (typeof value === 'string' && PLAIN_DECIMAL.test(value)) return value;
  if (value === '') return null;
  const written = typeof value === 'string' ? parseNumber(value.trim()) : null;
  const bare =
    written?.before === '' && written.after === '' ? decimalOf(written, options.decimal) : null;
  const decimal = typeof value === 'number' ? canonicalDecimal(value) : bare;
  if (decimal !== null && !decimal.startsWith('-')) return decimal;
  throw mistyped(field, 'a decimal such as "129.90"', value);
}

function stock(value: unknown): number | null | undefined {
  if (value === undefined || value === null) return value;
  const count = typeof value === 'string' && /^\d+$/.test(value) ? Number(value) : value;
  if (typeof count === 'number' && Number.isSafeInteger(count) && count >= 0) return count;
  throw mistyped('stock', 'a whole number from 0', value);
}

export function readSections(value: unknown): string[][] | undefined {
  return list(value, 'sections')?.flatMap((path) => {
    if (typeof path === 'string') return sectionPaths(path);
    if (!Array.isArray(path)) throw mistyped('sections', 'a list of paths', path);
    return [path.map((name) => code(name, 'sections') ?? '')];
  });
}

export function isScalar(value: unknown): value is AttributeValue {
  return typeof value === 'string' || typeof value === 'boolean' || Number.isFinite(value);
}

export function readAttributes(value: unknown): Attributes | undefined {
  if (value === undefined || value === null) return undefined;
  if (!isObject(value)) throw mistyped('attributes', 'an object', value);
  for (const name in value) {
    const each = value[name];
    if (each === null) delete value[name];
    else if (!isScalar(each) && !(Array.isArray(each) && each.every(isScalar))) {
      throw mistyped(
        `attributes.${name.slice(0, 60)}`,
        'text, a number, true, false or a list of those',
        each,
      );
    }
  }
  return value as Attributes;
}

/** A key that the format does not have becomes an attribute, as an unknown column does. */
function withOtherKeys(object: JsonObject, known: Set<string>): Attributes | undefined {
  let attributes = readAttributes(object.attributes);
  for (const key in object) {
    if (known.has(key)) continue;
    if (VARIANT_KEYS.has(key) && key !== 'image')
      throw new RowProblem(`\`${key}\` belongs inside \`variants\`.`);
    attributes ??= {};
    addAttribute(attributes, key, [object[key]].flat().filter(isScalar));
  }
  return attributes;
}
