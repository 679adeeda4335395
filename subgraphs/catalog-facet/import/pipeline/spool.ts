import { randomUUID } from 'node:crypto';
import { readSync } from 'node:fs';
import { type FileHandle, open, unlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { NumberList } from './key-table.js';

const READ_AHEAD_BYTES = 1024 * 1024;

/** Numbered pieces of text in a temporary file. */
export class Spool {
  length = 0;
  readonly #file: FileHandle;
  readonly #starts = new NumberList();
  #unwritten: string[] = [];
  #window = { start: 0, bytes: Buffer.alloc(0) };

  private constructor(file: FileHandle) {
    this.#file = file;
  }

  static async create(): Promise<Spool> {
    const path = join(tmpdir(), `storegraph-import-${randomUUID()}`);
    const file = await open(path, 'ax+', 0o600);
    // Without a name it vanishes with the process, however that ends.
    await unlink(path);
    return new Spool(file);
  }

  append(text: string): number {
    this.#unwritten.push(text);
    this.#starts.set(this.length + 1, this.#starts.at(this.length) + Buffer.byteLength(text));
    return this.length++;
  }

  async flush(): Promise<void> {
    const text = this.#unwritten.join('');
    this.#unwritten = [];
    await this.#file.appendFile(text);
  }

  byteLength(index: number): number {
    return this.#starts.at(index + 1) - this.#starts.at(index);
  }

  /** With `ahead`, what follows the piece is read too. */
  read(index: number, ahead: boolean): Buffer {
    const start = this.#starts.at(index);
    const length = this.byteLength(index);
    const offset = start - this.#window.start;
    if (offset >= 0 && offset + length <= this.#window.bytes.length) {
      return this.#window.bytes.subarray(offset, offset + length);
    }
    const room = Buffer.allocUnsafe(ahead ? length + READ_AHEAD_BYTES : length);
    const bytes = room.subarray(0, readSync(this.#file.fd, room, 0, room.length, start));
    if (ahead) this.#window = { start, bytes };
    return bytes.subarray(0, length);
  }

  close(): Promise<void> {
    return this.#file.close();
  }
}
