import { fold } from '#schema/text';
import { scopedId } from '../../products/seller.js';
import { LIMITS } from '../../store/limits.js';
import { Refusal } from '../../store/refusal.js';
import { shortHash } from '../../store/short-hash.js';
import { KeyTable, NumberList } from './key-table.js';
import type { Spool } from './spool.js';
import { firstSku, type StagedRecord } from './staged-record.js';

export interface Place {
  file?: string | undefined;
  line: number;
}

/** The records of one product, from wherever they stood in the file. */
export interface Group {
  readonly index: number;
  /** The product's id, or the one it would get from its SKU. Null for an update that has neither. */
  readonly id: string | null;
  readonly bySku: boolean;
  readonly place: Place;
  /** Of the records, whatever their lines. */
  readonly hash: string;
  readonly bytes: number;
  records(): StagedRecord[];
}

type Header = [id: string | null, bySku: boolean, line: number, file: string | null];

interface Run {
  key: string | null;
  header: Header;
  records: StagedRecord[];
}

const MAX_RUN_RECORDS = 200;
const TAB = 9;

/** Holds a whole file on disk, grouped by product, so that none of it is written until all is read. */
export class Staging {
  groupCount = 0;
  readonly #spool: Spool;
  readonly #lastPieces = new KeyTable();
  readonly #twins = new KeyTable();
  /** For each piece, the next one of its group. */
  readonly #next = new NumberList();
  readonly #firstPieces = new NumberList();
  #run: Run | null = null;

  constructor(spool: Spool) {
    this.#spool = spool;
  }

  add(record: StagedRecord, { line, file }: Place): void {
    const { key, id, bySku } = this.#identify(record);
    if (key === null || key !== this.#run?.key || this.#run.records.length >= MAX_RUN_RECORDS) {
      this.#endRun();
    }
    this.#run ??= { key, header: [id, bySku, line, file ?? null], records: [] };
    this.#run.records.push(record);
  }

  flush(): Promise<void> {
    return this.#spool.flush();
  }

  finish(): Promise<void> {
    this.#endRun();
    return this.flush();
  }

  hasProduct(id: string): boolean {
    return this.#lastPieces.get(id) !== 0;
  }

  /** `inOrder` says that the following groups will be asked for next. */
  group(index: number, inOrder: boolean): Group {
    const first = this.#firstPieces.at(index);
    const bodies: Buffer[] = [];
    let header: Header | undefined;
    let bytes = 0;
    let piece = first;
    do {
      const text = this.#spool.read(piece, inOrder && piece === first);
      const split = text.indexOf(TAB);
      header ??= JSON.parse(text.toString('utf8', 0, split)) as Header;
      bodies.push(text.subarray(split + 1));
      bytes += text.length;
      piece = this.#next.at(piece);
    } while (piece !== 0 && bytes <= LIMITS.productBytes);
    const [id, bySku, line, file] = header;
    const hash = shortHash(bodies.length === 1 ? (bodies[0] ?? '') : Buffer.concat(bodies), 20);
    const records = () => {
      if (bytes > LIMITS.productBytes) {
        throw new Refusal(
          'TOO_LONG',
          `The rows of this product pass ${LIMITS.productBytes} bytes.`,
        );
      }
      return bodies.flatMap((body) => JSON.parse(body.toString()) as StagedRecord[]);
    };
    return { index, id, bySku, place: { file: file ?? undefined, line }, hash, bytes, records };
  }

  #identify(record: StagedRecord): { key: string | null; id: string | null; bySku: boolean } {
    const given = record.id ?? record.variants?.find((variant) => variant.id)?.id;
    if (given) return { key: given, id: given, bySku: false };
    const sku = firstSku(record);
    if (sku !== undefined) {
      const id = scopedId(sku, record.seller);
      // A repeated SKU under another name is another product.
      const key = record.partial ? null : `\0${id}\0${fold(record.name ?? '')}`;
      return { key, id, bySku: true };
    }
    if (record.partial || !record.name) return { key: null, id: null, bySku: false };
    const id = scopedId(this.#idFromContent(record), record.seller);
    return { key: id, id, bySku: false };
  }

  /** Leaves out prices and stock, so that a row whose price changes is still the same product. */
  #idFromContent({ name, slug, sections, attributes, variants }: StagedRecord): string {
    const options = variants?.map((variant) => [variant.barcode ?? '', variant.attributes ?? []]);
    const sorted = attributes?.filter(([, values]) => values.length > 0).map((it) => fold(`${it}`));
    const content = [name, slug ?? '', sections ?? [], sorted?.sort() ?? [], options ?? []];
    const stem = shortHash(fold(JSON.stringify(content)), 16);
    const occurrence = this.#twins.get(stem) + 1;
    this.#twins.set(stem, occurrence);
    return occurrence === 1 ? stem : `${stem}-${occurrence}`;
  }

  #endRun(): void {
    if (!this.#run) return;
    const { key, header, records } = this.#run;
    this.#run = null;
    const piece = this.#spool.append(`${JSON.stringify(header)}\t${JSON.stringify(records)}`);
    const previous = key === null ? 0 : this.#lastPieces.set(key, piece + 1);
    if (previous === 0) this.#firstPieces.set(this.groupCount++, piece);
    else this.#next.set(previous - 1, piece);
  }
}
