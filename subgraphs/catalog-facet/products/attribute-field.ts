import { Memo } from '#platform/memo';
import type { AttributeValue } from '../import/native-product.js';
import type { FieldReader, FieldWriter } from '../store/fields.js';
import type { StoredAttribute } from './stored-product.js';

// An attribute is one field, such as `"Room","Hall","Office"`. A catalog repeats the same few
// thousand, so each is parsed once, and products share the result.

const fields = new WeakMap<StoredAttribute, string>();
const attributes = new Memo((field): StoredAttribute => {
  const [name, ...values] = JSON.parse(`[${field}]`) as [string, ...AttributeValue[]];
  const attribute = [name, values] as const;
  fields.set(attribute, field);
  return attribute;
});

function fieldOf(attribute: StoredAttribute): string {
  return fields.get(attribute) ?? JSON.stringify([attribute[0], ...attribute[1]]).slice(1, -1);
}

/** An equal attribute that is quick to write. */
export function sharedAttribute(attribute: StoredAttribute): StoredAttribute {
  return attributes.get(fieldOf(attribute));
}

export function writeAttribute(out: FieldWriter, attribute: StoredAttribute): void {
  out.verbatim(fieldOf(attribute));
}

export function readAttribute(from: FieldReader): StoredAttribute {
  return attributes.get(from.verbatim());
}
