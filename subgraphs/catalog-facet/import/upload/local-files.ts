import { randomUUID } from 'node:crypto';
import { access, constants, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, join, resolve } from 'node:path';
import { ClientError } from '#platform/errors';
import { type FileState, fileState, isUnchanged } from '../readers/file-state.js';
import type { CatalogFile } from '../readers/source.js';

// The command line runs beside the server, and has it read files where they are. It lists them in the
// data folder, so that nobody who only holds a token can name a file of the server's.

export const NOT_LOCAL = 'NOT_LOCAL';

type LocalFile = CatalogFile & FileState;

const listPath = (dataDir: string, listId: string) => join(dataDir, `import-${listId}.json`);

/** Gives `work` the id of a list of the files, or none if the data folder cannot take one. */
export async function withFileList<Result>(
  dataDir: string,
  paths: readonly string[],
  work: (listId: string | undefined) => Promise<Result>,
): Promise<Result> {
  const listId = randomUUID();
  const list = listPath(dataDir, listId);
  const describe = async (path: string): Promise<LocalFile> => {
    return { path: resolve(path), name: basename(path), ...(await fileState(path)) };
  };
  try {
    const files = await Promise.all(paths.map(describe));
    await writeFile(list, JSON.stringify(files));
  } catch {
    return work(undefined);
  }
  try {
    return await work(listId);
  } finally {
    await rm(list, { force: true });
  }
}

/** A server in a container, or of another user, may not see the files that the command does. */
export async function listedFiles(dataDir: string, listId: string): Promise<LocalFile[]> {
  try {
    const list = listPath(dataDir, listId);
    const files = JSON.parse(await readFile(list, 'utf8')) as LocalFile[];
    // The command may be killed before it can do this.
    await rm(list);
    for (const file of files) {
      await access(file.path, constants.R_OK);
      if (!(await isUnchanged(file.path, file))) throw new Error('It is another file.');
    }
    return files;
  } catch {
    throw new ClientError(NOT_LOCAL, 'The server cannot read these files. Upload them.');
  }
}
