// npm run bench -- NAME [--json] [--products N] [--seconds N]
import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { addressVariables, startService } from '../../scripts/services/index.js';

export interface BenchOptions {
  products?: number;
  seconds?: number;
}

/** A higher ratio is better. A figure with nothing to compare it with has nulls. */
export interface Row {
  name: string;
  unit: string;
  ours: number;
  peer: number | null;
  peerName: string | null;
  ratio: number | null;
  target: number | null;
}

/** Each benchmark is the module of its name, with the services that it needs. */
const benchmarks = {
  facets: ['postgres', 'opensearch'],
  elasticsearch: ['postgres', 'opensearch'],
  cluster: ['postgres', 'redis', 'rabbitmq', 'opensearch'],
  orders: ['postgres', 'redis', 'rabbitmq'],
  cache: ['postgres', 'redis', 'rabbitmq'],
  gateway: ['postgres'],
  import: ['postgres', 'opensearch'],
};

const serviceOptions = { opensearch: { heapMegabytes: 4096 } };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { json: { type: 'boolean' }, products: { type: 'string' }, seconds: { type: 'string' } },
});
const [name] = positionals;
if (!Object.hasOwn(benchmarks, name)) {
  console.error(`Name a benchmark: ${Object.keys(benchmarks).join(', ')}`);
  process.exit(1);
}

const missing = benchmarks[name].filter((service) => !process.env[addressVariables[service]]);
const started = await Promise.all(
  missing.map(async (service) => {
    const server = await startService(service, serviceOptions[service]);
    process.env[addressVariables[service]] = server.url;
    return server;
  }),
);

const rounded = (value) => (typeof value === 'number' ? Number(value.toPrecision(4)) : null);

try {
  const { run } = await import(`./${name}.js`);
  const sizes = Object.entries(values).filter(([option]) => option !== 'json');
  const measured: Row[] = await run(Object.fromEntries(sizes.map(([key, n]) => [key, Number(n)])));
  const rows = measured.map(({ name, unit, ours, peer, peerName = null, ratio, target = null }) => {
    return {
      name,
      unit,
      ours: rounded(ours),
      peer: rounded(peer),
      peerName,
      ratio: rounded(ratio),
      target,
    };
  });
  console.log(`Node ${process.version}, ${availableParallelism()} cores of ${cpus()[0]?.model}`);
  console.table(rows);
  if (values.json) console.log(JSON.stringify({ rows }));
} finally {
  await Promise.all(started.map((server) => server.stop()));
}
process.exit();
