import { LIMITS } from '../../store/limits.js';
import { Refusal } from '../../store/refusal.js';
import { shortHash } from '../../store/short-hash.js';
import type { NativeProduct } from '../native-product.js';
import type { Identity } from './identities.js';
import { KeyTable, NumberList } from './key-table.js';
import type { Spool } from './spool.js';

export interface Place {
  file?: string | undefined;
  line: number;
}

export interface Row extends Place {
  product: NativeProduct;
  partial?: boolean | undefined;
}

/** The rows of one product, from wherever they stood in the file. */
export interface Group extends Omit<Identity, 'key'> {
  readonly index: number;
  readonly place: Place;
  /** Of the rows, whatever their lines. */
  readonly hash: string;
  readonly bytes: number;
  rows(): Row[];
}

/** A piece of the spool is a header, a tab and a body, for neighbouring rows of one product. */
type Header = [id: string | null, bySku: boolean, file: string | null, lines: number[]];
type Body = [partial: boolean, product: NativeProduct][];

const MAX_PIECE_ROWS = 200;
const TAB = 9;

/** Holds a whole file on disk, grouped by product, so that none is written until all is read. */
export class Staging {
  groupCount = 0;
  readonly #spool: Spool;
  readonly #lastPieces = new KeyTable();
  /** For each piece, the next one of its group. */
  readonly #next = new NumberList();
  readonly #firstPieces = new NumberList();
  #open: { key: string | null; header: Header; body: Body } | null = null;

  constructor(spool: Spool) {
    this.#spool = spool;
  }

  add({ key, id, bySku }: Identity, { product, partial = false, line, file }: Row): void {
    const open = this.#open;
    const follows = key !== null && key === open?.key && (file ?? null) === open.header[2];
    if (!follows || open.body.length >= MAX_PIECE_ROWS) this.endPiece();
    this.#open ??= { key, header: [id, bySku, file ?? null, []], body: [] };
    this.#open.header[3].push(line);
    this.#open.body.push([partial, product]);
  }

  endPiece(): void {
    if (!this.#open) return;
    const { key, header, body } = this.#open;
    this.#open = null;
    const piece = this.#spool.append(`${JSON.stringify(header)}\t`, JSON.stringify(body));
    const previous = key === null ? 0 : this.#lastPieces.set(key, piece + 1);
    if (previous === 0) this.#firstPieces.set(this.groupCount++, piece);
    else this.#next.set(previous - 1, piece);
  }

  hasProduct(id: string): boolean {
    return this.#lastPieces.get(id) !== 0;
  }

  /** `inOrder` says that the following groups will be asked for next. */
  group(index: number, inOrder: boolean): Group {
    const first = this.#readPiece(this.#firstPieces.at(index), inOrder);
    const pieces = [first];
    let {
      next,
      body: { length: bytes },
    } = first;
    while (next !== 0 && bytes <= LIMITS.productBytes) {
      const piece = this.#readPiece(next, false);
      pieces.push(piece);
      next = piece.next;
      bytes += piece.body.length;
    }
    const [id, bySku, file, [line = 0]] = first.header;
    const content =
      pieces.length === 1 ? first.body : Buffer.concat(pieces.map(({ body }) => body));
    const place = { file: file ?? undefined, line };
    const rows = () => parseRows(pieces, bytes);
    return { index, id, bySku, place, hash: shortHash(content, 20), bytes, rows };
  }

  #readPiece(piece: number, ahead: boolean): Piece {
    const text = this.#spool.read(piece, ahead);
    const split = text.indexOf(TAB);
    const header = JSON.parse(text.toString('utf8', 0, split)) as Header;
    return { header, body: text.subarray(split + 1), next: this.#next.at(piece) };
  }
}

interface Piece {
  header: Header;
  body: Buffer;
  next: number;
}

function parseRows(pieces: readonly Piece[], bytes: number): Row[] {
  if (bytes > LIMITS.productBytes) {
    throw new Refusal('TOO_LONG', `The rows of this product pass ${LIMITS.productBytes} bytes.`);
  }
  const rows: Row[] = [];
  for (const { header, body } of pieces) {
    const [, , file, lines] = header;
    for (const [at, [partial, product]] of (JSON.parse(body.toString()) as Body).entries()) {
      rows.push({ product, partial, file: file ?? undefined, line: lines[at] ?? 0 });
    }
  }
  return rows;
}
