import type { Reader } from '../read-items.js';
import type { Scratch } from '../scratch.js';
import type { Columns, Layout } from './layout.js';
import type { Cells, Row } from './row.js';

export interface TableFormat<Field extends string = string> extends Columns<Field> {
  readonly name: string;
  recognises(keys: ReadonlySet<string>, headings: string[]): boolean;
  /** Why nothing can be read with these columns, if so. */
  lacks?(layout: Layout<Field>): string | undefined;
  /** Headings that are left out although a shop may miss them, so that the report names them. */
  readonly missed?: RegExp;
  open(layout: Layout<Field>, scratch: Scratch): Reader<Row<Field>>;
}

/** One way to see a file as rows: a sheet of a workbook, or text split at one separator. */
export interface Table {
  firstRows: Cells[];
  rows(): AsyncIterable<Cells[]>;
  /** Said in the report when this table is the one that is read. */
  note?: string;
}

/** A header may stand this far down, below titles and empty rows. */
export const HEADER_SEARCH_ROWS = 50;
export const MAX_COLUMNS = 5_000;
