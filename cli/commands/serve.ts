import cluster from 'node:cluster';
import { Command } from 'commander';
import { type Config, readConfig, requireCluster } from '#platform/config';
import { limitGarbage } from '#platform/heap';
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
  storefront?: boolean;
  worker: boolean;
  processes: number;
}

async function serve(config: Config, options: ServeOptions): Promise<void> {
  const { startServer } = await import('../server.js');
  const suppliers =
    options.demo && !options.sources
      ? await (await import('../demo/suppliers.js')).startDemoSuppliers()
      : undefined;
  const { gateway, runtime, close } = await startServer(config, {
    ...options,
    sourcesFile: options.sources,
    sources: suppliers?.sources,
    async prepare(server) {
      announceServer(config.dataDir, server.gateway.url);
      if (options.demo && isFirstProcess())
        await (await import('../demo/seed.js')).seedDemo(server);
    },
  });
  limitGarbage();
  closeOnSignal(runtime.platform.log, () => close().finally(suppliers?.stop));
  reportStarted();
  if (!isFirstProcess()) return;
  const greeting = options.demo
    ? await (await import('../demo/greeting.js')).demoGreeting(gateway.url, runtime.platform)
    : '';
  console.log(`Storegraph (${config.mode}) is ready at ${gateway.url}/graphql${greeting}`);
}

export const serveCommand = new Command('serve')
  .description('serve the shop')
  .addOption(dataOption())
  .addOption(portOption())
  .addOption(hostOption())
  .addOption(sourcesOption())
  .option('--demo', 'fill an empty shop with generated products and filters')
  .option('--storefront', 'serve the example storefront at /, as --demo does')
  .option('--no-worker', 'leave background jobs to `storegraph worker` (cluster only)')
  .option('--processes <n>', 'use several cores (cluster only)', wholeNumber(1, 256), 1)
  .action(async (options: ServeOptions) => {
    const config = readConfig(options.data, process.env);
    if (!options.worker) requireCluster(config, '--no-worker');
    if (options.processes > 1) requireCluster(config, '--processes');
    if (options.processes > 1 && cluster.isPrimary) superviseProcesses(options.processes);
    else await serve(config, options);
  });
