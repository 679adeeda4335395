import { closeSync, openSync } from 'node:fs';
import { tryLock } from 'fs-native-extensions';

/**
 * Takes an operating-system lock, which a crash releases too. Returns the function that releases
 * it, or null when another process holds it.
 */
export function lockFile(path: string): (() => void) | null {
  const descriptor = openSync(path, 'a', 0o600);
  const release = (): void => closeSync(descriptor);
  if (tryLock(descriptor)) return release;
  release();
  return null;
}
