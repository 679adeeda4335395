import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { FastifyRequest } from 'fastify';
import { ClientError } from '#platform/errors';
import { type CatalogFile, MAX_FILE_BYTES } from '../readers/source.js';

const MAX_FILES = 200;
const WRITE_BYTES = 1024 * 1024;

/** Saves the files of a form, or else the body itself under the given name. */
export async function receiveFiles(
  request: FastifyRequest,
  folder: string,
  bodyName: string,
  onProgress: (totalBytes: number) => void,
): Promise<CatalogFile[]> {
  const files: CatalogFile[] = [];
  let bytes = 0;
  async function* bounded(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
    for await (const chunk of chunks) {
      bytes += chunk.length;
      checkLimits(files.length, bytes);
      onProgress(bytes);
      yield chunk;
    }
  }
  const uploads = request.isMultipart()
    ? request.files({ limits: { fileSize: Infinity, fieldSize: 1024 } })
    : [{ filename: bodyName, file: request.raw }];
  try {
    for await (const { filename, file } of uploads) {
      checkLimits(files.length + 1, bytes);
      const path = join(folder, String(files.length));
      await pipeline(bounded(file), createWriteStream(path, { highWaterMark: WRITE_BYTES }));
      files.push({ path, name: filename?.slice(0, 255) || bodyName });
    }
  } catch (error) {
    // A failed write to disk is the server's fault. Anything else went wrong with the request.
    if (error instanceof ClientError || 'syscall' in (error as Error)) throw error;
    throw new ClientError('BAD_REQUEST', `The upload is broken: ${(error as Error).message}`);
  }
  if (files.length === 0) throw new ClientError('BAD_REQUEST', 'The form holds no file.');
  return files;
}

export function checkLimits(files: number, bytes: number): void {
  if (files > MAX_FILES) throw tooMuch(`${MAX_FILES} files`);
  if (bytes > MAX_FILE_BYTES) throw tooMuch(`${MAX_FILE_BYTES} bytes`);
}

function tooMuch(limit: string): ClientError {
  return new ClientError('LIMIT_EXCEEDED', `An upload holds at most ${limit}.`);
}
