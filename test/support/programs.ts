import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

export function findProgram(name: string): string | undefined {
  const folders = [...process.env.PATH.split(delimiter), '/usr/sbin'];
  return folders.map((folder) => join(folder, name)).find(existsSync);
}

/** For suites that need a program. Its absence is reported, and under CI it is a failure. */
export function isInstalled(name: string): boolean {
  if (findProgram(name)) return true;
  if (process.env.CI) throw new Error(`${name} is not installed.`);
  console.warn(`NOT RUN: the tests that need ${name}.`);
  return false;
}
