import { appendFile, closeSync, readSync } from 'node:fs';
import { promisify } from 'node:util';
import { openNamelessFile } from '../nameless-file.js';
import { NumberList } from './key-table.js';

const BUFFER_BYTES = 1024 * 1024;
const FILE_BYTES = 16 * BUFFER_BYTES;
const MAX_BYTES_PER_CHARACTER = 3;
const MAX_WAITING_WRITES = 8;

const append = promisify(appendFile);

/**
 * Numbered pieces of text in temporary files, all appended before any is read. They are written in the
 * background. A read blocks, but only to copy a megabyte from the page cache.
 */
export class Spool {
  /** In order, each with where it starts among the bytes of all. */
  readonly #files = [{ file: openNamelessFile(), start: 0 }];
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
    const start = this.#starts.at(this.#length);
    if (start - this.#files.at(-1)!.start > FILE_BYTES) {
      this.#flush(0);
      this.#files.push({ file: openNamelessFile(), start });
    }
    this.#starts.set(this.#length + 1, start + this.#write(head) + this.#write(rest));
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
    const { file, start: fileStart } = this.#files.findLast((it) => it.start <= start)!;
    const bytes = room.subarray(0, readSync(file, room, 0, room.length, start - fileStart));
    if (ahead) this.#window = { start, bytes };
    return bytes.subarray(0, length);
  }

  /** Gives back the room of earlier pieces, which a database on this machine is about to need. */
  forgetBefore(index: number): void {
    const start = this.#starts.at(index);
    while ((this.#files[1]?.start ?? Infinity) <= start) closeSync(this.#files.shift()!.file);
  }

  async close(): Promise<void> {
    await this.#written.catch(() => {});
    for (const { file } of this.#files) closeSync(file);
  }

  #write(text: string): number {
    const mostBytes = text.length * MAX_BYTES_PER_CHARACTER;
    if (this.#unwrittenBytes + mostBytes > this.#unwritten.length) this.#flush(mostBytes);
    const written = this.#unwritten.write(text, this.#unwrittenBytes);
    this.#unwrittenBytes += written;
    return written;
  }

  #flush(roomBytes: number): void {
    const { file } = this.#files.at(-1)!;
    const buffer = this.#unwritten;
    const bytes = buffer.subarray(0, this.#unwrittenBytes);
    const spare = roomBytes <= BUFFER_BYTES && this.#spare.pop();
    this.#unwritten = spare || Buffer.allocUnsafe(Math.max(roomBytes, BUFFER_BYTES));
    this.#unwrittenBytes = 0;
    this.#waitingWrites++;
    this.#written = this.#written.then(async () => {
      await append(file, bytes);
      this.#waitingWrites--;
      if (buffer.length === BUFFER_BYTES) this.#spare.push(buffer);
    });
    // A failure is reported by `hasRoom` or `end`.
    this.#written.catch(() => {});
  }
}
