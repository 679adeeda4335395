import { setImmediate } from 'node:timers/promises';
import type { ReadRecord } from '../../native-product.js';
import { quoted, RowProblem } from '../draft.js';
import { exported } from '../formats/exported.js';
import { google } from '../formats/google.js';
import { magento } from '../formats/magento.js';
import { plain } from '../formats/plain.js';
import { shopify } from '../formats/shopify.js';
import { vendure } from '../formats/vendure.js';
import { woocommerce } from '../formats/woocommerce.js';
import { type Reader, readItems } from '../read-items.js';
import { Scratch } from '../scratch.js';
import type { Source } from '../source.js';
import { keyOf } from '../values/words.js';
import { checkLayout } from './check-layout.js';
import { headingKey, isNamed, Layout, MAX_HEADING_CHARS } from './layout.js';
import { MissedColumns } from './missed-columns.js';
import { type Cell, type Cells, Row } from './row.js';
import { MAX_COLUMNS, type Table, type TableFormat } from './table-format.js';

const PLATFORMS: TableFormat[] = [exported, shopify, woocommerce, magento, vendure, google];

const TOTAL = /^(?:(?:grand |sub)?totals?|итого|всего|summe|gesamt):?$/i;

interface Header {
  table: Table;
  line: number;
  headings: string[];
  format: TableFormat;
  /** How many of its cells are names that we know, with its width breaking ties. */
  score: number;
}

/** Reads the table whose header is the most convincing, in the format that the header shows. */
export async function* readTable(source: Source, tables: Table[]): AsyncGenerator<ReadRecord[]> {
  const mapped = new Set(source.options.map?.map(({ column }) => keyOf(column)));
  const [header] = tables
    .flatMap((table) => table.firstRows.map((row) => asHeader(table, row, mapped)))
    .sort((a, b) => b.score - a.score);
  if (!header) throw source.unreadable('it holds no rows.');
  const { table, format, headings } = header;
  if (headings.length > MAX_COLUMNS) throw source.unreadable(`it has over ${MAX_COLUMNS} columns.`);
  const layout = new Layout(headings, format, source.options.map);
  checkLayout(source, format, layout);
  const missed = new MissedColumns(layout, format.missed, mapped);
  const scratch = new Scratch();
  try {
    const open = parsedOnce(source, rowsBelow(header, missed), scratch);
    yield* readItems([{ source, open }], byField(format.open(layout, scratch), layout));
  } finally {
    scratch.close();
  }
  for (const note of [table.note, missed.note()])
    if (note) yield [{ kind: 'note', message: `${source.file.name}: ${note}` }];
}

async function* rowsBelow(header: Header, missed: MissedColumns): AsyncGenerator<Cells[]> {
  for await (const batch of header.table.rows()) {
    const rows = batch.filter((row) => isBelow(header, row));
    missed.observe(rows);
    yield rows;
  }
}

/** The second pass takes its rows from the scratch file, which is several times faster. */
function parsedOnce(
  source: Source,
  parsed: AsyncIterable<Cells[]>,
  scratch: Scratch,
): () => AsyncIterable<Cells[]> {
  const batches = scratch.map<Cells[]>();
  let count = 0;
  return async function* () {
    for (let at = 0; at < count; at++) {
      await setImmediate();
      source.progressed((at + 1) / count);
      yield batches.get(at) ?? [];
    }
    for await (const rows of parsed) {
      batches.set(count++, rows);
      yield rows;
    }
  };
}

function asHeader(table: Table, row: Cells, mapped: Set<string>): Header {
  const headings = row.cells
    .slice(0, MAX_COLUMNS + 1)
    .map((cell) => String(cell).slice(0, MAX_HEADING_CHARS).replace(/\s+/g, ' '));
  const keys = headings.filter((heading) => heading !== '').map(headingKey);
  const distinct = new Set(keys);
  const format = PLATFORMS.find((platform) => platform.recognises(distinct, headings)) ?? plain;
  const names = Object.values<string | RegExp>(format.fields);
  const known = [...distinct].filter(
    (key) => mapped.has(key) || names.some((name) => isNamed(name, key)),
  );
  const score = known.length + keys.length / (MAX_COLUMNS + 2);
  return { table, line: row.line, headings, format, score };
}

/** A header is repeated where files were joined, or at the top of each printed page. */
function isBelow({ line, headings }: Header, row: Cells): boolean {
  return row.line > line && !headings.every((heading, index) => heading === row.cells[index]);
}

function isTotal(cells: Cell[]): boolean {
  const first = cells.findIndex((cell) => cell !== '');
  if (!TOTAL.test(String(cells[first]))) return false;
  return cells.slice(first + 1).every((cell) => !/\p{L}{4}/u.test(String(cell)));
}

function byField(reader: Reader<Row<string>>, layout: Layout<string>): Reader<Cells> {
  const width = layout.headings.findLastIndex((heading) => heading !== '') + 1;
  const toRow = (row: Cells): Row<string> => {
    const { cells } = row;
    if (cells.length > layout.headings.length) {
      const extra = cells.slice(layout.headings.length).find((cell) => cell !== '');
      if (extra !== undefined) {
        throw new RowProblem(
          `${quoted(extra)} stands past the last column. A cell that holds the separator needs quotes.`,
        );
      }
    }
    if (cells.length === 1 && width > 1) {
      throw new RowProblem(`The row has one cell, ${quoted(cells[0])}, and the header ${width}.`);
    }
    if (isTotal(cells)) throw new RowProblem('It is a row of totals.');
    return new Row(layout, row);
  };
  return {
    decimalPoint: reader.decimalPoint,
    learn: reader.learn && ((row) => reader.learn?.(toRow(row))),
    read: (row, notes) => reader.read(toRow(row), notes),
    identify: (row) => reader.identify?.(new Row(layout, row)) ?? {},
  };
}
