import { finished } from 'node:stream/promises';
import { CsvError, type Options, parse } from 'csv-parse';
import { MAX_ITEM_CHARS, type Source } from '../source.js';
import { unguardFormula } from './formula-guard.js';
import type { Cells } from './row.js';
import { HEADER_SEARCH_ROWS, type Table } from './table-format.js';

const SEPARATORS = [',', ';', '\t', '|'];
const LINE_END = /\r\n?|\n/g;
// The parser keeps the quotes of a cell when anything follows them, even padding.
const PADDED_QUOTES = /^"(.*)"\s+$/s;

const PARSING: Options = {
  record_delimiter: ['\r\n', '\n', '\r'],
  relax_column_count: true,
  relax_quotes: true,
  ltrim: true,
  max_record_size: MAX_ITEM_CHARS,
};

/** The text as split by each separator. Only its header tells which one is right. */
export function delimitedTables(source: Source, head: string): Promise<Table[]> {
  return Promise.all(
    SEPARATORS.map(async (separator) => {
      const firstRows: Cells[] = [];
      try {
        for await (const rows of splitRows([head], separator))
          firstRows.push(...rows.slice(0, HEADER_SEARCH_ROWS));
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

async function* splitRows(
  texts: AsyncIterable<string> | string[],
  delimiter: string,
): AsyncGenerator<Cells[]> {
  let rows: Cells[] = [];
  // Counted here, because the parser takes a CRLF inside quotes for two lines.
  let line = 1;
  let width = 0;
  const tidy = (cell: string): string => {
    if (cell === '') return cell;
    const text =
      cell.includes('\n') || cell.includes('\r') ? cell.replace(LINE_END, countLine) : cell;
    return unguardFormula((text[0] === '"' ? text.replace(PADDED_QUOTES, '$1') : text).trim());
  };
  const countLine = (): string => {
    line++;
    return '\n';
  };
  const parser = parse({
    ...PARSING,
    delimiter,
    on_record: (record: string[]) => {
      if (record.some((cell) => hasSwallowedRows(cell, delimiter, width))) {
        throw new BrokenRow(`line ${line}: a quote is opened and not closed before the next rows.`);
      }
      width = Math.max(width, record.length);
      const row = { line, cells: record.map(tidy) };
      line++;
      if (row.cells.some((cell) => cell !== '')) rows.push(row);
      return null;
    },
  });
  const failure = finished(parser.resume()).catch((error: unknown) => error);
  for await (const text of texts) {
    const failed = await new Promise((resolve) => parser.write(text, resolve));
    yield rows;
    rows = [];
    if (failed) break;
  }
  parser.end();
  const error = await failure;
  if (!error) return yield rows;
  if (!(error instanceof CsvError)) throw error;
  throw new BrokenRow(
    error.code === 'CSV_QUOTE_NOT_CLOSED'
      ? `line ${line}: a quote is opened and never closed. The file may be cut short.`
      : `line ${line}: the row is over ${MAX_ITEM_CHARS} characters long, or a quote in it is never closed.`,
  );
}
