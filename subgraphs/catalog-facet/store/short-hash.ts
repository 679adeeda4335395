import { hash } from 'node:crypto';

/** For ids and change detection. Stored ids are made with it, so it must never change. */
export function shortHash(content: string | Buffer, length: number): string {
  return hash('sha1', content).slice(0, length);
}
