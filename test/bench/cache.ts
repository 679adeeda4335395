import { setTimeout as sleep } from 'node:timers/promises';
import { startShopWithSources } from '../cache/api-shop.js';
import { openAggregatorPlatform } from '../cache/in-process.js';
import { startSupplier } from '../cache/supplier.js';
import { bentoSide, ourSide } from './cache/sides.js';
import { products, startUnreliableSuppliers, zipfTexts } from './cache/workload.js';
import { againstBudget, againstPeer } from './rows.js';
import type { BenchOptions, Row } from './run.js';
import { mean, percentile, poster } from './timing.js';

const SEARCHES_PER_SECOND = 100;
const HOT_KEYS = 200;
const CLIENTS = 16;
const HOUR_MS = 3_600_000;

/** Nanoseconds for one awaited read from memory: the median of rounds that take turns. */
async function timeHotReads(platform): Promise<Row[]> {
  const supplier = await startSupplier(products);
  const given = [platform, [supplier.url], HOUR_MS] as const;
  const sides = [ourSide(...given), bentoSide(...given), bentoSide(...given, { bounded: false })];
  const texts = Array.from({ length: HOT_KEYS }, (_, at) => `lamp ${at}`);
  const rounds = sides.map(() => []);
  for (let round = 0; round <= 7; round++) {
    for (const [at, { readers, copyOf }] of sides.entries()) {
      const [{ keyOf, read }] = readers;
      const keys = texts.map(keyOf);
      const started = performance.now();
      for (let reads = 0; reads < 30_000; reads++) {
        const copy = copyOf(await read(keys[reads % HOT_KEYS], texts[reads % HOT_KEYS]));
        if (copy.data.length === 0) throw new Error('A read gave no items.');
      }
      if (round > 0) rounds[at].push(((performance.now() - started) * 1e6) / 30_000);
    }
  }
  if (supplier.requests.length !== sides.length * HOT_KEYS) throw new Error('A read was not hot.');
  await Promise.all([...sides.map((side) => side.stop()), supplier.stop()]);
  const [ours, bounded, unbounded] = rounds.map((times) => percentile(times, 50));
  return [
    { ...againstPeer('hot read', ours, 'bentocache', bounded, 2), unit: 'ns' },
    { ...againstPeer('hot read', ours, 'bentocache, no byte limit', unbounded, 2), unit: 'ns' },
  ];
}

/** Searches arrive on schedule, however slowly earlier ones are answered. */
async function replay(openSide, platform, seconds: number) {
  const suppliers = await startUnreliableSuppliers(seconds * 1000);
  const side = openSide(platform, suppliers.urls, seconds * 500);
  const [latenciesMs, agesMs, searches] = [[], [], []];
  let failed = 0;
  async function search(text, dueAt) {
    const reads = side.readers.map(async ({ keyOf, read }) => read(keyOf(text), text));
    for (const { value } of await Promise.allSettled(reads)) {
      const copy = side.copyOf(value);
      if (copy) agesMs.push(Date.now() - copy.fetchedAt);
      else failed++;
    }
    latenciesMs.push(performance.now() - dueAt);
  }
  const started = performance.now();
  for (const [at, text] of zipfTexts(seconds * SEARCHES_PER_SECOND).entries()) {
    const dueAt = started + (at * 1000) / SEARCHES_PER_SECOND;
    if (dueAt > performance.now()) await sleep(dueAt - performance.now());
    searches.push(search(text, dueAt));
  }
  await Promise.all(searches);
  await side.stop();
  suppliers.stop();
  return [
    ['upstream calls', 'calls', suppliers.calls()],
    ['failed source answers', 'answers', failed],
    ['search p99', 'ms', percentile(latenciesMs, 99)],
    ['search mean', 'ms', mean(latenciesMs)],
    ['mean age of an answer', 'ms', mean(agesMs)],
  ];
}

/** The gateway's own cache of answers is off, so every request reads and merges three sources. */
async function timeCachedSearch(seconds: number): Promise<Row> {
  const supplier = await startSupplier(products);
  const sources = ['a', 'b', 'c'].map((name) => ({
    name,
    preset: 'woocommerce',
    url: supplier.url,
  }));
  const shop = await startShopWithSources(sources, { env: { ANSWER_CACHE_SECONDS: '0' } });
  const post = poster(`${shop.url}/graphql`, 'application/json');
  const query = `query ($text: String!) { aggregatedSearch(text: $text) {
    items { id title offers { source url price { amount currency } } } sources { name layer } } }`;
  const search = (at) =>
    post(JSON.stringify({ query, variables: { text: `lamp ${at % HOT_KEYS}` } }));
  try {
    for (let at = 0; at < HOT_KEYS * 4; at++) await search(at);
    const latenciesMs = [];
    const until = performance.now() + seconds * 1000;
    const client = async () => {
      while (performance.now() < until) {
        const started = performance.now();
        const { data } = await search(latenciesMs.length);
        latenciesMs.push(performance.now() - started);
        if (data.aggregatedSearch.items[0].offers.length !== 3)
          throw new Error('A search was partial.');
      }
    };
    await Promise.all(Array.from({ length: CLIENTS }, client));
    const name = `cached search over HTTP, ${CLIENTS} clients, p99`;
    return againstBudget(name, 'ms', percentile(latenciesMs, 99), 100);
  } finally {
    await Promise.all([shop.stop(), supplier.stop()]);
  }
}

export async function run({ seconds = 40 }: BenchOptions): Promise<Row[]> {
  const platform = await openAggregatorPlatform('cluster');
  try {
    const rows = await timeHotReads(platform);
    const ours = await replay(ourSide, platform, seconds);
    const theirs = await replay(bentoSide, platform, seconds);
    for (const [at, [name, unit, value]] of ours.entries()) {
      rows.push({ ...againstPeer(`Zipf: ${name}`, value, 'bentocache', theirs[at][2]), unit });
    }
    return [...rows, await timeCachedSearch(seconds / 4)];
  } finally {
    await platform.close();
  }
}
