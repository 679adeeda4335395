import { constants, createReadStream, openAsBlob } from 'node:fs';
import { access, stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { UsageError } from '#platform/errors';
import type {
  UploadEvent,
  UploadProgress,
  UploadReport,
} from '#subgraphs/catalog-facet/import/upload/import-files';
import { NOT_LOCAL, withFileList } from '#subgraphs/catalog-facet/import/upload/local-files';
import type { ShopConnection } from '../connect.js';
import { type Body, Refused, requestBody } from './request.js';

export interface UploadOptions {
  map?: string[];
  currency?: string;
  decimal?: string;
  encoding?: string;
  seller?: string;
  dryRun?: boolean;
  replace?: boolean;
  yes?: boolean;
}

const READ_BYTES = 1024 * 1024;

/** Says what is wrong with a path before a shop is opened for it. */
export async function checkFiles(paths: string[]): Promise<void> {
  for (const path of paths) {
    await access(path, constants.R_OK).catch(({ code }: NodeJS.ErrnoException) => {
      throw new UsageError(
        `${path}: ${code === 'ENOENT' ? 'no such file' : `it cannot be read (${code})`}.`,
      );
    });
    if (!(await stat(path)).isFile()) throw new UsageError(`${path}: it is not a regular file.`);
  }
}

async function formOf(paths: string[]): Promise<FormData> {
  const form = new FormData();
  for (const path of paths) form.append('file', await openAsBlob(path), basename(path));
  return form;
}

export async function upload(
  shop: ShopConnection,
  paths: string[],
  { map = [], currency, decimal, encoding, seller, dryRun, replace, yes }: UploadOptions,
  onProgress: (progress: UploadProgress) => void,
): Promise<UploadReport> {
  const query = new URLSearchParams(map.map((mapping): [string, string] => ['map', mapping]));
  const settings = { currency, decimal, encoding, seller, dryRun, replace, confirmed: yes };
  for (const [name, value] of Object.entries(settings)) {
    if (value !== undefined) query.set(name, String(value));
  }
  return withFileList(shop.dataDir, paths, async (listId) => {
    try {
      if (listId) return await send(shop, `${query}&local=${listId}`, '', onProgress);
    } catch (error) {
      if (!(error instanceof Refused && error.code === NOT_LOCAL)) throw error;
    }
    // A lone file goes as the body itself, which spares both sides the work of a form.
    const lone = paths.length === 1 ? paths[0] : undefined;
    if (lone) query.set('name', basename(lone));
    const body = lone ? createReadStream(lone, { highWaterMark: READ_BYTES }) : await formOf(paths);
    return send(shop, `${query}`, body, onProgress);
  });
}

async function send(
  shop: ShopConnection,
  query: string,
  body: Body,
  onProgress: (progress: UploadProgress) => void,
): Promise<UploadReport> {
  const answer = requestBody(shop, `/admin/import?${query}`, {
    body,
    accept: 'application/x-ndjson',
  });
  for await (const line of createInterface({ input: Readable.from(answer) })) {
    const event = JSON.parse(line) as UploadEvent;
    if ('errors' in event) throw new Refused(event);
    if ('report' in event) return event.report;
    onProgress(event.progress);
  }
  throw new UsageError('The server stopped before the import ended. Run the command again.');
}
