import assert from 'node:assert/strict';
import { subgraphFactories } from '#cli/subgraphs';
import { type Case, timed } from '../case.js';
import { commands } from '../command.js';
import { LISTING, send } from '../requests.js';

const restart: Case = {
  name: 'storegraph serve',
  covers: ['command serve'],
  once: true,
  isLong: true,
  async time(turn) {
    const [server] = turn.shop.servers;
    const [stopMs] = await timed(server.stop);
    const [readyMs] = await timed(server.start);
    const [listingMs, { totalCount }] = await timed(() =>
      send(turn, 'storefront', `{ browse { ${LISTING} } }`),
    );
    const [searchMs, found] = await timed(() =>
      send(turn, 'storefront', '{ browse(search: "chandelier") { totalCount } }'),
    );
    assert(totalCount >= turn.products && found.totalCount >= turn.counts.chandeliers);
    return {
      stopping: stopMs,
      'until ready': readyMs,
      'the first listing': listingMs,
      'the first search': searchMs,
    };
  },
};

/** These start beside the shop's own processes, which an embedded shop does not allow. */
const beside = commands({ readyAt: /is ready/, mode: 'cluster', once: true, isLong: true }, [
  { name: 'worker, until ready' },
  ...Object.keys(subgraphFactories).map((name) => ({
    name: `subgraph ${name} --port 0, until ready`,
  })),
  { name: 'serve --no-worker --processes 2 --port 0, until the first is ready' },
]);

export const starts = [restart, ...beside];
