import { fold } from '#schema/text';
import { foldName } from '../../attributes/fold-name.js';
import { optionsKey } from '../../products/match-variants.js';
import type { VariantEdit } from '../../products/product-edit.js';
import type { StoredAttribute } from '../../products/stored-product.js';
import type { CleanRecord } from './clean-record.js';

/** Keeps each field's first value. A later row fills in what the earlier ones left empty. */
function fillIn<Fields extends object>(target: Fields, source: Fields): Fields {
  for (const field of Object.keys(source) as (keyof Fields)[]) target[field] ??= source[field];
  return target;
}

function unionOf(attributes: readonly StoredAttribute[]): StoredAttribute[] {
  const byId = new Map<string, StoredAttribute>();
  for (const attribute of attributes) {
    const id = foldName(attribute[0]);
    if (!byId.get(id)?.[1].length) byId.set(id, attribute);
  }
  return [...byId.values()];
}

/** Folded names of the attributes whose value differs from one row to another. */
function varyingAttributes(records: readonly CleanRecord[]): Set<string> {
  const seen = new Map<string, string>();
  const varying = new Set<string>();
  for (const [name, values] of records.flatMap(({ attributes }) => attributes ?? [])) {
    if (values.length === 0) continue;
    const [id, text] = [foldName(name), values.join('\0')];
    const first = seen.get(id);
    if (first === undefined) seen.set(id, text);
    else if (first !== text && fold(first) !== fold(text)) varying.add(id);
  }
  return varying;
}

function distinctVariants(variants: readonly VariantEdit[], byIdOnly: boolean): VariantEdit[] {
  const byKey = new Map<string | number, VariantEdit>();
  for (const [at, variant] of variants.entries()) {
    const { id, sku, price } = variant;
    const key = id ?? (byIdOnly ? at : `\0${sku ?? ''}\0${price ?? ''}\0${optionsKey(variant)}`);
    const first = byKey.get(key);
    byKey.set(key, first ? fillIn(first, variant) : variant);
  }
  return [...byKey.values()];
}

/** Makes one record of the rows of a product. What differs between rows becomes variant options. */
export function mergeRecords(records: readonly CleanRecord[]): CleanRecord {
  const [first = {}] = records;
  if (records.length === 1) {
    if (first.variants?.[1]) first.variants = distinctVariants(first.variants, true);
    return first;
  }
  const varying = varyingAttributes(records);
  const isOption = ([name]: StoredAttribute) => varying.has(foldName(name));
  const shared: StoredAttribute[] = [];
  const variants: VariantEdit[] = [];
  const merged: CleanRecord = {};
  for (const record of records) {
    fillIn(merged, record);
    const attributes = record.attributes ?? [];
    const own = record.variants ?? [];
    const options = own.length > 0 ? attributes.filter(isOption) : [];
    shared.push(...attributes.filter((attribute) => !options.includes(attribute)));
    for (const variant of own) {
      if (options.length > 0)
        variant.attributes = unionOf([...(variant.attributes ?? []), ...options]);
      variants.push(variant);
    }
  }
  merged.attributes &&= unionOf(shared);
  merged.images &&= records.flatMap(({ images }) => images ?? []);
  merged.sections &&= records.flatMap(({ sections }) => sections ?? []);
  merged.variants = distinctVariants(variants, false);
  return merged;
}
