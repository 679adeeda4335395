import type { Attributes, AttributeValue } from '../../native-product.js';
import { quoted } from '../draft.js';
import type { DecimalMark } from '../source.js';
import type { Notes } from './notes.js';
import { decimalOf, NumberColumn, parseNumber, type WrittenNumber } from './numbers.js';

const MAX_COLUMNS = 20_000;
const STARTS_AS_NUMBER = /^[-−]?[.,]?[\d０-９]/;
/** Leading zeros, or more digits than a number holds exactly. */
const CODE = /^0\d|^\d{16}/;
const UNIT = /^[\p{L}%°"″/.²³]{0,10}[23]?$/u;

function parseQuantity(text: string): WrittenNumber | null {
  const number = STARTS_AS_NUMBER.test(text) ? parseNumber(text) : null;
  return number && UNIT.test(number.after) ? number : null;
}

/** Finds the attributes that hold numbers, and writes those with a decimal point. */
export class AttributeColumns {
  readonly #columns = new Map<string, NumberColumn>();
  readonly #codes = new Set<string>();
  readonly #numeric = new Map<string, DecimalMark | undefined>();

  observe(attributes: Attributes | undefined, line: number): void {
    for (const name in attributes) {
      const value = attributes[name];
      if (Array.isArray(value)) for (const each of value) this.#observe(name, each, line);
      else this.#observe(name, value, line);
    }
  }

  #observe(name: string, value: AttributeValue | undefined, line: number): void {
    if (typeof value !== 'string') return;
    let column = this.#columns.get(name);
    if (!column) {
      if (this.#columns.size >= MAX_COLUMNS) return;
      column = new NumberColumn();
      this.#columns.set(name, column);
    }
    if (CODE.test(value)) this.#codes.add(name);
    column.observe(parseQuantity(value), value, line);
  }

  settle(markOf: (column: NumberColumn) => DecimalMark | undefined, notes: Notes): void {
    for (const [name, column] of this.#columns) {
      if (column.numbers < column.others || this.#codes.has(name)) continue;
      const mark = markOf(column);
      if (mark || !column.doubt) this.#numeric.set(name, mark);
      else {
        notes.aboutFile(
          `Column ${quoted(name)} stays text, because ${quoted(column.doubt.text)} on line ` +
            `${column.doubt.line} could be read two ways. --decimal point or comma settles it.`,
        );
      }
    }
  }

  type(attributes: Attributes): Attributes {
    for (const name in attributes) {
      const value = attributes[name];
      if (value === undefined || !this.#numeric.has(name)) continue;
      const mark = this.#numeric.get(name);
      attributes[name] = Array.isArray(value)
        ? value.map((each) => asNumber(each, mark))
        : asNumber(value, mark);
    }
    return attributes;
  }
}

function asNumber(value: AttributeValue, mark: DecimalMark | undefined): AttributeValue {
  if (typeof value !== 'string') return value;
  const number = parseQuantity(value);
  const decimal = number && decimalOf(number, mark);
  if (!number || decimal === null) return value;
  if (number.after === '') return Number(decimal);
  // The space before the unit is kept as written: `2XL` and `4G` are names.
  const gap = /\s$/.test(value.slice(0, -number.after.length)) ? ' ' : '';
  return `${decimal}${gap}${number.after}`;
}
