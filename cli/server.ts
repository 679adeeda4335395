import { startGateway } from '#gateway/index';
import { readGatewaySettings } from '#gateway/settings';
import { type Config, requireCluster } from '#platform/config';
import { UsageError } from '#platform/errors';
import { Teardown } from '#platform/teardown';
import { consoleSignInRoute } from './console-sign-in.js';
import { pictureRoutes } from './demo/pictures.js';
import { maintenanceRoutes } from './maintenance.js';
import type { ListenOptions } from './options.js';
import { type Runtime, startRuntime } from './runtime.js';
import { type SubgraphOptions, subgraphFactories } from './subgraphs.js';

export type Gateway = Awaited<ReturnType<typeof startGateway>>;

export interface ServerOptions extends ListenOptions, SubgraphOptions {
  worker: boolean;
  demo?: boolean;
  storefront?: boolean;
  /** Runs once the server listens, and before it reports ready. */
  prepare?(server: Server): Promise<void>;
}

export interface Server {
  runtime: Runtime;
  gateway: Gateway;
  close(): Promise<void>;
}

/** Resolves when the server is ready. */
export async function startServer(config: Config, options: ServerOptions): Promise<Server> {
  const roles = { server: true, worker: options.worker };
  const remote = readGatewaySettings(config.environment).SUBGRAPH_URLS;
  if (remote.has('operations'))
    throw new UsageError('SUBGRAPH_URLS: `operations` is part of the gateway.');
  for (const name of remote.keys()) {
    if (name in subgraphFactories) requireCluster(config, `Taking ${name} by URL`);
  }
  const runtime = await startRuntime(config, {
    ...options,
    roles,
    includes: (name) => !remote.has(name),
  });
  const { platform, subgraphs } = runtime;
  return Teardown.build(platform.log, async (teardown) => {
    teardown.add(runtime.close);
    let ready = false;
    const { host, port } = options;
    const gateway = await startGateway({
      platform,
      subgraphs,
      host,
      port,
      isReady: () => ready,
      storefront: options.storefront || options.demo,
      routes(http) {
        maintenanceRoutes(http, runtime);
        consoleSignInRoute(http, platform);
        pictureRoutes(http);
      },
    });
    teardown.add(() => gateway.close());
    const server = { runtime, gateway, close: () => teardown.run() };
    await options.prepare?.(server);
    await runtime.caughtUp();
    ready = true;
    return server;
  });
}
