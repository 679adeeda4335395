import type { Attributes } from '../../native-product.js';
import { addAttribute, type Draft, quoted, RowProblem } from '../draft.js';
import { plain, readPlainRow } from '../formats/plain.js';
import type { ColumnMapping } from '../source.js';
import { rememberLayouts } from '../tables/layout.js';
import { type Cell, Row } from '../tables/row.js';
import { MAX_COLUMNS } from '../tables/table-format.js';
import type { Notes } from '../values/notes.js';
import { sectionPaths } from '../values/words.js';
import {
  code,
  isObject,
  isScalar,
  type JsonObject,
  readAttributes,
  readSections,
} from './native.js';

const MAX_NESTING = 3;
const LISTS = ['sections', 'images'] as const;
const SINGLE_VALUES = ['id', 'variantId', 'sku', 'name', 'price', 'salePrice', 'stock'] as const;

/** Reads an object as a row of a plain table, then adds what a cell cannot hold. */
export function flatProductReader(
  map: readonly ColumnMapping[] | undefined,
): (object: JsonObject, line: number, notes: Notes) => Draft {
  const layoutOf = rememberLayouts(plain, map);
  return (object, line, notes) => {
    const keys = Object.keys(object);
    if (keys.length > MAX_COLUMNS) throw new RowProblem(`It has over ${MAX_COLUMNS} keys.`);
    const layout = layoutOf(keys);
    const values = Object.values(object);
    for (const field of SINGLE_VALUES) {
      const [index = -1] = layout.indexesOf(field);
      code(values[index], keys[index] ?? field);
    }
    const draft = readPlainRow(new Row(layout, { line, cells: values.map(asCell) }));
    const { product } = draft;
    const [sections = [], images = []] = LISTS.map((field) =>
      layout
        .indexesOf(field)
        .map((index) => values[index])
        .filter((value) => typeof value === 'object' && value !== null),
    );
    product.sections &&= product.sections.concat(sections.flatMap(pathsOf));
    product.images &&= product.images.concat(images.flat().flatMap(addressOf));
    for (const { index, name } of layout.attributes) {
      const value = values[index];
      product.attributes ??= {};
      if (typeof value === 'boolean') product.attributes[name] = value;
      else if (name === 'attributes' && isObject(value))
        Object.assign(product.attributes, readAttributes(value));
      else if (typeof value === 'object') addNested(product.attributes, name, value, notes);
    }
    return draft;
  };
}

function asCell(value: unknown): Cell {
  if (typeof value === 'number' && Number.isFinite(value)) return value;
  return typeof value === 'object' ? '' : String(value).trim();
}

/** A list of names is one path from the root. A list of paths is several sections. */
function pathsOf(value: unknown): string[][] {
  const items = [value]
    .flat()
    .map((item) => (isObject(item) ? item.name : item))
    .filter((item) => item);
  if (!items.every((item) => typeof item === 'string'))
    return readSections(items.filter(Array.isArray)) ?? [];
  if (items.some((item) => item.includes('>'))) return items.flatMap(sectionPaths);
  return items.length > 0 ? [items] : [];
}

function addressOf(image: unknown): string[] {
  const address = isObject(image) ? (image.src ?? image.url) : image;
  return typeof address === 'string' ? [address] : [];
}

/** `{"size": {"width": 40}}` gives the attribute `size width`. */
function addNested(
  attributes: Attributes,
  name: string,
  value: unknown,
  notes: Notes,
  depth = 0,
): void {
  if (value === null) return;
  const values = [value].flat();
  if (values.every(isScalar)) addAttribute(attributes, name, values);
  else if (isObject(value) && depth < MAX_NESTING) {
    for (const key in value) addNested(attributes, `${name} ${key}`, value[key], notes, depth + 1);
  } else notes.aboutRow(`${quoted(name)} is too deeply nested for an attribute, and was left out`);
}
