import assert from 'node:assert/strict';
import { addresses } from '../support/backend.js';
import { startShop } from '../support/shop.js';
import {
  benchRules,
  fillShop,
  graphqlSide,
  NO_ANSWER_CACHE,
  residentMegabytes,
  timeRuleChanges,
} from './listing-shop.js';
import { benchProducts, listingRequests } from './listing-workload.js';
import { openSearchSide } from './opensearch-listing.js';
import { createOpenSearchPeer, toBulkBodies } from './opensearch-peer.js';
import { toPeerDocuments } from './peer-documents.js';
import { againstPeer, figure } from './rows.js';
import type { BenchOptions, Row } from './run.js';
import { mean, percentile, timeEach } from './timing.js';

const LISTINGS = 1000;

/** What browsing through Elasticsearch costs, beside an index that was made for this one catalog. */
export async function run({ products = 100_000, seconds = 10 }: BenchOptions): Promise<Row[]> {
  const shop = await startShop({ mode: 'single', elasticsearch: true, env: NO_ANSWER_CACHE });
  const tuned = await createOpenSearchPeer(addresses.opensearch, { sortedBySection: true });
  try {
    await tuned.load(toBulkBodies(toPeerDocuments(benchProducts(products))));
    await tuned.optimise();
    const started = performance.now();
    await fillShop(shop, products);
    const fillSeconds = (performance.now() - started) / 1000;
    const visibleMs = await timeRuleChanges(shop, benchRules(products).slice(0, 3));
    await shop.restart();

    const [warmUp, requests] = [1, 2].map((seed) => listingRequests(LISTINGS, seed, products));
    for (const side of [openSearchSide(tuned), graphqlSide(shop)])
      await timeEach(side, warmUp, seconds);
    const ours = await timeEach(graphqlSide(shop), requests, seconds);
    const peer = await timeEach(openSearchSide(tuned), requests.slice(0, ours.answers.length));
    assert.deepEqual(ours.answers, peer.answers);
    return [
      againstPeer(
        `GraphQL page, mean (${ours.answers.length} listings)`,
        mean(ours.timesMs),
        'OpenSearch alone',
        mean(peer.timesMs),
      ),
      figure('Import and 23 filters, to browsable', 's', fillSeconds),
      figure('Rule visible, median', 'ms', percentile(visibleMs, 50)),
      figure('Server resident, after listings', 'MB', residentMegabytes(shop.servers[0])),
    ];
  } finally {
    await Promise.all([shop.stop(), tuned.drop()]);
  }
}
