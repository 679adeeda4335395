import { openAsBlob } from 'node:fs';
import { Command, Option } from 'commander';
import { UsageError } from '#platform/errors';
import { withShop } from '../connect.js';
import { type DataOptions, dataOption } from '../options.js';
import { applyFilterSettings } from '../transfer/filter-settings.js';
import { describeReport, ProgressLine } from '../transfer/report.js';
import { checkFiles, type UploadOptions, upload } from '../transfer/upload.js';

interface ImportOptions extends DataOptions, UploadOptions {
  filters?: boolean;
  json?: boolean;
}

const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

export const importCommand = new Command('import')
  .description('import catalog files, recognising their format')
  .argument('<file...>', 'JSON, CSV, TSV, xlsx or XML files, gzipped or not')
  .option('--map <field=column>', 'the column that holds a field (repeatable)', collect)
  .option('--currency <code>', 'the currency of prices that name none')
  .addOption(
    new Option('--decimal <mark>', 'how to read 1,234 and 1.234').choices(['point', 'comma']),
  )
  .option('--encoding <name>', 'for text that is not UTF-8, such as windows-1251')
  .option('--seller <name>', 'scope ids and --replace to one supplier')
  .option('--dry-run', 'report what would happen, and change nothing')
  .option('--replace', 'remove the products that the files lack')
  .option('--yes', 'let --replace remove most of the shop')
  .option('--json', 'print the report as JSON')
  .addOption(
    new Option(
      '--filters',
      'apply a filter settings file, as written by export --filters',
    ).conflicts(['map', 'currency', 'decimal', 'encoding', 'seller', 'json']),
  )
  .addOption(dataOption())
  .action(async (paths: string[], options: ImportOptions) => {
    await checkFiles(paths);
    const target = { data: options.data, createsShop: true };
    if (options.filters) {
      const [path, ...more] = paths;
      if (!path || more.length > 0) throw new UsageError('--filters takes one file.');
      const text = await (await openAsBlob(path)).text();
      console.log(await withShop(target, (shop) => applyFilterSettings(shop, text, options)));
      return;
    }
    const progress = new ProgressLine(process.stderr);
    const report = await withShop(target, (shop) =>
      upload(shop, paths, options, (latest) => progress.show(latest)),
    ).finally(() => progress.clear());
    console.log(options.json ? JSON.stringify(report) : describeReport(report));
    const accepted = report.added + report.changed + report.unchanged;
    if (accepted === 0 && report.rejectedCount > 0) throw new UsageError('Every row was rejected.');
  });
