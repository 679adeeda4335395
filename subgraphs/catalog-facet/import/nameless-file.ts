import { randomUUID } from 'node:crypto';
import { openSync, unlinkSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** A temporary file, to append to and read, that vanishes with the process however that ends. */
export function openNamelessFile(): number {
  const path = join(tmpdir(), `storegraph-import-${randomUUID()}`);
  const file = openSync(path, 'ax+', 0o600);
  unlinkSync(path);
  return file;
}
