import { Command } from 'commander';
import { readConfig, requireCluster } from '#platform/config';
import { type DataOptions, dataOption, sourcesOption } from '../options.js';
import { closeOnSignal } from '../shutdown.js';

export const workerCommand = new Command('worker')
  .description("run a cluster's background jobs")
  .addOption(dataOption())
  .addOption(sourcesOption())
  .action(async (options: DataOptions & { sources?: string }) => {
    const config = readConfig(options.data, process.env);
    requireCluster(config, 'A separate worker');
    const { startRuntime } = await import('../runtime.js');
    const roles = { server: false, worker: true };
    const { platform, close } = await startRuntime(config, { roles, sourcesFile: options.sources });
    closeOnSignal(platform.log, close);
    console.log('Storegraph worker is ready');
  });
