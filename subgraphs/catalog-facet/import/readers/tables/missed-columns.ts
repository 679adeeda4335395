import { quoted } from '../draft.js';
import { keyOf } from '../values/words.js';
import type { Layout } from './layout.js';
import type { Cells } from './row.js';

const MAX_NAMED = 10;

/** Finds the columns that hold something, are left out unasked, and deserve a word in the report. */
export class MissedColumns {
  readonly #columns: { heading: string; index: number; filled: boolean }[];

  constructor(layout: Layout<string>, missed: RegExp | undefined, mappedKeys: ReadonlySet<string>) {
    this.#columns = layout.headings
      .map((heading, index) => ({ heading, index, filled: false }))
      .filter(({ heading }) => missed?.test(heading) && !mappedKeys.has(keyOf(heading)));
  }

  observe(rows: Cells[]): void {
    for (const column of this.#columns)
      column.filled ||= rows.some(({ cells }) => Number(cells[column.index] ?? 0) !== 0);
  }

  note(): string | undefined {
    const names = this.#columns
      .filter(({ filled }) => filled)
      .map(({ heading }) => quoted(heading));
    if (names.length === 0) return undefined;
    const more = names.length > MAX_NAMED ? ` and ${names.length - MAX_NAMED} more` : '';
    return `Left out: ${names.slice(0, MAX_NAMED).join(', ')}${more}. --map attribute=COLUMN keeps a column.`;
  }
}
