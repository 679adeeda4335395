import { createWriteStream } from 'node:fs';
import { rename, rm, stat } from 'node:fs/promises';
import { pipeline } from 'node:stream/promises';
import { Command, Option } from 'commander';
import { UsageError } from '#platform/errors';
import { type ShopConnection, withShop } from '../connect.js';
import { type DataOptions, dataOption } from '../options.js';
import { readFilterSettings } from '../transfer/filter-settings.js';
import { requestBody } from '../transfer/request.js';

interface ExportOptions extends DataOptions {
  format?: 'jsonl' | 'csv';
  filters?: boolean;
}

export const exportCommand = new Command('export')
  .description('write the catalog, or the filter settings, to a file')
  .argument('[file]', 'where to write (default: standard output)')
  .addOption(
    new Option('--format <name>', 'the default is csv for a .csv file, else jsonl').choices([
      'jsonl',
      'csv',
    ]),
  )
  .addOption(new Option('--filters', 'write the filter settings').conflicts('format'))
  .addOption(dataOption())
  .action(async (path: string | undefined, options: ExportOptions) => {
    const format = options.format ?? (/\.csv$/i.test(path ?? '') ? 'csv' : 'jsonl');
    async function* content(shop: ShopConnection): AsyncGenerator<string | Uint8Array> {
      if (options.filters) yield await readFilterSettings(shop);
      else yield* requestBody(shop, `/admin/export.${format}`);
    }
    await withShop(options, (shop) =>
      path ? save(content(shop), path) : pipeline(content(shop), process.stdout, { end: false }),
    ).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE') throw error;
    });
  });

/** An export that fails leaves an earlier one whole. A device or a pipe is written directly. */
async function save(content: AsyncIterable<string | Uint8Array>, path: string): Promise<void> {
  const existing = await stat(path).catch(() => undefined);
  const unfinished = existing && !existing.isFile() ? undefined : `${path}.${process.pid}.part`;
  try {
    await pipeline(content, createWriteStream(unfinished ?? path));
    if (unfinished) await rename(unfinished, path);
  } catch (error) {
    if (unfinished) await rm(unfinished, { force: true });
    const { syscall, code } = error as NodeJS.ErrnoException;
    throw syscall ? new UsageError(`Cannot write ${path} (${code}).`) : error;
  }
}
