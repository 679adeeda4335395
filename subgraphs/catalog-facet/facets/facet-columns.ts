import { PRICE, type Value } from '#schema/rules/tree';
import { type Bits, forEachBit } from './bits.js';
import { type FacetChunk, productRowsIn, type Rows, type RuleSets, valuesOf } from './chunk.js';
import { type Column, columnOf, columnOfNumbers, type Holders } from './column.js';
import { rowsOf } from './postings.js';
import { stringsOf } from './string-table.js';

/** Numbers the keys of one facet, the same way in every chunk. Slot 0 stands for no key. */
export class Dictionary {
  readonly keys = [''];
  readonly #slots = new Map<string, number>();

  constructor(keys: readonly string[] = []) {
    for (const key of keys) this.add(key);
  }

  add(key: string): number {
    let slot = this.#slots.get(key);
    if (slot === undefined) {
      slot = this.keys.push(key) - 1;
      this.#slots.set(key, slot);
    }
    return slot;
  }

  slotOf(key: string): number | undefined {
    return this.#slots.get(key);
  }
}

export function attributeColumn(
  chunk: FacetChunk,
  attribute: string,
  dictionary: Dictionary,
): Column | null {
  return columnOf(
    chunk.rows,
    holdersOf(chunk, attribute, ({ folded }) => dictionary.add(folded)),
  );
}

export function numberColumn(chunk: FacetChunk, attribute: string): Column | null {
  if (attribute === PRICE) return columnOfNumbers(chunk.prices);
  return columnOf(
    chunk.rows,
    holdersOf(chunk, attribute, ({ number }) => number),
  );
}

export function sectionColumn(
  { rows, sections }: FacetChunk,
  dictionary: Dictionary,
): Column | null {
  const holders = stringsOf(sections.terms).map((id, term) => ({
    meaning: dictionary.add(id),
    perVariant: false,
    rows: rowsOf(sections, term),
  }));
  return columnOf(rows, holders);
}

export function ruleColumn(rows: Rows, sets: RuleSets, dictionary: Dictionary): Column | null {
  const holders = Object.entries(sets).map(([key, variants]) => ({
    meaning: dictionary.add(key),
    ...holdersOfSet(rows, variants),
  }));
  return columnOf(rows, holders);
}

/** Products, unless the set holds only some variants of one. */
function holdersOfSet(chunkRows: Rows, variants: Bits): Omit<Holders, 'meaning'> {
  const { variantStarts } = chunkRows;
  const rows: number[] = [];
  forEachBit(variants, (row) => rows.push(row));
  const products = productRowsIn(chunkRows, variants);
  const whole = products.reduce(
    (sum, row) => sum + variantStarts[row + 1]! - variantStarts[row]!,
    0,
  );
  return whole === rows.length ? { perVariant: false, rows: products } : { perVariant: true, rows };
}

function holdersOf(
  chunk: FacetChunk,
  attribute: string,
  meaningOf: (value: Value) => number | null,
): Holders[] {
  return [chunk.shared, chunk.own].flatMap((postings) =>
    valuesOf(postings, attribute).flatMap((value) => {
      const meaning = meaningOf(value);
      const perVariant = postings === chunk.own;
      return meaning === null ? [] : { meaning, perVariant, rows: rowsOf(postings, value.term) };
    }),
  );
}
