import { Argument, Command } from 'commander';
import { readConfig } from '#platform/config';
import { limitGarbage } from '#platform/heap';
import { Teardown } from '#platform/teardown';
import {
  type DataOptions,
  dataOption,
  hostOption,
  type ListenOptions,
  portOption,
  sourcesOption,
} from '../options.js';
import { closeOnSignal } from '../shutdown.js';
import { subgraphFactories } from '../subgraphs.js';

interface SubgraphOptions extends DataOptions, ListenOptions {
  sources?: string;
}

async function serveSubgraph(name: string, options: SubgraphOptions): Promise<void> {
  const config = readConfig(options.data, process.env);
  const [{ startRuntime }, { startSubgraphServer }] = await Promise.all([
    import('../runtime.js'),
    import('#gateway/subgraph-server'),
  ]);
  const runtime = await startRuntime(config, {
    roles: { server: true, worker: true },
    sourcesFile: options.sources,
    // Outside a cluster no other process can handle the events that this subgraph sends.
    includes: (other) => other === name || config.mode !== 'cluster',
  });
  const { platform } = runtime;
  await Teardown.build(platform.log, async (teardown) => {
    teardown.add(runtime.close);
    await runtime.caughtUp();
    const subgraph = runtime.subgraphs.find((running) => running.name === name)!;
    const { url, close } = await startSubgraphServer({
      ...options,
      platform,
      subgraph,
      isReady: () => true,
    });
    teardown.add(close);
    limitGarbage();
    closeOnSignal(platform.log, () => teardown.run());
    console.log(`The ${name} subgraph is ready at ${url}/graphql`);
  });
}

export const subgraphCommand = new Command('subgraph')
  .description('serve one subgraph alone, as a Federation 2 service')
  .addArgument(new Argument('<name>').choices(Object.keys(subgraphFactories)))
  .addOption(dataOption())
  .addOption(portOption())
  .addOption(hostOption())
  .addOption(sourcesOption())
  .action(serveSubgraph);
