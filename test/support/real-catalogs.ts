import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'vitest';

const folder = process.env.STOREGRAPH_REAL_CATALOGS;

/** The path of a file that a real shop published. Most may not be redistributed. */
export const realCatalog = (name: string) => join(folder ?? '', name);

/** Runs the suite when STOREGRAPH_REAL_CATALOGS names a folder of such files, and says so when not. */
export function describeRealCatalogs(name: string, suite: () => void) {
  if (folder && existsSync(folder)) return describe(name, suite);
  const reason = `STOREGRAPH_REAL_CATALOGS ${folder ? 'names no folder' : 'is not set'}`;
  console.warn(`Not run: ${name}. ${reason}.`);
  return describe(name, () => it.skip(reason));
}
