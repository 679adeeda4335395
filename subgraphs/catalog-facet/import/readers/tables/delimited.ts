import { finished } from 'node:stream/promises';
import { CsvError, type Options, Parser } from 'csv-parse';
import { MAX_ITEM_CHARS, type Source } from '../source.js';
import { unguardFormula } from './formula-guard.js';
import type { Cells } from './row.js';
import { HEADER_SEARCH_ROWS, type Table } from './table-format.js';

const SEPARATORS = [',', ';', '\t', '|'];
const LINE_END = /\r\n?|\n/;
// The parser keeps the quotes of a cell when anything follows them, even padding.
const PADDED_QUOTES = /^"(.*)"\s+$/s;

const PARSING: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
};

/** The text as split by each separator. Only its header tells which one is right. */
export function delimitedTables(source: Source, head: string): Promise<Table[]> {
  return Promise.all(
    SEPARATORS.map(async (separator) => {
      const firstRows: Cells[] = [];
      try {
        // Line by line, so that a broken row further down does not cost the header.
        for await (const rows of splitRows(head.split(/(?<=[\r\n])/), separator))
          if (firstRows.push(...rows.slice(0, HEADER_SEARCH_ROWS)) >= HEADER_SEARCH_ROWS) break;
      } catch (error) {
        // The head may end inside a quoted cell.
        if (!(error instanceof BrokenRow)) throw error;
      }
      return { firstRows, rows: () => readRows(source, separator) };
    }),
  );
}

class BrokenRow extends Error {}

async function* readRows(source: Source, separator: string): AsyncGenerator<Cells[]> {
  try {
    yield* splitRows(source.text(), separator);
  } catch (error) {
    throw error instanceof BrokenRow ? source.unreadable(error.message) : error;
  }
}

/** After a stray opening quote, the parser takes all up to the next quote for one cell. */
function hasSwallowedRows(cell: string, separator: string, width: number): boolean {
  if (cell[0] !== '"' || width < 2 || PADDED_QUOTES.test(cell)) return false;
  const quoted = cell.slice(1, cell.indexOf('"', 1));
  return /[\r\n]/.test(quoted) && quoted.split(separator).length >= width;
}

/** Numbers the parser's records and tidies their cells. */
class RowCollector {
  /** Counted here, because the parser takes a CRLF inside quotes for two lines. */
  line = 1;
  readonly #separator: string;
  #width = 0;

  constructor(separator: string) {
    this.#separator = separator;
  }

  rowsOf(records: string[][]): Cells[] {
    const rows: Cells[] = [];
    for (const cells of records) {
      const { line } = this;
      let filled = false;
      for (let at = 0; at < cells.length; at++) {
        if (cells[at] === '') continue;
        if (hasSwallowedRows(cells[at]!, this.#separator, this.#width)) {
          throw new BrokenRow(
            `line ${line}: a quote is opened and not closed before the next rows.`,
          );
        }
        cells[at] = this.#tidy(cells[at]!);
        filled ||= cells[at] !== '';
      }
      if (filled) rows.push({ line, cells });
      this.#width = Math.max(this.#width, cells.length);
      this.line++;
    }
    return rows;
  }

  #tidy(cell: string): string {
    const lines = cell.includes('\n') || cell.includes('\r') ? cell.split(LINE_END) : undefined;
    this.line += lines ? lines.length - 1 : 0;
    const text = lines?.join('\n') ?? cell;
    return unguardFormula((text[0] === '"' ? text.replace(PADDED_QUOTES, '$1') : text).trim());
  }
}

/** Gathers records itself, since `on_record` and the stream's buffer both cost more per row. */
class BatchParser extends Parser {
  readonly records: string[][] = [];

  override push(record: string[] | null): boolean {
    if (record === null) return super.push(null);
    this.records.push(record);
    return true;
  }
}

async function* splitRows(
  texts: AsyncIterable<string> | string[],
  delimiter: string,
): AsyncGenerator<Cells[]> {
  const rows = new RowCollector(delimiter);
  let heldChars = 0;
  const parser = new BatchParser({ ...PARSING, delimiter });
  const failure = finished(parser.resume()).catch((error: unknown) => error);
  for await (const text of texts) {
    const failed = await new Promise((resolve) => parser.write(text, resolve));
    heldChars = parser.records.length > 0 ? 0 : heldChars + text.length;
    yield rows.rowsOf(parser.records.splice(0));
    if (failed) break;
    if (heldChars > MAX_ITEM_CHARS) {
      throw new BrokenRow(
        `line ${rows.line}: the row is over ${MAX_ITEM_CHARS} characters long, or a quote in it is never closed.`,
      );
    }
  }
  parser.end();
  const error = await failure;
  yield rows.rowsOf(parser.records);
  if (!error) return;
  if (!(error instanceof CsvError)) throw error;
  const unclosed = error.code === 'CSV_QUOTE_NOT_CLOSED';
  throw new BrokenRow(
    `line ${rows.line}: ${unclosed ? 'a quote is opened and never closed. The file may be cut short.' : error.message}`,
  );
}
