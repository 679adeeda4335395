import { appendFile, closeSync, readSync } from 'node:fs';
import { promisify } from 'node:util';
import { openNamelessFile } from '../nameless-file.js';
import { NumberList } from './key-table.js';

const BUFFER_BYTES = 1024 * 1024;
const MAX_BYTES_PER_CHARACTER = 3;
const MAX_WAITING_WRITES = 8;

const append = promisify(appendFile);

/**
 * Numbered pieces of text in a temporary file, all appended before any is read. It is written in the
 * background. A read blocks, but only to copy a megabyte from the page cache.
 */
export class Spool {
  readonly #file = openNamelessFile();
  readonly #starts = new NumberList();
  #length = 0;
  #unwritten: Buffer = Buffer.allocUnsafe(BUFFER_BYTES);
  #unwrittenBytes = 0;
  /** Used again, because fresh memory costs more than filling it. */
  readonly #spare: Buffer[] = [];
  #written = Promise.resolve();
  #waitingWrites = 0;
  #window = { start: 0, bytes: Buffer.alloc(0) };

  /** Returns the number of the piece, which is both texts. */
  append(head: string, rest: string): number {
    const bytes = this.#write(head) + this.#write(rest);
    this.#starts.set(this.#length + 1, this.#starts.at(this.#length) + bytes);
    return this.#length++;
  }

  async hasRoom(): Promise<void> {
    if (this.#waitingWrites > MAX_WAITING_WRITES) await this.#written;
  }

  end(): Promise<void> {
    this.#flush(0);
    return this.#written;
  }

  /** With `ahead`, what follows the piece is read too. */
  read(index: number, ahead: boolean): Buffer {
    const start = this.#starts.at(index);
    const length = this.#starts.at(index + 1) - start;
    const offset = start - this.#window.start;
    if (offset >= 0 && offset + length <= this.#window.bytes.length) {
      return this.#window.bytes.subarray(offset, offset + length);
    }
    const room = Buffer.allocUnsafe(ahead ? length + BUFFER_BYTES : length);
    const bytes = room.subarray(0, readSync(this.#file, room, 0, room.length, start));
    if (ahead) this.#window = { start, bytes };
    return bytes.subarray(0, length);
  }

  async close(): Promise<void> {
    await this.#written.catch(() => {});
    closeSync(this.#file);
  }

  #write(text: string): number {
    const mostBytes = text.length * MAX_BYTES_PER_CHARACTER;
    if (this.#unwrittenBytes + mostBytes > this.#unwritten.length) this.#flush(mostBytes);
    const written = this.#unwritten.write(text, this.#unwrittenBytes);
    this.#unwrittenBytes += written;
    return written;
  }

  #flush(roomBytes: number): void {
    const buffer = this.#unwritten;
    const bytes = buffer.subarray(0, this.#unwrittenBytes);
    const spare = roomBytes <= BUFFER_BYTES && this.#spare.pop();
    this.#unwritten = spare || Buffer.allocUnsafe(Math.max(roomBytes, BUFFER_BYTES));
    this.#unwrittenBytes = 0;
    this.#waitingWrites++;
    this.#written = this.#written.then(async () => {
      await append(this.#file, bytes);
      this.#waitingWrites--;
      if (buffer.length === BUFFER_BYTES) this.#spare.push(buffer);
    });
    // A failure is reported by `hasRoom` or `end`.
    this.#written.catch(() => {});
  }
}
