import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import { ApolloClient, HttpLink, InMemoryCache } from '@apollo/client';
import { PersistedQueryLink } from '@apollo/client/link/persisted-queries';
import { Client, fetchExchange } from '@urql/core';
import { persistedExchange } from '@urql/exchange-persisted';
import { parse } from 'graphql';
import { auditServer } from 'graphql-http';
import { afterAll, beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { eventually } from '../support/eventually.js';
import { openTestPlatform } from '../support/platform.js';
import { bearer, codeOf, gate, socketTo, startProbe, tokenFor } from './probe.js';

let platform;
let gateway;
beforeAll(async () => {
  platform = await openTestPlatform();
  gateway = await startProbe(platform);
});
afterAll(async () => {
  await gateway.close();
  await platform.close();
});

async function startWith(env) {
  const other = await startProbe(platform, env);
  onTestFinished(() => other.close());
  return other;
}

const sha256 = (text) => createHash('sha256').update(text).digest('hex');
const PRODUCT = parse('query Named($id: ID) { product(id: $id) { id name } }');
const ADD = parse('mutation { cartLineAdd(variantId: "v1") { userErrors { code } } }');

function watchedFetch() {
  const requests = [];
  const watched = (url, options) => {
    requests.push(
      `${options.method} ${`${url}${options.body}`.includes('product') ? 'text' : 'hash'}`,
    );
    return fetch(url, options);
  };
  return { requests, watched };
}

test('the graphql-http audit passes every MUST, and the docs explain each other result', async () => {
  const results = await auditServer({ url: gateway.address });
  const failed = results.filter(({ status }) => status !== 'ok');
  expect(results.length).toBeGreaterThan(50);
  expect(failed.filter(({ name }) => name.startsWith('MUST'))).toEqual([]);
  const docs = readFileSync('docs/gateway.md', 'utf8');
  const unexplained = failed.filter(
    ({ id, name }) => name.startsWith('SHOULD') && !docs.includes(id),
  );
  expect(unexplained.map(({ id, name }) => `${id} ${name}`)).toEqual([]);
});

test('Apollo Client works unchanged, with persisted queries over GET', async () => {
  const { requests, watched } = watchedFetch();
  const client = new ApolloClient({
    cache: new InMemoryCache(),
    link: new PersistedQueryLink({ sha256, useGETForHashedQueries: true }).concat(
      new HttpLink({ uri: gateway.address, fetch: watched }),
    ),
  });
  for (const id of ['1', '2']) {
    const { data } = await client.query({ query: PRODUCT, variables: { id } });
    expect(data.product).toEqual({ __typename: 'Product', id, name: `Product ${id}` });
  }
  expect(requests).toEqual(['GET hash', 'POST text', 'GET hash']);
  expect((await client.mutate({ mutation: ADD })).data.cartLineAdd.userErrors).toEqual([]);
  await expect(client.query({ query: parse('{ nope }') })).rejects.toThrow(
    'Cannot query field "nope"',
  );
});

test('urql works unchanged, with persisted queries over GET', async () => {
  const { requests, watched } = watchedFetch();
  const client = new Client({
    url: gateway.address,
    fetch: watched,
    exchanges: [persistedExchange({ preferGetForPersistedQueries: true }), fetchExchange],
  });
  for (const id of ['3', '4']) {
    expect((await client.query(PRODUCT, { id })).data.product).toEqual({
      id,
      name: `Product ${id}`,
    });
  }
  expect([requests[0], requests.at(-1), requests.length]).toEqual(['GET hash', 'GET hash', 3]);
  expect((await client.mutation(ADD, {})).data.cartLineAdd.userErrors).toEqual([]);
});

test.each(['gzip', 'br', 'identity'])(
  'a large answer is sent as %s when asked',
  async (encoding) => {
    const { headers, body } = await gateway.post(
      '{ browse(first: 50) { hits { product { name } } } }',
      {},
      { 'accept-encoding': encoding },
    );
    expect(headers['content-encoding'] ?? 'identity').toBe(encoding);
    expect(body.data.browse.hits).toHaveLength(50);
  },
);

test('a request that offers HTTP/2, as Java sends by default, is answered as usual', async () => {
  const headers = { connection: 'Upgrade', upgrade: 'h2c', 'content-type': 'application/json' };
  const sent = request(gateway.address, { method: 'POST', headers }).end('{"query":"{currency}"}');
  expect(await json((await once(sent, 'response'))[0])).toEqual({ data: { currency: 'USD' } });
});

test('null for a variable that may only be left out is refused by name', async () => {
  const add = 'mutation ($n: Int) { cartLineAdd(variantId: "v1", quantity: $n) { __typename } }';
  expect((await gateway.post(add)).body.errors).toBeUndefined();
  expect((await gateway.post(add, { n: null })).body.errors[0].message).toContain('"$n"');
});

test('any site may call the storefront, and only listed sites the admin endpoint', async () => {
  const allowed = async (url, origin) => {
    const headers = {
      origin,
      'access-control-request-method': 'POST',
      'access-control-request-headers': 'authorization',
    };
    return (await fetch(url, { method: 'OPTIONS', headers })).headers.get(
      'access-control-allow-origin',
    );
  };
  expect(await allowed(gateway.address, 'https://shop.example')).toBe('*');
  expect(await allowed(`${gateway.url}/admin/graphql`, 'https://shop.example')).toBeNull();
  expect(
    (await gateway.post('{ currency }', {}, { authorization: 'Bearer no' })).headers[
      'access-control-allow-origin'
    ],
  ).toBe('*');
  const listed = await startWith({ CORS_ORIGINS: 'https://shop.example' });
  expect(await allowed(`${listed.url}/admin/graphql`, 'https://shop.example')).toBe(
    'https://shop.example',
  );
  expect(await allowed(listed.address, 'https://other.example')).toBeNull();
});

test('with trusted documents the storefront runs those alone, by any route', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'storegraph-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const [trusted, other] = ['{ currency }', '{ other: currency }'];
  const path = join(folder, 'documents.json');
  writeFileSync(path, JSON.stringify({ operations: [{ id: 'money', body: trusted }] }));
  const strict = await startWith({ TRUSTED_DOCUMENTS: path });
  const byHash = (sha256Hash) => ({ persistedQuery: { version: 1, sha256Hash } });
  for (const body of [
    { query: trusted },
    { extensions: byHash('money') },
    { extensions: byHash(sha256(trusted)) },
  ]) {
    expect((await strict.send(body)).body).toEqual({ data: { currency: 'USD' } });
  }
  for (const body of [
    { query: other },
    [{ query: other }],
    { query: other, extensions: byHash(sha256(other)) },
  ]) {
    expect(codeOf(await strict.send(body))).toBe('DOCUMENT_NOT_TRUSTED');
  }
  expect(codeOf(await strict.get({ query: other }))).toBe('DOCUMENT_NOT_TRUSTED');
  await expect(socketTo(strict.address).iterate({ query: other }).next()).rejects.toMatchObject([
    { extensions: { code: 'DOCUMENT_NOT_TRUSTED' } },
  ]);
  await expect(startProbe(platform, { TRUSTED_DOCUMENTS: `${path}.missing` })).rejects.toThrow(
    'TRUSTED_DOCUMENTS',
  );
});

