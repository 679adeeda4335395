// The format is described under "Binary Format" on the COPY page of PostgreSQL's manual.
const HEADER = Buffer.from('PGCOPY\n\xff\r\n\0\0\0\0\0\0\0\0\0', 'latin1');
const PIECE_BYTES = 128 * 1024;
const NULL_LENGTH = -1;
const END_OF_ROWS = -1;
const COUNT_BYTES = 2;
const LENGTH_BYTES = 4;
const MOST_NUMBER_BYTES = 8;
const MOST_BYTES_PER_CHARACTER = 3;
/** Up to here a loop is quicker than a call into Node. */
const SHORT_TEXT = 32;

/** Writes a value where there is room for it, and returns where it ends. */
type Encoder = (bytes: Buffer, at: number, value: never) => number;

function encodeText(bytes: Buffer, at: number, text: string): number {
  let done = 0;
  if (text.length <= SHORT_TEXT) {
    for (let code = 0; done < text.length; done++) {
      code = text.charCodeAt(done);
      if (code > 0x7f) break;
      bytes[at + done] = code;
    }
  }
  return at + (done === text.length ? done : bytes.write(text, at));
}

const ENCODERS: Record<string, Encoder> = {
  text: encodeText,
  boolean: (bytes, at, value: boolean) => bytes.writeUInt8(Number(value), at),
  integer: (bytes, at, value: number) => bytes.writeInt32BE(value, at),
  bigint: (bytes, at, value: number) =>
    bytes.writeUInt32BE(value >>> 0, bytes.writeInt32BE(Math.floor(value / 2 ** 32), at)),
};

function encoderOf(sqlType: string): Encoder {
  const encoder = ENCODERS[sqlType.split(' ')[0] ?? ''];
  if (!encoder) throw new Error(`A column of type ${sqlType} cannot be copied.`);
  return encoder;
}

/** Rows in the binary format of COPY, which needs no escaping and no parsing. */
export class BinaryRows {
  readonly #full: Buffer[] = [];
  #bytes = Buffer.allocUnsafe(PIECE_BYTES);
  /** Of the piece that is being filled, within `#bytes`. */
  #start = 0;
  #length = 0;
  readonly #columns: { field: string; encode: Encoder }[];

  /** Takes each field of a row with its column's type, in the order of the statement. */
  constructor(types: readonly (readonly [field: string, sqlType: string])[]) {
    this.#columns = types.map(([field, sqlType]) => ({ field, encode: encoderOf(sqlType) }));
  }

  add(row: Readonly<Record<string, unknown>>): void {
    this.#addCount(this.#columns.length);
    for (const { field, encode } of this.#columns) {
      const value = row[field] ?? null;
      const most =
        typeof value === 'string' ? value.length * MOST_BYTES_PER_CHARACTER : MOST_NUMBER_BYTES;
      const bytes = this.#room(LENGTH_BYTES + most);
      const start = this.#length + LENGTH_BYTES;
      const end = value === null ? start : encode(bytes, start, value as never);
      bytes.writeInt32BE(value === null ? NULL_LENGTH : end - start, this.#length);
      this.#length = end;
    }
  }

  /** Returns the data of one copy. Rows added after it are another's. */
  end(): Buffer[] {
    this.#addCount(END_OF_ROWS);
    this.#endPiece();
    return [HEADER, ...this.#full.splice(0)];
  }

  #addCount(count: number): void {
    const bytes = this.#room(COUNT_BYTES);
    this.#length = bytes.writeInt16BE(count, this.#length);
  }

  #endPiece(): void {
    this.#full.push(this.#bytes.subarray(this.#start, this.#length));
    this.#start = this.#length;
  }

  /** A piece may end anywhere in a row. */
  #room(wanted: number): Buffer {
    if (this.#length + wanted > this.#bytes.length) {
      this.#endPiece();
      this.#bytes = Buffer.allocUnsafe(Math.max(wanted, PIECE_BYTES));
      this.#start = this.#length = 0;
    }
    return this.#bytes;
  }
}
