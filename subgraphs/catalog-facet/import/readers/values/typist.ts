import { canonicalDecimal } from '#schema/money';
import type { Attributes, NativeProduct, NativeVariant } from '../../native-product.js';
import { type Draft, type DraftVariant, type Figure, quoted, RowProblem } from '../draft.js';
import type { DecimalMark, Source } from '../source.js';
import { AttributeColumns } from './attribute-columns.js';
import { currencyOf, findCurrency } from './currencies.js';
import type { Notes } from './notes.js';
import { agreedMark, decimalOf, NumberColumn, parseNumber } from './numbers.js';
import { isInStock } from './words.js';

interface Money {
  price: string | null | undefined;
  compareAtPrice: string | null | undefined;
  currency: string | undefined;
}

/** Turns drafts into native products, reading each number by what its whole column shows. */
export class Typist {
  readonly #source: Source;
  readonly #decimalPoint: boolean;
  readonly #prices = new Map<string, NumberColumn>();
  readonly #counts = new Map<string, NumberColumn>();
  readonly #marks = new Map<string, DecimalMark | undefined>();
  readonly #attributes = new AttributeColumns();

  constructor(source: Source, decimalPoint: boolean) {
    this.#source = source;
    this.#decimalPoint = decimalPoint;
  }

  observe({ product, typed }: Draft, line: number): void {
    if (!typed) this.#attributes.observe(product.attributes, line);
    for (const variant of product.variants ?? []) {
      observeFigure(this.#prices, variant.price, line);
      observeFigure(this.#prices, variant.compareAtPrice, line);
      if (typeof variant.stock === 'object') observeFigure(this.#counts, variant.stock, line);
      if (!typed) this.#attributes.observe(variant.attributes, line);
    }
  }

  /** Refuses the file when a price column could be read two ways. */
  settle(notes: Notes): void {
    const markOfPrices = agreedMark(this.#prices.values());
    for (const [name, column] of [...this.#prices, ...this.#counts]) {
      const mark = this.#markOf(column, column.marks.size === 0 ? markOfPrices : undefined);
      this.#marks.set(name, mark);
      if (mark || !column.doubt || !this.#prices.has(name)) continue;
      const { text, line } = column.doubt;
      throw this.#source.unreadable(`line ${line}: ${twoWays({ column: name, value: text })}`);
    }
    this.#attributes.settle((column) => this.#markOf(column), notes);
  }

  /** What the prices beside it show outranks the format, since a spreadsheet rewrites them all. */
  #markOf(column: NumberColumn, beside?: DecimalMark): DecimalMark | undefined {
    const prescribed = this.#decimalPoint && column.doubt?.text.includes('.') ? '.' : undefined;
    return this.#source.options.decimal ?? agreedMark([column]) ?? beside ?? prescribed;
  }

  finish({ product, typed }: Draft, notes: Notes): NativeProduct {
    const type = (attributes?: Attributes): Attributes | undefined =>
      attributes && !typed ? this.#attributes.type(attributes) : attributes;
    const variants = product.variants?.map(
      (variant): NativeVariant => ({
        ...variant,
        ...this.#money(variant, notes),
        stock: this.#stock(variant.stock),
        attributes: type(variant.attributes),
      }),
    );
    return { ...product, attributes: type(product.attributes), variants };
  }

  #money(variant: DraftVariant, notes: Notes): Money {
    const expected = this.#source.options.currency;
    const named = variant.currency ? currencyOf(variant.currency, expected) : undefined;
    const price = variant.price && this.#amount(variant.price, named ?? expected);
    if (variant.price && !price) throw notA('price', variant.price);
    if (named && price?.currency && price.currency !== named) {
      throw new RowProblem(`The price is in ${price.currency}, but its currency says ${named}.`);
    }
    const currency = named ?? price?.currency;
    const old = variant.compareAtPrice;
    let compareAt = old && this.#amount(old, currency ?? expected);
    if (currency && compareAt?.currency && compareAt.currency !== currency) compareAt = null;
    if (old && !compareAt) {
      notes.aboutRow(`Column ${quoted(old.column)} holds no usable price, so none was taken`);
    }
    return {
      price: price ? price.amount : price,
      compareAtPrice: compareAt && (compareAt.amount === '0' ? null : compareAt.amount),
      currency,
    };
  }

  #amount(figure: Figure, expected?: string): { amount: string; currency?: string } | null {
    const read = this.#decimal(figure);
    if (!read || read.decimal.startsWith('-')) return null;
    const [currency, ...more] = read.beside.map((sign) => findCurrency(sign, expected) ?? null);
    if (currency === null || more.includes(null)) return null;
    // In `$12 CAD` the code after the number is the exact one.
    return { amount: read.decimal, currency: more[0] ?? currency };
  }

  /** Only whole units can be sold, and a backlog below zero leaves none. */
  #stock(stock: DraftVariant['stock']): number | null | undefined {
    if (typeof stock !== 'object' || stock === null) return stock;
    const read = this.#decimal(stock);
    if (read?.beside.every((text) => /^(?:[>+]|pcs?|units?|шт|stk|st)\.?$/i.test(text))) {
      return Math.max(0, Math.floor(Number(read.decimal)));
    }
    const inStock = isInStock(String(stock.value));
    if (inStock === undefined) throw notA('stock figure', stock);
    return inStock ? null : 0;
  }

  #decimal(figure: Figure): { decimal: string; beside: string[] } | null {
    if (typeof figure.value === 'number') {
      const decimal = canonicalDecimal(figure.value);
      return decimal === null ? null : { decimal, beside: [] };
    }
    const number = parseNumber(figure.value);
    if (!number) return null;
    const decimal = decimalOf(
      number,
      this.#source.options.decimal ?? this.#marks.get(figure.column),
    );
    if (decimal === null) throw new RowProblem(twoWays(figure));
    return { decimal, beside: [number.before, number.after].filter((text) => text !== '') };
  }
}

function observeFigure(
  columns: Map<string, NumberColumn>,
  figure: Figure | null | undefined,
  line: number,
): void {
  if (typeof figure?.value !== 'string') return;
  const column = columns.get(figure.column) ?? new NumberColumn();
  columns.set(figure.column, column);
  column.observe(parseNumber(figure.value), figure.value, line);
}

function notA(what: string, { column, value }: Figure): RowProblem {
  return new RowProblem(`${quoted(value)} in column ${quoted(column)} is not a ${what}.`);
}

function twoWays({ column, value }: Figure): string {
  const number = parseNumber(String(value));
  return (
    `${quoted(value)} in column ${quoted(column)} is ambiguous: it could be ${number?.withPoint} ` +
    `or ${number?.withComma}. Name the decimal mark with --decimal point or --decimal comma.`
  );
}