test('a shutdown answers what is in flight, logs it as slow, and takes nothing new', async () => {
  const closing = await startWith({ SLOW_OPERATION_MS: '1' });
  const { open, opened } = gate();
  closing.probe.beforeProduct = () => opened;
  const inFlight = closing.post('query Waits { product(id: 1) { name } }');
  await eventually(() => expect(closing.probe.executions).toBe(1));
  const closed = closing.close();
  await eventually(() => expect(fetch(`${closing.url}/livez`)).rejects.toThrow());
  open();
  expect((await inFlight).body.data.product.name).toBe('Product 1');
  await closed;
  expect(closing.logged).toMatchObject([
    { message: 'slow operation', operation: 'Waits', fields: ['Query.product'] },
  ]);
});

test('a socket closes once its token has expired, and when its server stops', async () => {
  const other = await startWith({});
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const closeCodeAfter = async (connectionParams, cause) => {
    const socket = socketTo(other.address, connectionParams);
    const connected = new Promise((resolve) => socket.on('connected', resolve));
    const ended = socket
      .iterate({ query: 'subscription { orderChanged(id: 1) { id } }' })
      .next()
      .catch(({ code }) => code);
    await connected;
    await cause();
    return ended;
  };
  const expire = () => vi.setSystemTime(Date.now() + 3_600_000).advanceTimersByTimeAsync(15_000);
  expect(await closeCodeAfter(bearer(await tokenFor(platform, 'customer')), expire)).toBe(4403);
  vi.useRealTimers();
  expect(await closeCodeAfter({}, other.close)).toBe(1001);
});

test('metrics are open to this machine, and through a proxy only with a token', async () => {
  await gateway.post('{ currency }');
  const text = await (await fetch(`${gateway.url}/metrics`)).text();
  expect(text).toMatch(
    /storegraph_operation_duration_seconds_count\{endpoint="storefront",field="currency",outcome="ok"\} [1-9]/,
  );
  expect(text).toContain('process_resident_memory_bytes');
  const forwarded = await fetch(`${gateway.url}/metrics`, {
    headers: { 'x-forwarded-for': '203.0.113.9' },
  });
  expect(forwarded.status).toBe(401);
});
