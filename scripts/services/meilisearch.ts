import { freePort, loopback } from './ports.js';
import { probeHttp, type Recipe } from './recipe.js';

/** Only a peer for benchmarks. */
export const meilisearch: Recipe = {
  packages: ['meilisearch'],
  async prepare() {
    const address = `${loopback}:${await freePort()}`;
    return {
      url: `http://${address}`,
      command: 'meilisearch',
      args: ['--http-addr', address, '--no-analytics', '--log-level', 'WARN'],
      probe: () => probeHttp(`http://${address}/health`),
    };
  },
};
