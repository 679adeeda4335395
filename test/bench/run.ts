// npm run bench -- NAME [--json] [--products N] [--seconds N]
// The sweep also takes [--mode embedded|cluster] [--only REGEX].
import { availableParallelism, cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { addressVariables, startService } from '../../scripts/services/index.js';

export interface BenchOptions {
  products?: number;
  seconds?: number;
  mode?: string;
  only?: string;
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

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    json: { type: 'boolean' },
    products: { type: 'string' },
    seconds: { type: 'string' },
    mode: { type: 'string' },
    only: { type: 'string' },
  },
});

/** Each benchmark is the module of its name, with the services that it needs. */
const benchmarks = {
  facets: ['postgres', 'opensearch'],
  elasticsearch: ['postgres', 'opensearch'],
  cluster: ['postgres', 'redis', 'rabbitmq', 'opensearch'],
  orders: ['postgres', 'redis', 'rabbitmq'],
  cache: ['postgres', 'redis', 'rabbitmq'],
  gateway: ['postgres'],
  import: ['postgres', 'opensearch'],
  sweep: values.mode === 'embedded' ? [] : ['postgres', 'redis', 'rabbitmq'],
};

const serviceOptions = { opensearch: { heapMegabytes: 4096 } };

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
  const { run, printsItsRows } = await import(`./${name}.js`);
  const [products, seconds] = [values.products, values.seconds].map((n) => n && Number(n));
  const measured: Row[] = await run({ products, seconds, mode: values.mode, only: values.only });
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
  if (!printsItsRows) console.table(rows);
  if (values.json) console.log(JSON.stringify({ rows }));
} finally {
  await Promise.all(started.map((server) => server.stop()));
}
// Exiting at once would cut off long output to a pipe.
process.stdout.write('', () => process.exit());
