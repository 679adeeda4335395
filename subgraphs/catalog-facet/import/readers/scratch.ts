import { closeSync, readSync, writeFileSync } from 'node:fs';
import { crc32 } from 'node:zlib';
import { LRUCache } from 'lru-cache';
import { openNamelessFile } from '../nameless-file.js';

const BUCKETS = 2 ** 19;
/** An entry is its JSON, then the end of its bucket's entry before it, its hash and its length. */
const TRAILER = { previous: 0, hash: 6, length: 10, bytes: 14 };
const READ_BYTES = 512;
const UNWRITTEN_BYTES = 64 * 1024;
const RECENT_BYTES = 64 * 1024;

/** Its values pass through JSON, and those that `get` returns must not be changed. */
export interface ScratchMap<Value> {
  get(key: string | number): Value | undefined;
  set(key: string | number, value: Value): void;
}

/**
 * Maps in a temporary file, for whatever a reader must remember of each row. Memory holds only
 * where each of a fixed number of hash chains ends. Calls block, but only on the page cache.
 */
export class Scratch {
  readonly #file = openNamelessFile();
  readonly #ends = new Float64Array(BUCKETS);
  readonly #recent = new LRUCache<string, [key: string, value: unknown]>({ maxSize: RECENT_BYTES });
  readonly #unwritten: Buffer[] = [];
  readonly #window = Buffer.allocUnsafe(READ_BYTES);
  #writtenBytes = 0;
  #bytes = 0;
  #maps = 0;

  map<Value>(): ScratchMap<Value> {
    const prefix = `${this.#maps++} `;
    return {
      get: (key) => (this.#recent.get(prefix + key) ?? this.#find(prefix + key))?.[1] as Value,
      set: (key, value) => this.#append(prefix + key, value),
    };
  }

  close(): void {
    closeSync(this.#file);
  }

  #append(key: string, value: unknown): void {
    const hash = crc32(key);
    const json = JSON.stringify([key, value]);
    const length = Buffer.byteLength(json);
    const entry = Buffer.allocUnsafe(length + TRAILER.bytes);
    entry.write(json);
    entry.writeUIntLE(this.#ends[hash % BUCKETS]!, length + TRAILER.previous, 6);
    entry.writeUInt32LE(hash, length + TRAILER.hash);
    entry.writeUInt32LE(length, length + TRAILER.length);
    this.#unwritten.push(entry);
    this.#bytes += entry.length;
    this.#ends[hash % BUCKETS] = this.#bytes;
    this.#recent.delete(key);
    if (this.#bytes - this.#writtenBytes > UNWRITTEN_BYTES) this.#flush();
  }

  #find(key: string): [key: string, value: unknown] | undefined {
    const hash = crc32(key);
    for (let end = this.#ends[hash % BUCKETS]!; end > 0; ) {
      const trailer = this.#readBefore(end, TRAILER.bytes);
      const previous = trailer.readUIntLE(TRAILER.previous, 6);
      if (trailer.readUInt32LE(TRAILER.hash) === hash) {
        const size = trailer.readUInt32LE(TRAILER.length) + TRAILER.bytes;
        const bytes =
          size > READ_BYTES ? this.#readBefore(end, size) : this.#window.subarray(-size);
        const entry = JSON.parse(bytes.toString('utf8', 0, size - TRAILER.bytes));
        if (entry[0] === key) {
          this.#recent.set(key, entry, { size });
          return entry;
        }
      }
      end = previous;
    }
    return undefined;
  }

  /** A short read fills the whole window, which then holds most entries along with their trailer. */
  #readBefore(end: number, size: number): Buffer {
    if (end > this.#writtenBytes) this.#flush();
    const room = size > READ_BYTES ? Buffer.allocUnsafe(size) : this.#window;
    const length = Math.min(room.length, end);
    readSync(this.#file, room, room.length - length, length, end - length);
    return room.subarray(-size);
  }

  #flush(): void {
    writeFileSync(this.#file, Buffer.concat(this.#unwritten.splice(0)));
    this.#writtenBytes = this.#bytes;
  }
}
