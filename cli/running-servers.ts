import { existsSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { lockFile } from '#platform/file-lock';

// A server holds a lock on a file named after its address. The lock dies with it, so commands never
// send a token to whatever took over the port of a server that crashed.
const folderIn = (dataDir: string): string => join(dataDir, 'servers');

/** Lets commands find this server until the process ends. */
export function announceServer(dataDir: string, url: string): void {
  mkdirSync(folderIn(dataDir), { recursive: true, mode: 0o700 });
  // Also clears away the files of servers that have ended.
  findServer(dataDir);
  lockFile(join(folderIn(dataDir), encodeURIComponent(url)));
}

export function findServer(dataDir: string): string | undefined {
  const folder = folderIn(dataDir);
  const running = (existsSync(folder) ? readdirSync(folder) : []).filter((name) => {
    const unlock = lockFile(join(folder, name));
    if (!unlock) return true;
    rmSync(join(folder, name), { force: true });
    unlock();
    return false;
  });
  return running.map(decodeURIComponent)[0];
}
