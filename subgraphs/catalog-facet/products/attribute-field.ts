import { Memo } from '#platform/memo';
import type { AttributeValue } from '../import/native-product.js';
import type { FieldReader, FieldWriter } from '../store/fields.js';
import type { StoredAttribute } from './stored-product.js';

// An attribute is one field, such as `"Room","Hall","Office"`. A catalog repeats the same few
// thousand, so each is parsed once, and products share the result.

const fields = new WeakMap<StoredAttribute, string>();
const attributes = new Memo((field, willBeKept): StoredAttribute => {
  const values = JSON.parse(`[${field}]`) as AttributeValue[];
  const attribute = [values.shift() as string, values] as const;
  if (willBeKept) fields.set(attribute, field);
  return attribute;
});

function fieldOf(attribute: StoredAttribute): string {
  return fields.get(attribute) ?? JSON.stringify([attribute[0], ...attribute[1]]).slice(1, -1);
}

/** For an attribute that many products will share. */
export function rememberField(attribute: StoredAttribute): void {
  fields.set(attribute, fieldOf(attribute));
}

export function writeAttribute(out: FieldWriter, attribute: StoredAttribute): void {
  out.verbatim(fieldOf(attribute));
}

export function readAttribute(from: FieldReader): StoredAttribute {
  return attributes.get(from.verbatim());
}
