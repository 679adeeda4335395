import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmod, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { freePort } from '../../scripts/services/index.js';
import { eventually } from '../support/eventually.js';
import { queryPath, SEARCH, startShopWithSources } from './api-shop.js';
import { edition, faults, startSupplier } from './supplier.js';

const TOKEN = 'a-purge-token';
const PATH = `${process.env.PATH}:/usr/sbin`;
const installed = spawnSync('varnishd', ['-V'], { env: { PATH } }).status === 0;
if (!installed) console.warn('varnishd is not installed, so docker/varnish.vcl is not tested.');

/** Real Varnish with the shipped configuration. Only the backend's address is changed. */
async function startVarnish(backendUrl, port) {
  const folder = await mkdtemp(join(tmpdir(), 'storegraph-varnish-'));
  await chmod(folder, 0o755);
  const shipped = await readFile(new URL('../../docker/varnish.vcl', import.meta.url), 'utf8');
  const address = `.host = "127.0.0.1"; .port = "${new URL(backendUrl).port}";`;
  const vcl = join(folder, 'default.vcl');
  await writeFile(vcl, shipped.replace(/\.host = .*\n.*\.port = .*/, address));
  const args = [
    '-F',
    '-f',
    vcl,
    '-a',
    `127.0.0.1:${port}`,
    '-T',
    'none',
    '-n',
    join(folder, 'work'),
  ];
  const child = spawn('varnishd', [...args, '-s', 'malloc,16m'], {
    env: { PATH, EDGE_PURGE_TOKEN: TOKEN },
  });
  let output = '';
  child.stderr.on('data', (text) => {
    output += text;
  });
  const exited = once(child, 'exit');
  const url = `http://127.0.0.1:${port}`;
  await Promise.race([
    eventually(() => fetch(`${url}/readyz`), 60_000),
    exited.then(() => Promise.reject(new Error(output))),
  ]);
  return {
    async get(path, init = {}) {
      const response = await fetch(url + path, init);
      const hit = /Varnish; hit/.test(response.headers.get('cache-status'));
      return {
        status: response.status,
        headers: response.headers,
        body: await response.text(),
        hit,
      };
    },
    async stop() {
      child.kill();
      await exited;
      await rm(folder, { recursive: true, force: true });
    },
  };
}

describe.runIf(installed || process.env.CI)('Varnish in front of Storegraph', () => {
  let supplier: Awaited<ReturnType<typeof startSupplier>>;
  let shop: Awaited<ReturnType<typeof startShopWithSources>>;
  let varnish: Awaited<ReturnType<typeof startVarnish>>;
  const search = (text, init = {}) => varnish.get(queryPath(SEARCH, { text }), init);
  const purge = async () =>
    (
      await shop.admin.data(
        'mutation { cachePurge(input: { tag: "search" }) { userErrors { code } } }',
      )
    ).cachePurge.userErrors;

  beforeAll(async () => {
    const port = await freePort();
    supplier = await startSupplier();
    const edge = { EDGE_PURGE_URLS: `http://127.0.0.1:${port}`, EDGE_PURGE_TOKEN: TOKEN };
    const sources = [{ name: 'north', preset: 'woocommerce', url: supplier.url }];
    shop = await startShopWithSources(sources, {
      env: { ...edge, AGGREGATION_DEADLINE_MS: '30000' },
    });
    varnish = await startVarnish(shop.url, port);
  });
  afterAll(() => Promise.all([varnish?.stop(), shop?.stop(), supplier.stop()]));

  test('answers a repeated anonymous query, with or without cookies, and honours its ETag', async () => {
    const first = await search('lamp');
    const second = await search('lamp', { headers: { cookie: 'theme=dark' } });
    expect([first.hit, second.hit, second.body]).toEqual([false, true, first.body]);
    const headers = { 'if-none-match': first.headers.get('etag'), 'cache-control': 'max-age=60' };
    expect(await search('lamp', { headers })).toMatchObject({ status: 304, hit: true });
  });

  test('never shares a private or a partial answer', async () => {
    const headers = { authorization: `Bearer ${await shop.token('customer')}` };
    const favourites = queryPath('{ favourites { totalCount } }');
    expect((await varnish.get(favourites, { headers })).body).toContain('"totalCount":0');
    expect((await varnish.get(favourites)).body).toContain('UNAUTHENTICATED');
    expect((await search('lamp', { headers })).hit).toBe(false);
    supplier.answer = faults.broken;
    expect([(await search('sofa')).hit, (await search('sofa')).hit]).toEqual([false, false]);
  });

  test("an admin's purge reaches it, and nobody else's", async () => {
    for (const headers of [{}, { 'x-purge-token': 'guess' }]) {
      expect((await varnish.get('/', { method: 'PURGE', headers })).status).toBe(403);
    }
    supplier.answer = edition('two');
    expect((await search('lamp')).body).toContain('lamp one');
    expect(await purge()).toEqual([]);
    expect((await search('lamp')).body).toContain('lamp two');
  });

  test('a purge says when it did not reach the edge', async () => {
    await varnish.stop();
    expect(await purge()).toEqual([{ code: 'EDGE_NOT_PURGED' }]);
  });
});

// A simulated backend sends Storegraph's directives with lifetimes short enough to wait out.
describe.runIf(installed || process.env.CI)('Varnish with expired answers', () => {
  const directives = {
    revalidate: 'stale-while-revalidate=600, stale-if-error=600',
    refetch: 'stale-while-revalidate=0, stale-if-error=600',
    error: 'stale-while-revalidate=0, stale-if-error=600',
    stock: 'must-revalidate',
  };
  const serving = (body) => (response, request) => {
    const policy = `public, max-age=0, s-maxage=1, ${directives[request.query.query]}`;
    response.writeHead(200, { 'cache-control': policy }).end(body);
  };
  let backend: Awaited<ReturnType<typeof startSupplier>>;
  let varnish: Awaited<ReturnType<typeof startVarnish>>;
  const get = (name) => varnish.get(`/graphql?query=${name}`);

  beforeAll(async () => {
    backend = await startSupplier(serving('old'));
    varnish = await startVarnish(backend.url, await freePort());
    await Promise.all(Object.keys(directives).map(get));
    await sleep(1200);
  });
  afterAll(() => Promise.all([varnish?.stop(), backend.stop()]));

  test('serves stale while it revalidates, and only for as long as it may', async () => {
    backend.answer = serving('new');
    expect((await get('revalidate')).body).toBe('old');
    await eventually(async () => expect((await get('revalidate')).body).toBe('new'));
    expect((await get('refetch')).body).toBe('new');
  });

  test.each(['broken', 'reset'])(
    'serves stale when the backend is %s, but never stock',
    async (fault) => {
      backend.answer = faults[fault];
      expect(await get('error')).toMatchObject({ status: 200, body: 'old' });
      expect((await get('stock')).status).toBeGreaterThanOrEqual(500);
    },
  );
});
