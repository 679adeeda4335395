import { Command } from 'commander';
import { maintain } from '../maintenance.js';
import { type DataOptions, dataOption } from '../options.js';

export const reindexCommand = new Command('reindex')
  .description('rebuild everything derived: indexes, caches and the copies that subgraphs keep')
  .addOption(dataOption())
  .action(async (options: DataOptions) => {
    const rebuilt = await maintain<string[]>(options, 'reindex');
    console.log(`Rebuilt ${rebuilt.join(', ')}.`);
  });
