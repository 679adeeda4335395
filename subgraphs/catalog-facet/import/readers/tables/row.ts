import type { Attributes } from '../../native-product.js';
import { addAttribute, type Figure, type Identity, quoted, RowProblem } from '../draft.js';
import { isPlaceholder, yesOrNo } from '../values/words.js';
import type { Layout } from './layout.js';

/** Text is trimmed. A number comes from a format that has them, so it is never ambiguous. */
export type Cell = string | number;

export interface Cells {
  line: number;
  cells: Cell[];
}

const ROUNDED_BY_SPREADSHEET = /^\d(?:[.,]\d+)?e\+\d+$/i;

/** Cells by the field that they hold. A field with no column reads as empty. */
export class Row<Field extends string> {
  readonly line: number;
  readonly layout: Layout<Field>;
  readonly #cells: Cell[];

  constructor(layout: Layout<Field>, { line, cells }: Cells) {
    this.layout = layout;
    this.line = line;
    this.#cells = cells;
  }

  at(index: number | undefined): string {
    const cell = index === undefined ? '' : (this.#cells[index] ?? '');
    return typeof cell === 'string' ? cell : String(cell);
  }

  text(field: Field): string {
    return this.at(this.layout.indexesOf(field)[0]);
  }

  /** The filled cells of a field that has several columns. */
  texts(field: Field): string[] {
    const texts: string[] = [];
    for (const index of this.layout.indexesOf(field)) {
      const text = this.at(index);
      if (text !== '') texts.push(text);
    }
    return texts;
  }

  /** Undefined when there is no such column, and null when its cell is empty. */
  nullable(field: Field): string | null | undefined {
    return this.layout.has(field) ? this.text(field) || null : undefined;
  }

  /** Digits without the `'` or `="…"` that keeps a spreadsheet from taking them for a number. */
  digits(field: Field): string | null | undefined {
    const text = this.nullable(field);
    return text ? text.replace(/^'(?=\d)|^="(.*)"$/, '$1') : text;
  }

  /** An id or SKU. Rounded ones are refused, since they would merge different products. */
  code(field: Field): string | null | undefined {
    const code = this.digits(field);
    if (!code || !ROUNDED_BY_SPREADSHEET.test(code)) return code;
    throw new RowProblem(
      `A spreadsheet has rounded ${quoted(code)} in column ${quoted(this.layout.headingOf(field))}. Export it again as text.`,
    );
  }

  figure(field: Field): Figure | null | undefined {
    const [index] = this.layout.indexesOf(field);
    if (index === undefined) return undefined;
    const value = this.#cells[index] ?? '';
    if (typeof value === 'string' && (value === '' || isPlaceholder(value))) return null;
    return { column: this.layout.headings[index] ?? field, value };
  }

  flag(field: Field): boolean | undefined {
    const text = this.text(field);
    const flag = yesOrNo(text);
    if (text === '' || flag !== undefined) return flag;
    const column = quoted(this.layout.headingOf(field));
    throw new RowProblem(`${quoted(text)} in column ${column} is neither yes nor no.`);
  }

  identity(idFields: Field[], skuField: Field): Identity {
    const id = idFields.map((field) => this.digits(field)).find(Boolean);
    return { id: id ?? undefined, sku: this.digits(skuField) ?? undefined };
  }

  /** The columns that no field takes. */
  attributes(): Attributes {
    const attributes: Attributes = {};
    for (const { index, name } of this.layout.attributes) {
      const cell = this.#cells[index];
      if (typeof cell !== 'string' || !isPlaceholder(cell)) addAttribute(attributes, name, cell);
    }
    return attributes;
  }
}
