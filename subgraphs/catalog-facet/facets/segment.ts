import { PRICE } from '#schema/rules/tree';
import type { ValueSource } from '../browse/engine.js';
import { type Bits, emptyBits, setBit } from './bits.js';
import { type Chunk, type Rows, setsName, variantCount, variantsWith } from './chunk.js';
import type { Column } from './column.js';
import {
  attributeColumn,
  type Dictionary,
  numberColumn,
  ruleColumn,
  sectionColumn,
} from './facet-columns.js';
import { type NameOrder, nameOrder } from './name-order.js';

/** A chunk, with what queries derive from it. That is made on first use and outlives edits to other parts. */
export class Segment {
  readonly chunk: Chunk;
  /** For each variant row. */
  readonly productOf: Uint16Array;
  /** The last variant of each product. */
  readonly lastVariants: Bits;
  readonly #derived = new Map<string, { from: unknown[]; value: unknown }>();

  constructor(chunk: Chunk, previous?: Segment) {
    this.chunk = chunk;
    const kept = previous?.chunk.rows === chunk.rows ? previous : undefined;
    [this.productOf, this.lastVariants] = kept
      ? [kept.productOf, kept.lastVariants]
      : mapVariants(chunk.rows);
    const parts = new Set<unknown>(Object.values(chunk));
    for (const [name, entry] of kept ? kept.#derived : []) {
      if (entry.from.every((part) => parts.has(part))) this.#derived.set(name, entry);
    }
  }

  keys(source: ValueSource, dictionary: Dictionary): Column | null {
    const { chunk } = this;
    if (source.kind === 'attribute') {
      return this.#derive(`values:${source.attribute}`, [chunk.shared, chunk.own], () =>
        attributeColumn(chunk, source.attribute, dictionary),
      );
    }
    const name = setsName(source.filterId);
    const sets = chunk[name];
    if (!sets) return null;
    return this.#derive(name, [sets], () => ruleColumn(chunk.rows, sets, dictionary));
  }

  /** The variants that have a key. It is kept, so ask only for those of a facet that has few. */
  holders(source: ValueSource, key: string): Bits | null {
    const { chunk } = this;
    if (source.kind === 'rules') return chunk[setsName(source.filterId)]?.[key] ?? null;
    return this.#derive(`holders:${source.attribute}\0${key}`, [chunk.shared, chunk.own], () =>
      variantsWith(chunk, source.attribute, [key]),
    );
  }

  numbers(attribute: string): Column | null {
    const { chunk } = this;
    const from = attribute === PRICE ? [chunk.prices] : [chunk.shared, chunk.own];
    return this.#derive(`numbers:${attribute}`, from, () => numberColumn(chunk, attribute));
  }

  sections(dictionary: Dictionary): Column | null {
    const { chunk } = this;
    return this.#derive('sections', [chunk.sections], () => sectionColumn(chunk, dictionary));
  }

  nameOrder(): NameOrder {
    return this.#derive('names', [], () => nameOrder(this.chunk.rows.names, this.productOf));
  }

  #derive<Value>(name: string, from: unknown[], make: () => Value): Value {
    const entry = this.#derived.get(name) ?? { from, value: make() };
    this.#derived.set(name, entry);
    return entry.value as Value;
  }
}

function mapVariants(rows: Rows): [Uint16Array, Bits] {
  const { variantStarts } = rows;
  const productOf = new Uint16Array(variantCount(rows));
  const lastVariants = emptyBits(productOf.length);
  for (let product = 0, row = 0; row < productOf.length; product++) {
    while (row < variantStarts[product + 1]!) productOf[row++] = product;
    setBit(lastVariants, row - 1);
  }
  return [productOf, lastVariants];
}
