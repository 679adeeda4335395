// A listing page through each gateway, over the same four subgraphs with precomputed data.
import assert from 'node:assert/strict';
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { Pool } from 'undici';
import { createBackend } from '../support/backend.js';
import { installHive } from './gateway/hive.js';
import { LISTING_PAGE, PAGES } from './gateway/precomputed.js';
import { figure } from './rows.js';
import type { BenchOptions, Row } from './run.js';

const CONNECTIONS = 32;
const ROUNDS = 3;
const TARGET = 10;
const UNIT = 'pages/s';
const PEERS = { apollo: 'Apollo Gateway', hive: 'Hive Gateway (Rust planner)' };

async function start(role: string, cleanups, urls?) {
  const backend = await createBackend({ env: { LOG_LEVEL: 'error' } });
  const settings = JSON.stringify({ role, urls, dataDir: backend.dataDir, env: backend.env });
  const child = fork(new URL('./gateway/process.ts', import.meta.url), [settings], {
    env: { ...process.env, NODE_ENV: 'production' },
  });
  const exited = once(child, 'exit');
  cleanups.push(async () => {
    if (child.connected) child.disconnect();
    await exited;
    await backend.remove();
  });
  const failed = exited.then(() => assert.fail(`The ${role} server stopped.`));
  return (await Promise.race([once(child, 'message'), failed]))[0];
}

async function page(pool: Pool, n: number) {
  const { body } = await pool.request({
    path: '/graphql',
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ query: LISTING_PAGE, variables: { search: String(n), first: 24 } }),
  });
  return Buffer.from(await body.arrayBuffer());
}

let sent = PAGES;

/** No two requests have the same variables, and each answer must be as long as the checked one. */
async function pagesPerSecond({ pool, lengths }, seconds: number) {
  const startedAt = performance.now();
  const sentBefore = sent;
  const connection = async () => {
    while (performance.now() - startedAt < seconds * 1000) {
      const n = sent++;
      assert.equal((await page(pool, n)).length, lengths[n % PAGES]);
    }
  };
  await Promise.all(Array.from({ length: CONNECTIONS }, connection));
  return ((sent - sentBefore) * 1000) / (performance.now() - startedAt);
}

/** Checks every page of a gateway against the first gateway's. */
async function connect(url: string, expected: unknown[]) {
  const pool = new Pool(url, { connections: CONNECTIONS });
  const lengths = [];
  for (let n = 0; n < PAGES; n++) {
    const body = await page(pool, n);
    const answer = JSON.parse(body.toString());
    assert.equal(answer.errors, undefined);
    expected[n] ??= answer;
    assert.deepEqual(answer, expected[n]);
    lengths.push(body.length);
  }
  return { pool, lengths, rates: [] };
}

export async function run({ seconds = 6 }: BenchOptions): Promise<Row[]> {
  installHive();
  const cleanups = [];
  try {
    const urls = await start('subgraphs', cleanups);
    const expected = [];
    const sides = {};
    for (const role of ['inProcess', 'remote', ...Object.keys(PEERS)]) {
      sides[role] = await connect(await start(role, cleanups, urls), expected);
      await pagesPerSecond(sides[role], seconds);
    }
    // The sides take turns, so that a noisy moment does not fall on one of them alone.
    for (let round = 0; round < ROUNDS; round++) {
      for (const side of Object.values(sides)) side.rates.push(await pagesPerSecond(side, seconds));
    }
    const median = (role) => sides[role].rates.toSorted((a, b) => a - b)[(ROUNDS - 1) / 2];
    const [faster, slower] = Object.keys(PEERS).toSorted((a, b) => median(b) - median(a));
    const row = (name, ours, peer, target = null) => ({
      ...figure(name, UNIT, median(ours)),
      ...{ peer: median(peer), peerName: PEERS[peer], ratio: median(ours) / median(peer), target },
    });
    return [
      row('Listing page, subgraphs in process', 'inProcess', faster, TARGET),
      row('The same, against the slower peer', 'inProcess', slower),
      row('Listing page, subgraphs by URL', 'remote', faster),
    ];
  } finally {
    for (const cleanup of cleanups.reverse()) await cleanup();
  }
}
