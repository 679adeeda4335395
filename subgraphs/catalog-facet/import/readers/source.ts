import { createReadStream } from 'node:fs';
import { getEncoding } from 'encoding-sniffer/sniffer';
import { ClientError } from '#platform/errors';

export const MAX_FILE_BYTES = 4 * 1024 ** 3;
/** One row, JSON object or XML element. */
export const MAX_ITEM_CHARS = 8 * 1024 ** 2;

const LESS_THAN = 0x3c;

export type DecimalMark = '.' | ',';

export interface CatalogFile {
  path: string;
  /** What messages call it. */
  name: string;
}

export interface ColumnMapping {
  field: string;
  column: string;
}

/** What a file was found to be. Formats with a fixed shape have no columns. */
export interface FileLayout {
  file: string;
  format: string;
  columns: { name: string; field: string }[];
  /** The fields that a column of this format can be mapped to. */
  fields: string[];
}

export interface ReadProgress {
  /** Numbers are read by their whole column, so most files are scanned first and then read. */
  phase: 'scanning' | 'reading';
  file: string;
  fraction: number;
}

export interface ReadOptions {
  map?: readonly ColumnMapping[];
  /** Settles signs that several currencies share, such as `$`. */
  currency?: string;
  encoding?: string;
  decimal?: DecimalMark;
  /** Leaves a record's `json` unparsed where it can. */
  skim?: boolean;
  onLayout?(layout: FileLayout): void;
  onProgress?(progress: ReadProgress): void;
}

export function unreadable(file: string, reason: string, layout?: FileLayout): ClientError {
  return new ClientError('UNREADABLE_FILE', `${file}: ${reason}`, { layout });
}

/** An uncompressed file on disk, which a reader may go through more than once. */
export class Source {
  readonly file: CatalogFile;
  readonly options: ReadOptions;
  readonly #size: number;
  readonly #encoding: string;
  phase: ReadProgress['phase'] = 'scanning';

  constructor(file: CatalogFile, size: number, firstBytes: Uint8Array, options: ReadOptions) {
    this.file = file;
    this.options = options;
    this.#size = size;
    this.#encoding = getEncoding(firstBytes, {
      userEncoding: options.encoding,
      defaultEncoding: 'utf-8',
      // Past the byte order mark only XML declares anything: a cell may quote an HTML <meta>.
      maxBytes: firstBytes[0] === LESS_THAN ? firstBytes.length : 3,
    });
  }

  unreadable(reason: string, layout?: FileLayout): ClientError {
    return unreadable(this.file.name, reason, layout);
  }

  progressed(fraction: number): void {
    this.options.onProgress?.({ phase: this.phase, file: this.file.name, fraction });
  }

  recognised(format: string): void {
    this.options.onLayout?.({ file: this.file.name, format, columns: [], fields: [] });
  }

  /** The first stretch of text. */
  async head(): Promise<string> {
    for await (const text of this.text()) return text;
    return '';
  }

  async *text(): AsyncGenerator<string> {
    const bytes = createReadStream(this.file.path);
    for await (const text of this.decode(bytes, this.#encoding)) {
      this.progressed(bytes.bytesRead / Math.max(this.#size, 1));
      yield text;
    }
  }

  async *decode(bytes: AsyncIterable<Uint8Array>, encoding: string): AsyncGenerator<string> {
    const decoder = new TextDecoder(encoding, { fatal: true });
    const decode = (chunk?: Uint8Array): string => {
      try {
        return decoder.decode(chunk, { stream: chunk !== undefined });
      } catch {
        throw this.unreadable(
          `it is not ${encoding} text. Save it as UTF-8, or name its encoding, as in --encoding windows-1252.`,
        );
      }
    };
    for await (const chunk of bytes) yield decode(chunk);
    yield decode();
  }
}
