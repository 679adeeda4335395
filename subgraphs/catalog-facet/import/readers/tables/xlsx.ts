import { posix } from 'node:path';
import { type Entry, openPromise, type ZipFile } from 'yauzl';
import { ClientError } from '#platform/errors';
import { quoted } from '../draft.js';
import { Scratch } from '../scratch.js';
import { MAX_FILE_BYTES, type Source } from '../source.js';
import type { XmlElement } from '../xml/element.js';
import { readElements } from '../xml/read-elements.js';
import type { Cell, Cells } from './row.js';
import { HEADER_SEARCH_ROWS, MAX_COLUMNS, type Table } from './table-format.js';
import { type CellStyle, cellStyles, richText, styledNumber } from './xlsx-cells.js';

const MAX_ENTRIES = 100_000;
const MAX_SHEETS = 50;

export class Workbook {
  readonly #source: Source;
  readonly #entries = new Map<string, Entry>();
  readonly #scratch = new Scratch();
  /** A workbook keeps its distinct texts in one list, and its cells hold their numbers. */
  readonly #texts = this.#scratch.map<string>();
  #zip: ZipFile | undefined;
  #styles: CellStyle[] = [];

  constructor(source: Source) {
    this.#source = source;
  }

  /** Its visible sheets. */
  async tables(): Promise<Table[]> {
    await this.#open();
    const links = await this.#all('xl/_rels/workbook.xml.rels', 'relationship');
    const pathOf = (link: XmlElement | undefined): string =>
      posix.resolve('/xl', link?.attribute('target') ?? '').slice(1);
    const part = (type: string): string =>
      pathOf(links.find((link) => link.attribute('type').endsWith(`/${type}`)));
    let count = 0;
    for await (const items of this.#elements(part('sharedStrings'), ['si'])) {
      for (const item of items) this.#texts.set(count++, richText(item));
    }
    const book = await this.#all('xl/workbook.xml', 'sheet', 'workbookpr');
    this.#styles = cellStyles(await this.#all(part('styles'), 'numfmts', 'cellxfs'), book);
    const sheets = book.filter(
      (item) => item.name === 'sheet' && !/hidden/i.test(item.attribute('state')),
    );
    const tables: Table[] = [];
    for (const sheet of sheets.slice(0, MAX_SHEETS)) {
      const path = pathOf(links.find((link) => link.attribute('id') === sheet.attribute('id')));
      const firstRows = await this.#firstRows(path);
      const note = `Of its sheets, only ${quoted(sheet.attribute('name'))} was read.`;
      if (firstRows.length > 0) tables.push({ firstRows, rows: () => this.#rows(path), note });
    }
    return tables.length > 1 ? tables : tables.map((table) => ({ ...table, note: undefined }));
  }

  close(): void {
    this.#zip?.close();
    this.#scratch.close();
  }

  async #open(): Promise<void> {
    try {
      this.#zip = await openPromise(this.#source.file.path, { autoClose: false });
      if (this.#zip.entryCount > MAX_ENTRIES) throw new Error(`it has over ${MAX_ENTRIES} parts`);
      for await (const entry of this.#zip.eachEntry()) this.#entries.set(entry.fileName, entry);
    } catch (error) {
      throw this.#damaged(error);
    }
    if (!this.#entries.has('xl/workbook.xml')) {
      throw this.#source.unreadable(
        'it is a zip archive but not an .xlsx workbook. Unpack it, or save it as .xlsx or CSV.',
      );
    }
  }

  #damaged(error: unknown): ClientError {
    if (error instanceof ClientError) return error;
    return this.#source.unreadable(`the workbook is damaged: ${(error as Error).message}`);
  }

  async *#elements(
    path: string,
    names: string[],
    maxBytes = MAX_FILE_BYTES,
  ): AsyncGenerator<XmlElement[]> {
    const entry = this.#entries.get(path);
    if (!entry || !this.#zip) return;
    if (entry.uncompressedSize > maxBytes) {
      throw this.#source.unreadable(
        `its part ${path} unpacks to over ${maxBytes} bytes. Save it as CSV.`,
      );
    }
    try {
      const bytes = this.#counted(await this.#zip.openReadStreamPromise(entry), entry);
      yield* readElements(this.#source, names, this.#source.decode(bytes, 'utf-8'));
    } catch (error) {
      throw this.#damaged(error);
    }
  }

  async *#counted(bytes: AsyncIterable<Buffer>, entry: Entry): AsyncGenerator<Buffer> {
    let read = 0;
    for await (const chunk of bytes) {
      read += chunk.length;
      this.#source.progressed(read / entry.uncompressedSize);
      yield chunk;
    }
  }

  async #all(path: string, ...names: string[]): Promise<XmlElement[]> {
    const batches: XmlElement[][] = [];
    for await (const elements of this.#elements(path, names, 32 * 1024 ** 2))
      batches.push(elements);
    return batches.flat();
  }

  async #firstRows(path: string): Promise<Cells[]> {
    const first: Cells[] = [];
    for await (const rows of this.#rows(path)) {
      if (first.push(...rows) >= HEADER_SEARCH_ROWS) break;
    }
    return first.slice(0, HEADER_SEARCH_ROWS);
  }

  async *#rows(path: string): AsyncGenerator<Cells[]> {
    let line = 0;
    for await (const elements of this.#elements(path, ['row'])) {
      const rows = elements.map((row) => {
        line = Number(row.attribute('r')) || line + 1;
        return { line, cells: this.#cells(row, line) };
      });
      yield rows.filter((row) => row.cells.length > 0);
    }
  }

  #cells(row: XmlElement, line: number): Cell[] {
    const cells: Cell[] = [];
    let column = -1;
    for (const element of row.all('c')) {
      column = columnIndex(element.attribute('r')) ?? column + 1;
      const cell = this.#cell(element);
      if (cell === '') continue;
      if (column >= MAX_COLUMNS)
        throw this.#source.unreadable(`line ${line} has over ${MAX_COLUMNS} columns.`);
      while (cells.length < column) cells.push('');
      cells[column] = cell;
    }
    return cells;
  }

  #cell(cell: XmlElement): Cell {
    const value = cell.textOf('v');
    const type = cell.attribute('t');
    if (type === 'inlineStr') return richText(cell.first('is'));
    if (value === '') return '';
    if (type === 's') return this.#texts.get(Number(value)) ?? '';
    if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
    if (type !== '' && type !== 'n') return value;
    return styledNumber(value, this.#styles[Number(cell.attribute('s'))]);
  }
}

/** `C7` is in column 2. */
function columnIndex(reference: string): number | undefined {
  const letters = /^[A-Z]{1,3}/.exec(reference)?.[0];
  return letters
    ? [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1
    : undefined;
}
