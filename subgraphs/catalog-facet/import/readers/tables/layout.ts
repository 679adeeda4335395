import { LRUCache } from 'lru-cache';
import type { ColumnMapping, FileLayout } from '../source.js';
import { currencyInHeading } from '../values/currencies.js';
import { keyOf } from '../values/words.js';

/**
 * How a format names each field, as keys (see `keyOf`). Text lists names, best first, and takes
 * one column. A pattern takes every column that it matches. Earlier fields choose first.
 */
export type FieldNames<Field extends string> = Record<Field, string | RegExp>;

export interface Columns<Field extends string> {
  readonly fields: FieldNames<Field>;
  /** Which of the columns that no field takes become attributes. All do by default. */
  attributeName?(heading: string, key: string): string | undefined;
  /** Where fields stand when their names are unknown. */
  positions?(headings: string[]): Partial<Record<Field, number>>;
}

export const MAX_HEADING_CHARS = 200;
const NO_COLUMNS: readonly number[] = [];

/** Remembered, since JSON objects repeat their keys in ever new combinations. */
const HEADING_KEYS = new LRUCache<string, string>({
  max: 5_000,
  memoMethod(heading) {
    const currency = currencyInHeading(heading);
    return keyOf(currency ? heading.slice(0, heading.lastIndexOf(currency)) : heading);
  },
});

/** A price is known by its name whatever currency follows it. */
export function headingKey(heading: string): string {
  return heading === '' || heading.length > MAX_HEADING_CHARS ? '' : HEADING_KEYS.memo(heading);
}

export function isNamed(names: string | RegExp, key: string): boolean {
  return typeof names === 'string' ? ` ${names} `.includes(` ${key} `) : names.test(key);
}

/** Which column holds which field. */
export class Layout<Field extends string> {
  readonly headings: string[];
  readonly attributes: { index: number; name: string }[] = [];
  readonly #fields: Field[];
  readonly #indexes = new Map<string, number[]>();
  readonly #fieldOf: (string | undefined)[];

  constructor(headings: string[], columns: Columns<Field>, map: readonly ColumnMapping[] = []) {
    this.headings = headings;
    this.#fields = Object.keys(columns.fields) as Field[];
    this.#fieldOf = headings.map((heading) => (heading === '' ? 'ignore' : undefined));
    for (const { field, column } of map) {
      const known = this.mappable().find((name) => keyOf(name) === keyOf(field));
      const index = findColumn(headings, column);
      if (known && index >= 0) this.#take(known, index);
    }
    const keys = headings.map(headingKey);
    for (const field of this.#fields) {
      if (!this.has(field)) this.#takeByName(field, columns.fields[field], keys);
    }
    for (const [field, index] of Object.entries<number | undefined>(
      columns.positions?.(headings) ?? {},
    )) {
      if (index !== undefined && !this.#indexes.has(field) && !this.#fieldOf[index]) {
        this.#take(field, index);
      }
    }
    headings.forEach((heading, index) => {
      const field = this.#fieldOf[index];
      if (field && field !== 'attribute') return;
      const name =
        field || !columns.attributeName
          ? heading
          : columns.attributeName(heading, keys[index] ?? '');
      this.#fieldOf[index] = name ? 'attribute' : 'ignore';
      if (name) this.attributes.push({ index, name });
    });
  }

  #takeByName(field: Field, names: string | RegExp, keys: string[]): void {
    const free = keys.map((key, index) => (this.#fieldOf[index] ? '' : key));
    if (typeof names === 'string') {
      const best = names.split(' ').find((name) => free.includes(name));
      if (best) this.#take(field, free.indexOf(best));
    } else {
      const found = [...free.entries()].filter(([, key]) => key !== '' && names.test(key));
      // Numbered columns count in the order of their numbers, wherever they stand.
      const number = (key: string): number => Number(/\d+/.exec(key)?.[0] ?? 0);
      for (const [index] of found.sort(([, a], [, b]) => number(a) - number(b)))
        this.#take(field, index);
    }
  }

  #take(field: string, index: number): void {
    const indexes = this.#indexes.get(field);
    if (indexes) indexes.push(index);
    else this.#indexes.set(field, [index]);
    this.#fieldOf[index] = field;
  }

  mappable(): string[] {
    return [...this.#fields, 'attribute', 'ignore'];
  }

  has(field: Field): boolean {
    return this.#indexes.has(field);
  }

  indexesOf(field: Field): readonly number[] {
    return this.#indexes.get(field) ?? NO_COLUMNS;
  }

  headingOf(field: Field): string {
    const [index] = this.indexesOf(field);
    return index === undefined ? field : (this.headings[index] ?? field);
  }

  describe(file: string, format: string): FileLayout {
    const columns = this.headings
      .map((name, index) => ({ name, field: this.#fieldOf[index] ?? 'ignore' }))
      .filter((column) => column.name !== '');
    return { file, format, columns, fields: this.mappable() };
  }
}

export function findColumn(headings: string[], column: string): number {
  const exact = headings.indexOf(column);
  const key = keyOf(column);
  return exact >= 0 || key === '' ? exact : headings.findIndex((name) => keyOf(name) === key);
}

/** For JSON objects and XML elements, each of which names its own columns. */
export function rememberLayouts<Field extends string>(
  columns: Columns<Field>,
  map: readonly ColumnMapping[] | undefined,
): (headings: string[]) => Layout<Field> {
  const layouts = new LRUCache<string, Layout<Field>>({
    maxSize: 1_000_000,
    sizeCalculation: (_layout, shape) => shape.length + 1,
  });
  return (headings) => {
    const shape = headings.join('\0');
    const layout = layouts.get(shape) ?? new Layout(headings, columns, map);
    layouts.set(shape, layout);
    return layout;
  };
}
