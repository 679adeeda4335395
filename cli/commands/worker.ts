import { once } from 'node:events';
import { createServer } from 'node:http';
import { setFlagsFromString } from 'node:v8';
import { Command } from 'commander';
import { readConfig, requireCluster } from '#platform/config';
import { limitGarbage } from '#platform/heap';
import { type DataOptions, dataOption, hostOption, portOption, sourcesOption } from '../options.js';
import { closeOnSignal } from '../shutdown.js';

interface WorkerOptions extends DataOptions {
  host: string;
  port?: number;
  sources?: string;
}

async function answerHealthChecks(host: string, port: number): Promise<void> {
  const server = createServer(({ url }, response) => {
    response.writeHead(url === '/livez' || url === '/readyz' ? 200 : 404).end();
  });
  await once(server.listen(port, host), 'listening');
}

/** Indexing makes mostly garbage, and no request waits while it is collected. */
function keepHeapSmall(): void {
  limitGarbage(15);
  setFlagsFromString('--semi-space-growth-factor=1');
}

export const workerCommand = new Command('worker')
  .description("run a cluster's background jobs")
  .addOption(dataOption())
  .addOption(sourcesOption())
  .addOption(portOption('answer /livez and /readyz on this port').default(undefined))
  .addOption(hostOption())
  .action(async (options: WorkerOptions) => {
    const config = readConfig(options.data, process.env);
    requireCluster(config, 'A separate worker');
    const { startRuntime } = await import('../runtime.js');
    const roles = { server: false, worker: true };
    const { platform, close } = await startRuntime(config, { roles, sourcesFile: options.sources });
    keepHeapSmall();
    closeOnSignal(platform.log, close);
    if (options.port !== undefined) await answerHealthChecks(options.host, options.port);
    console.log('Storegraph worker is ready');
  });
