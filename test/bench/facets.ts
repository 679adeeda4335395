import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { startService } from '../../scripts/services/index.js';
import { addresses } from '../support/backend.js';
import { type Shop, startShop } from '../support/shop.js';
import { openIndex } from './in-process-index.js';
import {
  benchRules,
  fillShop,
  graphqlSide,
  NO_ANSWER_CACHE,
  timeRuleChanges,
} from './listing-shop.js';
import {
  isExactWithoutVariants,
  type ListingRequest,
  listingRequests,
} from './listing-workload.js';
import { meilisearchSide } from './meilisearch-peer.js';
import { openSearchSide } from './opensearch-listing.js';
import { createOpenSearchPeer, type OpenSearchPeer } from './opensearch-peer.js';
import { againstBudget, againstPeer } from './rows.js';
import type { BenchOptions, Row } from './run.js';
import { mean, percentile, type Side, timeEach } from './timing.js';

const LISTINGS = 1000;
const MEILISEARCH_LISTINGS = 300;

/** Warms a side on some requests, then times it on others. A slow side gets through fewer. */
type Measure = (side: Side<ListingRequest, unknown>, most?: number) => ReturnType<typeof timeEach>;

export async function run({ products = 300_000, seconds = 15 }: BenchOptions): Promise<Row[]> {
  const [warmUp, requests] = [1, 2].map((seed) => listingRequests(LISTINGS, seed, products));
  const measure: Measure = async (side, most = LISTINGS) => {
    await timeEach(side, warmUp.slice(0, most), seconds);
    return timeEach(side, requests.slice(0, most), seconds);
  };
  const shop = await startShop({ mode: 'single', env: NO_ANSWER_CACHE });
  const openSearch = await createOpenSearchPeer(addresses.opensearch, { sortedBySection: true });
  const meilisearch = await startService('meilisearch');
  try {
    await Promise.all([fillShop(shop, products), fillPeers(openSearch, meilisearch.url, products)]);
    // A new JVM takes longer than the other sides to reach its pace.
    await timeEach(openSearchSide(openSearch), listingRequests(2 * LISTINGS, 3, products), seconds);
    const peer = await measure(openSearchSide(openSearch));
    const secondPeer = await measure(meilisearchSide(meilisearch.url), MEILISEARCH_LISTINGS);
    await meilisearch.stop();
    const page = await measure(graphqlSide(shop));
    const rules = benchRules(products);
    const visibleMs = await timeRuleChanges(shop, rules);
    const { index, evaluatedMs } = await measureIndex(shop, measure, rules);

    for (const [place, expected] of peer.answers.entries()) {
      const request = requests[place];
      const label = JSON.stringify(request);
      for (const ours of [index, page]) {
        if (ours.answers[place]) assert.deepEqual(ours.answers[place], expected, label);
      }
      if (place < secondPeer.answers.length && isExactWithoutVariants(request)) {
        assert.equal(secondPeer.answers[place], expected.total, `Meilisearch: ${label}`);
      }
    }

    const p99 = (timesMs) => percentile(timesMs, 99);
    const meanWithSelections = (timesMs) =>
      mean(timesMs.filter((_, place) => requests[place].filters.length > 0));
    return [
      compared('Facet index, mean', mean, index, 'OpenSearch', peer, 30),
      compared('Facet index, p99', p99, index, 'OpenSearch', peer, 30),
      // With no selection, the index shows totals that it keeps for each section.
      compared('Facet index, mean with a selection', meanWithSelections, index, 'OpenSearch', peer),
      compared('GraphQL page, mean', mean, page, 'OpenSearch alone', peer, 15),
      compared('GraphQL page, p99', p99, page, 'OpenSearch alone', peer),
      compared('GraphQL page, mean', mean, page, 'Meilisearch alone', secondPeer),
      againstBudget('Rule evaluated, median', 'ms', percentile(evaluatedMs, 50), 50),
      againstBudget('Rule visible, median', 'ms', percentile(visibleMs, 50), 250),
    ];
  } finally {
    await Promise.all([shop.stop(), openSearch.drop(), meilisearch.stop()]);
  }
}

/** Over the requests that both sides got through. */
function compared(name: string, statistic, ours, peerName: string, peer, target?: number): Row {
  const count = Math.min(ours.timesMs.length, peer.timesMs.length);
  const [oursMs, peerMs] = [ours, peer].map(({ timesMs }) => statistic(timesMs.slice(0, count)));
  return againstPeer(`${name} (${count} listings)`, oursMs, peerName, peerMs, target);
}

async function fillPeers({ url, index }: OpenSearchPeer, meilisearchUrl: string, products: number) {
  const script = new URL('./fill-peers.ts', import.meta.url);
  const [code] = await once(fork(script, [url, index, meilisearchUrl, String(products)]), 'exit');
  assert.equal(code, 0, 'The peers could not be loaded.');
}

async function measureIndex(shop: Shop, measure: Measure, rules) {
  // A single node refuses a second server.
  await shop.servers[0].stop();
  const opened = await openIndex(shop);
  try {
    return { index: await measure(opened.side), evaluatedMs: await opened.timeRules(rules) };
  } finally {
    await opened.close();
  }
}
