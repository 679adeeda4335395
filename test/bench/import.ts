import assert from 'node:assert/strict';
import { createWriteStream } from 'node:fs';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { addresses } from '../support/backend.js';
import { type Shop, startShop } from '../support/shop.js';
import { benchProducts } from './listing-workload.js';
import { createOpenSearchPeer, toBulkBodies } from './opensearch-peer.js';
import { toPeerDocuments } from './peer-documents.js';
import { againstPeer, figure } from './rows.js';
import type { BenchOptions, Row } from './run.js';

const PEER_WARM_UP_PRODUCTS = 20_000;
const PROBE_EVERY_MS = 100;
const LISTING =
  '{ browse(first: 1) { totalCount hits { product { name } } facets { filter { slug } } } }';

async function timeOpenSearch(count: number): Promise<number> {
  const bodies = toBulkBodies(toPeerDocuments(benchProducts(count)));
  const peer = await createOpenSearchPeer(addresses.opensearch);
  try {
    const started = performance.now();
    assert.equal(await peer.load(bodies), count);
    return performance.now() - started;
  } finally {
    await peer.drop();
  }
}

/** From starting the command until a listing shows every product, browsing all the while. */
async function timeImport(shop: Shop, file: string, count: number) {
  const waitsMs: number[] = [];
  let importing = true;
  const browsing = (async () => {
    while (importing) {
      const asked = performance.now();
      await shop.storefront.data(LISTING);
      waitsMs.push(performance.now() - asked);
      await sleep(PROBE_EVERY_MS);
    }
  })();
  const started = performance.now();
  const command = shop.cli(['import', file, '--json']).finally(() => {
    importing = false;
  });
  const [{ code, stdout, stderr }] = await Promise.all([command, browsing]);
  assert.equal(code, 0, stderr);
  const { browse } = await shop.storefront.data(LISTING);
  const elapsedMs = performance.now() - started;
  assert.equal(browse.totalCount, count);
  assert(browse.facets.length > 0);
  return { elapsedMs, waitsMs: waitsMs.sort((a, b) => a - b), report: JSON.parse(stdout) };
}

/**
 * Ours reads and checks a file, stores it durably, tracks its stock and proposes its filters. The
 * peer is sent ready-made requests, after a smaller load has warmed its compiler.
 */
export async function run({ products = 300_000 }: BenchOptions): Promise<Row[]> {
  await timeOpenSearch(Math.min(products, PEER_WARM_UP_PRODUCTS));
  const peerMs = await timeOpenSearch(products);

  const shop = await startShop({ mode: 'single', env: { ANSWER_CACHE_SECONDS: '0' } });
  try {
    const file = join(shop.folder, 'products.jsonl');
    await pipeline(function* () {
      for (const product of benchProducts(products)) yield `${JSON.stringify(product)}\n`;
    }, createWriteStream(file));
    const { elapsedMs, waitsMs, report } = await timeImport(shop, file, products);
    assert.equal(report.added, products);
    const repeat = await timeImport(shop, file, products);
    assert.equal(repeat.report.unchanged, products);
    return [
      againstPeer(
        `import ${products} products to browsable`,
        elapsedMs,
        'OpenSearch indexing',
        peerMs,
        1,
      ),
      figure('the same file again', 'ms', repeat.elapsedMs),
      figure('listing during the import, median', 'ms', waitsMs[waitsMs.length >> 1]),
      figure('listing during the import, slowest', 'ms', waitsMs.at(-1)),
    ];
  } finally {
    await shop.stop();
  }
}
