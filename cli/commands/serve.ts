import cluster from 'node:cluster';
import { Command } from 'commander';
import { type Config, readConfig, requireCluster } from '#platform/config';
import {
  type DataOptions,
  dataOption,
  hostOption,
  type ListenOptions,
  portOption,
  sourcesOption,
  wholeNumber,
} from '../options.js';
import { isFirstProcess, reportStarted, superviseProcesses } from '../processes.js';
import { announceServer } from '../running-servers.js';
import { closeOnSignal } from '../shutdown.js';

interface ServeOptions extends DataOptions, ListenOptions {
  sources?: string;
  demo?: boolean;
  worker: boolean;
  processes: number;
}

async function serve(config: Config, options: ServeOptions): Promise<void> {
  const { startServer } = await import('../server.js');
  const { gateway, runtime, close } = await startServer(config, {
    ...options,
    sourcesFile: options.sources,
    async prepare({ gateway }) {
      announceServer(config.dataDir, gateway.url);
    },
  });
  closeOnSignal(runtime.platform.log, close);
  reportStarted();
  if (isFirstProcess())
    console.log(`Storegraph (${config.mode}) is ready at ${gateway.url}/graphql`);
}

export const serveCommand = new Command('serve')
  .description('serve the shop')
  .addOption(dataOption())
  .addOption(portOption())
  .addOption(hostOption())
  .addOption(sourcesOption())
  .option('--demo', 'fill an empty shop with generated products and filters')
  .option('--no-worker', 'leave background jobs to `storegraph worker` (cluster only)')
  .option('--processes <n>', 'use several cores (cluster only)', wholeNumber(1, 256), 1)
  .action(async (options: ServeOptions) => {
    const config = readConfig(options.data, process.env);
    if (!options.worker) requireCluster(config, '--no-worker');
    if (options.processes > 1) requireCluster(config, '--processes');
    if (options.processes > 1 && cluster.isPrimary) superviseProcesses(options.processes);
    else await serve(config, options);
  });
