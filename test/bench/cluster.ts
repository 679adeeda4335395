import assert from 'node:assert/strict';
import { addresses } from '../support/backend.js';
import { eventually } from '../support/eventually.js';
import { type Shop, startShop } from '../support/shop.js';
import {
  benchRules,
  fillShop,
  graphqlSide,
  NO_ANSWER_CACHE,
  residentMegabytes,
  timeRuleChanges,
} from './listing-shop.js';
import { benchProducts, isExactWithoutVariants, listingRequests } from './listing-workload.js';
import { createOpenSearchPeer, toBulkBodies } from './opensearch-peer.js';
import { toPeerDocuments } from './peer-documents.js';
import { RedisSetsPeer } from './redis-sets-peer.js';
import { againstBudget, againstPeer, figure } from './rows.js';
import type { BenchOptions, Row } from './run.js';
import { mean, percentile, timeEach } from './timing.js';

/** The budgets are for this size. Beyond it they are not shown, and the baseline is not run. */
const USUAL_PRODUCTS = 300_000;
const LISTINGS = 500;
/** Enough to fill the product cache, and for the heap to reach its steady size. */
const LISTINGS_BEFORE_MEASURING = 5000;

/** Seconds from starting a server until it has answered a listing of the whole catalog. */
async function timeStart(shop: Shop, products: number): Promise<number> {
  const [server] = shop.servers;
  await server.stop();
  const started = performance.now();
  await server.start();
  await eventually(async () => assert((await fetch(`${server.url}/readyz`)).ok), 600_000);
  const { browse } = await shop.storefront.data('{ browse { totalCount } }');
  assert.equal(browse.totalCount, products);
  return (performance.now() - started) / 1000;
}

export async function run({
  products = USUAL_PRODUCTS,
  seconds = 10,
}: BenchOptions): Promise<Row[]> {
  const isUsual = products <= USUAL_PRODUCTS;
  const row = (name: string, unit: string, ours: number, budget: number) =>
    isUsual ? againstBudget(name, unit, ours, budget) : figure(name, unit, ours);
  // First, because for millions of products it takes longer than an idle connection stays open.
  const rules = benchRules(products);
  const shop = await startShop({ mode: 'cluster', servers: 1, workers: 1, env: NO_ANSWER_CACHE });
  try {
    const [[server], [worker]] = [shop.servers, shop.workers];
    await timeStart(shop, 0);
    const empty = { server: residentMegabytes(server), worker: residentMegabytes(worker) };

    await fillShop(shop, products);
    const workerAfterImport = residentMegabytes(worker);
    await worker.stop();
    await worker.start();
    const readySeconds = await timeStart(shop, products);
    const serverAtStart = residentMegabytes(server);

    await timeEach(graphqlSide(shop), listingRequests(LISTINGS_BEFORE_MEASURING, 1, products));
    const changesMs = await timeRuleChanges(shop, rules);
    const busy = { server: residentMegabytes(server), worker: residentMegabytes(worker) };
    return [
      row('Server ready', 's', readySeconds, 5),
      figure('Server resident, empty shop', 'MB', empty.server),
      figure('Server resident, once ready', 'MB', serverAtStart),
      figure('Server resident, after listings and rule changes', 'MB', busy.server),
      row('Server growth over an empty shop', 'MB', busy.server - empty.server, 200),
      figure('Worker resident, empty shop', 'MB', empty.worker),
      figure('Worker resident, just after indexing the import', 'MB', workerAfterImport),
      figure('Worker resident, restarted, after rule changes', 'MB', busy.worker),
      row(
        'Worker growth over an empty shop, the higher of those',
        'MB',
        Math.max(workerAfterImport, busy.worker) - empty.worker,
        95,
      ),
      row('Rule change visible on a server, median', 'ms', percentile(changesMs, 50), 1000),
      ...(isUsual ? await againstRedisSets(shop, products, seconds) : []),
    ];
  } finally {
    await shop.stop();
  }
}

async function againstRedisSets(shop: Shop, products: number, seconds: number): Promise<Row[]> {
  const ranges = await createOpenSearchPeer(addresses.opensearch);
  const sets = new RedisSetsPeer(addresses.redis, ranges);
  function* rangeDocuments() {
    for (const document of toPeerDocuments(benchProducts(products))) {
      sets.add(document);
      const { id, ordinal, sections, filters } = document;
      const { price, width, wattage } = filters;
      yield { id, ordinal, sections, filters: { price, width, wattage } };
    }
  }
  try {
    await Promise.all([
      ranges.load(toBulkBodies(rangeDocuments())).then(ranges.optimise),
      sets.load(),
    ]);
    const peerSide = {
      prepare: (request) => request,
      send: (request) => sets.listing(request),
      read: (reply) => reply,
    };
    await timeEach(peerSide, listingRequests(LISTINGS, 2, products).filter(hasRange), seconds);

    const rows = [];
    for (const withRange of [true, false]) {
      const requests = listingRequests(LISTINGS, 3, products).filter(
        (request) => hasRange(request) === withRange,
      );
      const peer = await timeEach(peerSide, requests, seconds);
      const ours = await timeEach(graphqlSide(shop), requests.slice(0, peer.answers.length));
      for (const [place, { total, facets }] of ours.answers.entries()) {
        if (!isExactWithoutVariants(requests[place])) continue;
        assert.equal(total, peer.answers[place].total, JSON.stringify(requests[place]));
        for (const [brand, count] of Object.entries(facets.brand ?? {}))
          assert.equal(count, peer.answers[place].facets.brand[brand]);
      }
      const name = `Listing with ${withRange ? 'a range' : 'checkboxes only'}, mean of ${ours.answers.length}`;
      const peerName = withRange ? 'Redis sets and OpenSearch ids' : 'Redis sets';
      rows.push(againstPeer(name, mean(ours.timesMs), peerName, mean(peer.timesMs)));
      if (!withRange) continue;
      const selectingMs = mean(peer.answers.map((answer) => answer.selectingMs));
      rows.push(
        againstPeer(name, mean(ours.timesMs), 'The same, only fetching the ids', selectingMs),
      );
    }
    return rows;
  } finally {
    await Promise.all([sets.drop(), ranges.drop()]);
  }
}

const hasRange = ({ filters }) => filters.some(({ values }) => !values);
