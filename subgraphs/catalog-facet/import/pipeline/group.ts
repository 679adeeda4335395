import { FieldReader } from '../../store/fields.js';
import { LIMITS } from '../../store/limits.js';
import { Refusal } from '../../store/refusal.js';
import { shortHash } from '../../store/short-hash.js';
import type { CleanRecord } from './clean-record.js';
import { type RejectedRow, readJsonRow } from './json-row.js';
import type { Place } from './problems.js';
import { readRecord } from './record-fields.js';

export interface Row extends Place {
  read: CleanRecord | RejectedRow;
}

/** Neighbouring rows of one product. */
export interface Piece {
  file: string | undefined;
  lines: number[];
  isJson: boolean;
  /** The fields of a record for each line, or else one product's JSON, which is still to be checked. */
  body: Buffer;
}

/** The rows of one product, from wherever they stood in the file. */
export class Group {
  readonly index: number;
  readonly id: string | null;
  readonly bySku: boolean;
  readonly place: Place;
  /** Of the rows, whatever their lines. */
  readonly hash: string;
  readonly bytes: number;
  readonly #pieces: readonly Piece[];
  #rows: Row[] | undefined;

  constructor(index: number, id: string | null, bySku: boolean, pieces: [Piece, ...Piece[]]) {
    const [{ file, lines, body }] = pieces;
    const content = pieces.length === 1 ? body : Buffer.concat(pieces.map((piece) => piece.body));
    this.index = index;
    this.id = id;
    this.bySku = bySku;
    this.place = { file, line: lines[0] ?? 0 };
    this.hash = shortHash(content, 20);
    this.bytes = content.length;
    this.#pieces = pieces;
  }

  parseAhead(seller: string | undefined): void {
    if (this.bytes <= LIMITS.productBytes) this.#rows = this.rows(seller);
  }

  /** Takes the import's seller. */
  rows(seller: string | undefined): Row[] {
    if (this.#rows) return this.#rows;
    if (this.bytes > LIMITS.productBytes) {
      throw new Refusal('TOO_LONG', `The rows of this product pass ${LIMITS.productBytes} bytes.`);
    }
    const rows: Row[] = [];
    for (const { file, lines, isJson, body } of this.#pieces) {
      const text = body.toString();
      const from = new FieldReader(text);
      for (const line of lines) {
        rows.push({
          read: isJson ? readJsonRow(text, seller) : readRecord(from),
          file,
          line,
        });
      }
    }
    return rows;
  }
}
