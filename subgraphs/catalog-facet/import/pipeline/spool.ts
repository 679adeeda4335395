import { appendFileSync, closeSync, readSync } from 'node:fs';
import { openNamelessFile } from '../nameless-file.js';
import { NumberList } from './key-table.js';

const BUFFER_BYTES = 1024 * 1024;
const MAX_BYTES_PER_CHARACTER = 3;

/**
 * Numbered pieces of text in a temporary file, all appended before any is read. Its calls block,
 * but only to copy a megabyte to or from the page cache.
 */
export class Spool {
  readonly #file = openNamelessFile();
  readonly #starts = new NumberList();
  readonly #unwritten = Buffer.allocUnsafe(BUFFER_BYTES);
  #unwrittenBytes = 0;
  #length = 0;
  #window = { start: 0, bytes: Buffer.alloc(0) };

  /** Returns the number of the piece. */
  append(text: string): number {
    this.#starts.set(this.#length + 1, this.#starts.at(this.#length) + this.#write(text));
    return this.#length++;
  }

  /** With `ahead`, what follows the piece is read too. */
  read(index: number, ahead: boolean): Buffer {
    const start = this.#starts.at(index);
    const length = this.#starts.at(index + 1) - start;
    const offset = start - this.#window.start;
    if (offset >= 0 && offset + length <= this.#window.bytes.length) {
      return this.#window.bytes.subarray(offset, offset + length);
    }
    this.#flush();
    const room = Buffer.allocUnsafe(ahead ? length + BUFFER_BYTES : length);
    const bytes = room.subarray(0, readSync(this.#file, room, 0, room.length, start));
    if (ahead) this.#window = { start, bytes };
    return bytes.subarray(0, length);
  }

  close(): void {
    closeSync(this.#file);
  }

  #write(text: string): number {
    const mostBytes = text.length * MAX_BYTES_PER_CHARACTER;
    if (this.#unwrittenBytes + mostBytes > BUFFER_BYTES) this.#flush();
    if (mostBytes > BUFFER_BYTES) {
      appendFileSync(this.#file, text);
      return Buffer.byteLength(text);
    }
    const written = this.#unwritten.write(text, this.#unwrittenBytes);
    this.#unwrittenBytes += written;
    return written;
  }

  #flush(): void {
    if (this.#unwrittenBytes === 0) return;
    appendFileSync(this.#file, this.#unwritten.subarray(0, this.#unwrittenBytes));
    this.#unwrittenBytes = 0;
  }
}
