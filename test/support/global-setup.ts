import { execFileSync } from 'node:child_process';
import {
  addressVariables,
  MicromambaMissingError,
  startService,
} from '../../scripts/services/index.js';

const needs = {
  single: ['postgres'],
  cluster: ['postgres', 'redis', 'rabbitmq'],
  elasticsearch: ['opensearch'],
};

/** Builds the package, then starts each service that the environment gives no address for. */
export default async function setup() {
  execFileSync(process.execPath, ['scripts/build.js'], { stdio: 'inherit' });

  const wanted = process.env.STOREGRAPH_TEST_MODES?.split(',') ?? Object.keys(needs);
  const names = [...new Set(wanted.flatMap((mode) => needs[mode] ?? []))];
  const started = [];
  const unavailable = [];
  await Promise.all(
    names
      .filter((name) => !process.env[addressVariables[name]])
      .map(async (name) => {
        try {
          const service = await startService(name, name === 'postgres' ? POSTGRES : {});
          started.push(service);
          process.env[addressVariables[name]] = service.url;
        } catch (error) {
          if (!(error instanceof MicromambaMissingError) || process.env.CI) throw error;
          unavailable.push(name);
        }
      }),
  );

  return async () => {
    await Promise.all(started.map((service) => service.stop()));
    if (unavailable.length === 0) return;
    console.warn(
      `\nNOT RUN: the suites that need ${unavailable.join(', ')} (single node, cluster, ` +
        'Elasticsearch, faults). Install micromamba, or set ' +
        `${unavailable.map((name) => addressVariables[name]).join(', ')}.`,
    );
  };
}

const POSTGRES = { settings: { max_connections: '300' } };
