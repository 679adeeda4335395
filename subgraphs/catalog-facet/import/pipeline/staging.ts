import { FieldReader, FieldWriter } from '../../store/fields.js';
import { LIMITS } from '../../store/limits.js';
import type { CleanRecord } from './clean-record.js';
import { Group, type Piece } from './group.js';
import type { Identity } from './identities.js';
import { KeyTable, NumberList } from './key-table.js';
import type { Place } from './problems.js';
import { writeRecord } from './record-fields.js';
import type { Spool } from './spool.js';

/** A piece of the spool is a line of this, and then its body. */
type Header = Omit<Identity, 'key'> & Omit<Piece, 'body'>;

const MAX_PIECE_ROWS = 200;
const LINE_FEED = 10;

/** Holds a whole file on disk, grouped by product, so that none is written until all is read. */
export class Staging {
  groupCount = 0;
  readonly #spool: Spool;
  readonly #lastPieces = new KeyTable();
  /** For each piece, the next one of its group. */
  readonly #next = new NumberList();
  readonly #firstPieces = new NumberList();
  #open: { key: string | null; header: Header; body: FieldWriter } | null = null;

  constructor(spool: Spool) {
    this.#spool = spool;
  }

  add({ key, id, bySku }: Identity, { file, line }: Place, record: CleanRecord): void {
    const open = this.#open;
    const follows = key !== null && key === open?.key && file === open.header.file;
    if (!follows || open.header.lines.length >= MAX_PIECE_ROWS) this.#endPiece();
    this.#open ??= {
      key,
      header: { id, bySku, file, lines: [], isJson: false },
      body: new FieldWriter(),
    };
    this.#open.header.lines.push(line);
    writeRecord(this.#open.body, record);
  }

  /**
   * JSON is kept as it was written: parsing it again costs less than writing and reading fields, and
   * nothing at all for a product that is unchanged.
   */
  addJson({ key, id, bySku }: Identity, { file, line }: Place, json: string): void {
    this.#endPiece();
    this.#append(key, { id, bySku, file, lines: [line], isJson: true }, json);
  }

  /** Waits while the disk is behind. */
  hasRoom(): Promise<void> {
    return this.#spool.hasRoom();
  }

  /** Must come before any group is asked for. */
  end(): Promise<void> {
    this.#endPiece();
    return this.#spool.end();
  }

  /** No earlier group will be asked for again. Later ones have no earlier piece. */
  forgetBefore(index: number): void {
    this.#spool.forgetBefore(this.#firstPieces.at(index));
  }

  hasProduct(id: string): boolean {
    return this.#lastPieces.get(id) !== 0;
  }

  /** `inOrder` says that the following groups will be asked for next. */
  group(index: number, inOrder: boolean): Group {
    let at = this.#firstPieces.at(index);
    const first = parsePiece(this.#spool.read(at, inOrder));
    const pieces: [Piece, ...Piece[]] = [first];
    for (let bytes = first.body.length; this.#next.at(at) !== 0 && bytes <= LIMITS.productBytes; ) {
      at = this.#next.at(at);
      const piece = parsePiece(this.#spool.read(at, false));
      pieces.push(piece);
      bytes += piece.body.length;
    }
    return new Group(index, first.id, first.bySku, pieces);
  }

  #endPiece(): void {
    if (this.#open) this.#append(this.#open.key, this.#open.header, this.#open.body.line());
    this.#open = null;
  }

  #append(key: string | null, header: Header, body: string): void {
    const piece = this.#spool.append(headerLine(header), body);
    const previous = key === null ? 0 : this.#lastPieces.set(key, piece + 1);
    if (previous === 0) this.#firstPieces.set(this.groupCount++, piece);
    else this.#next.set(previous - 1, piece);
  }
}

function headerLine({ id, bySku, file, lines, isJson }: Header): string {
  const out = new FieldWriter();
  out.text(id);
  out.json(bySku || undefined);
  out.text(file);
  out.list(lines, (to, line) => to.number(line));
  out.number(Number(isJson));
  return `${out.line()}\n`;
}

function parsePiece(bytes: Buffer): Header & Piece {
  const split = bytes.indexOf(LINE_FEED);
  const from = new FieldReader(bytes.toString('utf8', 0, split));
  return {
    id: from.text(),
    bySku: from.json() ?? false,
    file: from.text(),
    lines: from.list((source) => source.number()),
    isJson: from.number() === 1,
    body: bytes.subarray(split + 1),
  };
}
