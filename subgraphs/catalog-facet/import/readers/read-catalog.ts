import { createReadStream, createWriteStream } from 'node:fs';
import { mkdtemp, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import type { ReadRecord } from '../native-product.js';
import { fileState, isUnchanged } from './file-state.js';
import { readJson } from './json/read-json.js';
import {
  type CatalogFile,
  MAX_FILE_BYTES,
  type ReadOptions,
  Source,
  unreadable,
} from './source.js';
import { delimitedTables } from './tables/delimited.js';
import { readTable } from './tables/read-table.js';
import { Workbook } from './tables/xlsx.js';
import { rootName } from './xml/read-elements.js';
import { readXml, type XmlFormat, xmlFormatOf } from './xml/read-xml.js';

const GZIP = '1f8b';
const ZIP = '504b0304';
const OLD_EXCEL = 'd0cf11e0';

interface Recognised {
  source: Source;
  xml?: XmlFormat;
  read(): AsyncIterable<ReadRecord[]>;
}

/**
 * Recognises each file by its content and yields its records in batches. It throws
 * UNREADABLE_FILE as late as the last byte, so nothing may be stored before it ends.
 */
export async function* readCatalog(
  files: readonly CatalogFile[],
  options: ReadOptions = {},
): AsyncGenerator<ReadRecord[]> {
  const states = await Promise.all(files.map(({ path }) => fileState(path)));
  const refuseChanged = async (): Promise<void> => {
    for (const [index, { path, name }] of files.entries()) {
      if (await isUnchanged(path, states[index]!)) continue;
      throw unreadable(name, 'it changed while it was being read. Run the import again.');
    }
  };
  const scratch = await mkdtemp(join(tmpdir(), 'storegraph-read-'));
  try {
    const all: Recognised[] = [];
    for (const [index, file] of files.entries()) {
      all.push(await recognise(await unpack(file, join(scratch, String(index))), options));
    }
    for (const { source, xml, read } of all) {
      const together = all
        .filter((other) => xml?.spansFiles && other.xml === xml)
        .map((other) => other.source);
      if (!xml?.spansFiles) yield* nonEmpty(source, read());
      else if (together[0] === source) yield* nonEmpty(source, readXml(xml, together));
    }
  } finally {
    await rm(scratch, { recursive: true, force: true });
    // Also in place of another error, of which this would be the cause.
    await refuseChanged();
  }
}

async function* nonEmpty(
  source: Source,
  batches: AsyncIterable<ReadRecord[]>,
): AsyncGenerator<ReadRecord[]> {
  let found = false;
  for await (const records of batches) {
    found ||= records.some((record) => record.kind !== 'note');
    yield records;
  }
  if (!found) throw source.unreadable('it holds no products.');
}

const firstBytes = (path: string): Promise<Buffer> => buffer(createReadStream(path, { end: 1023 }));
const startsWith = (bytes: Buffer, hex: string): boolean =>
  bytes.toString('hex', 0, 4).startsWith(hex);

/** To disk, since most files are read twice and a workbook is read out of order. */
async function unpack(file: CatalogFile, path: string): Promise<CatalogFile> {
  if (!startsWith(await firstBytes(file.path), GZIP)) return file;
  const gunzip = createGunzip({ chunkSize: 256 * 1024 });
  async function* bounded(): AsyncGenerator<Buffer> {
    let bytes = 0;
    try {
      for await (const chunk of createReadStream(file.path).compose<Readable>(gunzip)) {
        bytes += chunk.length;
        if (bytes > MAX_FILE_BYTES) break;
        yield chunk;
      }
    } catch (error) {
      throw unreadable(file.name, `the gzip data is damaged: ${(error as Error).message}.`);
    }
    if (bytes > MAX_FILE_BYTES)
      throw unreadable(file.name, `it unpacks to over ${MAX_FILE_BYTES} bytes.`);
  }
  await pipeline(bounded, createWriteStream(path));
  return { name: file.name, path };
}

async function recognise(file: CatalogFile, options: ReadOptions): Promise<Recognised> {
  const bytes = await firstBytes(file.path);
  const source = new Source(file, (await stat(file.path)).size, bytes, options);
  if (startsWith(bytes, ZIP)) return { source, read: () => readWorkbook(source) };
  if (startsWith(bytes, OLD_EXCEL)) {
    throw source.unreadable(
      'it is an .xls or password-protected workbook. Save it as .xlsx or CSV.',
    );
  }
  const head = await source.head();
  const start = head.trimStart();
  if (start === '') throw source.unreadable('it is empty.');
  if (/^[^\n]*\0/.test(start)) {
    throw source.unreadable('it is not text. If it is UTF-16, pass --encoding utf-16le.');
  }
  if (/^<[?!\p{L}]/u.test(start)) {
    const xml = xmlFormatOf(source, rootName(start));
    return { source, xml, read: () => readXml(xml, [source]) };
  }
  if (/^\{|^\[\s*[{\]]/.test(start) || /\.(?:jsonl?|ndjson)(?:\.gz)?$/i.test(file.name)) {
    return { source, read: () => readJson(source, head) };
  }
  const tables = await delimitedTables(source, head);
  return { source, read: () => readTable(source, tables) };
}

async function* readWorkbook(source: Source): AsyncGenerator<ReadRecord[]> {
  const workbook = new Workbook(source);
  try {
    yield* readTable(source, await workbook.tables());
  } finally {
    workbook.close();
  }
}
