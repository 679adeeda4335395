import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync } from 'node:fs';
import { createServer } from 'node:http';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadComposition } from '#schema/composition/stored';

// The newest lines that run on this Node. They are large, so only this benchmark installs them.
const [runtime, planner] = Number.parseInt(process.versions.node, 10) >= 24 ? [3, 2] : [2, 1];
const FOLDER = join(tmpdir(), `storegraph-bench-hive-${runtime}`);

export function installHive() {
  if (existsSync(join(FOLDER, 'package-lock.json'))) return;
  mkdirSync(FOLDER, { recursive: true });
  const packages = [
    `@graphql-hive/gateway-runtime@${runtime}`,
    `@graphql-hive/router-runtime@${planner}`,
    `@graphql-mesh/transport-http@${planner}`,
    'graphql@16',
  ];
  const options = ['--prefix', FOLDER, '--ignore-scripts', '--no-audit', '--loglevel=error'];
  execFileSync('npm', ['install', ...options, ...packages], {
    stdio: ['ignore', 'ignore', 'inherit'],
  });
}

/** Hive Gateway with its Rust query planner. It reports no usage, having no token. */
export async function startHiveGateway(urls: Record<string, string>) {
  const load = createRequire(join(FOLDER, 'index.js'));
  const { supergraph } = await loadComposition(Object.keys(urls));
  const gateway = load('@graphql-hive/gateway-runtime').createGatewayRuntime({
    supergraph: supergraph.replace(/http:\/\/([\w-]+):4000\/graphql/g, (_, name) => urls[name]),
    unifiedGraphHandler: load('@graphql-hive/router-runtime').unifiedGraphHandler,
    logging: false,
  });
  const server = createServer(gateway).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { url: `http://127.0.0.1:${server.address().port}` };
}
