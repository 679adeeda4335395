import { fold } from '#schema/text';
import type { AttributeValue } from '../import/native-product.js';
import { checkCount, cleanText, LIMITS } from '../store/limits.js';
import { rememberField } from './attribute-field.js';
import type { StoredAttribute } from './stored-product.js';

type Given = AttributeValue | readonly AttributeValue[] | null;

interface Name {
  readonly clean: string;
  readonly id: string;
  /** By the value as written. */
  readonly withOneValue: Map<AttributeValue, StoredAttribute>;
  /** By the values as written, in JSON. */
  readonly withList: Map<AttributeValue, StoredAttribute>;
}

const MAX_REMEMBERED = 50_000;
/** A name with more, such as a part number, seldom repeats one. */
const MAX_VALUES_OF_NAME = 2000;

// A catalog repeats the same few names and values millions of times. Products that share them are
// checked once, and leave the collector half as much to move.
const names = new Map<string, Name>();
let remembered = 0;

function makeRoom(): void {
  if (++remembered < MAX_REMEMBERED) return;
  names.clear();
  remembered = 0;
}

function nameOf(written: string): Name {
  let name = names.get(written);
  if (!name) {
    const clean = cleanText(written, LIMITS.labelLength, 'attribute name');
    const id = fold(clean);
    // Folding can make a name longer.
    cleanText(id, LIMITS.labelLength, 'attribute name');
    name = { clean, id, withOneValue: new Map(), withList: new Map() };
    makeRoom();
    if (written.length <= LIMITS.labelLength) names.set(written, name);
  }
  return name;
}

function cleanValues(written: readonly AttributeValue[]): AttributeValue[] {
  checkCount(written.length, LIMITS.values, 'values');
  const values = written.map((one) =>
    typeof one === 'string' ? cleanText(one, LIMITS.valueLength, 'attribute value') : one,
  );
  return values.filter(
    (value, at) =>
      (typeof value === 'number' ? Number.isFinite(value) : value !== '') &&
      values.indexOf(value) === at,
  );
}

function attributeOf({ clean, withOneValue, withList }: Name, given: Given): StoredAttribute {
  const value = typeof given !== 'object' ? given : given?.length === 1 ? given[0] : undefined;
  const shared = value === undefined ? withList : withOneValue;
  const key = value ?? JSON.stringify(given);
  const known = shared.get(key);
  if (known) return known;
  const attribute = [
    clean,
    cleanValues(typeof given === 'object' ? (given ?? []) : [given]),
  ] as const;
  if (shared.size < MAX_VALUES_OF_NAME && String(key).length <= LIMITS.labelLength) {
    makeRoom();
    rememberField(attribute);
    shared.set(key, attribute);
  }
  return attribute;
}

/** Names that differ only in case become one attribute, under the first spelling. */
export function cleanAttributes(
  writtenNames: readonly string[],
  values: readonly Given[],
): StoredAttribute[] {
  checkCount(writtenNames.length, LIMITS.attributes, 'attributes');
  const attributes = new Array<StoredAttribute>(writtenNames.length);
  const ids = new Array<string>(writtenNames.length);
  let areDistinct = true;
  for (let at = 0; at < writtenNames.length; at++) {
    const name = nameOf(writtenNames[at]!);
    attributes[at] = attributeOf(name, values[at]!);
    ids[at] = name.id;
    areDistinct &&= name.id !== '' && ids.indexOf(name.id) === at;
  }
  if (areDistinct) return attributes;
  return ids.flatMap((id, at): StoredAttribute[] => {
    if (id === '' || ids.indexOf(id) !== at) return [];
    const all = attributes.filter((_, other) => ids[other] === id).flatMap(([, some]) => some);
    return [[attributes[at]![0], cleanValues(all)]];
  });
}
