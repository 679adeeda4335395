import { gzipSync } from 'node:zlib';
import pino from 'pino';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { Signals } from '#platform/signals';
import { Counters } from '#subgraphs/cache-aggregator/statistics/counters';
import { Guard } from '#subgraphs/cache-aggregator/upstream/guard';
import { eventually } from '../support/eventually.js';
import { controlClock, SECOND } from './clock.js';
import { faults, gate, json, startSupplier, status } from './supplier.js';

const log = pino({ level: 'silent' });
const LIMITS = {
  timeoutMs: 20_000,
  concurrency: 8,
  requestsPerMinute: 1000,
  maxReplyBytes: 10_000,
};
let supplier: Awaited<ReturnType<typeof startSupplier>>;

beforeEach(async () => {
  supplier = await startSupplier(json('fine'));
});
afterEach(() => {
  supplier.stop();
  vi.useRealTimers();
});

/** The function resolves to the reply, or to the failure's message. */
function guarded(limits = {}, signals = new Signals(log)) {
  const guard = new Guard({ signals, log }, { ...LIMITS, ...limits }, new Counters('north'));
  const request = { method: 'GET', url: new URL(supplier.url), headers: new Headers() };
  return () =>
    guard
      .caller('visitor')(request, async (reply) => reply)
      .catch((error) => error.message);
}

test.each(['hang', 'drip'])('gives up on a source that answers with a %s', async (fault) => {
  supplier.answer = faults[fault];
  expect(await guarded({ timeoutMs: 150 })()).toBe('no whole reply within 150 ms');
});

test('caps a reply by its size after decompression', async () => {
  const packed = gzipSync(JSON.stringify('a'.repeat(1_000_000)));
  supplier.answer = (response) =>
    response.writeHead(200, { 'content-encoding': 'gzip' }).end(packed);
  expect(await guarded()()).toBe('the reply is over 10000 bytes');
});

test('follows a redirect on the same host alone, and not for ever', async () => {
  const other = await startSupplier();
  const call = guarded();
  supplier.answer = (to, { path }) =>
    (path === '/' ? status(301, { location: '/b' }) : json(path))(to);
  expect(await call()).toBe('/b');
  supplier.answer = status(302, { location: other.url });
  expect(await call()).toContain('redirects to another host');
  supplier.answer = status(302, { location: '/again' });
  expect(await call()).toContain('redirects more than');
  expect(other.requests).toEqual([]);
  other.stop();
});

test('sends no more at once than its concurrency', async () => {
  let [open, most] = [0, 0];
  supplier.answer = (response) => {
    most = Math.max(most, ++open);
    setTimeout(() => json(open--)(response), 20);
  };
  await Promise.all(Array.from({ length: 10 }, guarded({ concurrency: 2 })));
  expect(supplier.requests).toHaveLength(10);
  expect(most).toBeLessThanOrEqual(2);
});

test('sends no more in a minute than its rate', async () => {
  const call = guarded({ requestsPerMinute: 3, timeoutMs: 1000 });
  const answers = await Promise.all(Array.from({ length: 5 }, call));
  expect(answers.slice(3)).toEqual(['it is busy', 'it is busy']);
  await eventually(() => expect(supplier.requests).toHaveLength(3));
});

test.each([
  ['seconds', () => status(429, { 'retry-after': '120' }), {}],
  [
    'a date',
    () => status(503, { 'retry-after': new Date(Date.now() + 120_000).toUTCString() }),
    {},
  ],
  ['a block', () => status(403), { pauseWhenBlockedSeconds: 120 }],
])('every server honours a pause given as %s', async (_, refusal, limits) => {
  const advance = controlClock();
  const signals = new Signals(log);
  const [here, there] = [guarded(limits, signals), guarded(limits, signals)];
  supplier.answer = refusal();
  await here();
  supplier.answer = json('fine');
  advance(118 * SECOND);
  expect([await here(), await there()]).toEqual(['it is paused', 'it is paused']);
  advance(2 * SECOND);
  expect(await there()).toBe('fine');
});

test('the circuit opens after five failures, tries one call later, and closes by itself', async () => {
  const advance = controlClock();
  const call = guarded();
  supplier.answer = faults.broken;
  for (let tries = 0; tries < 8; tries++) await call();
  expect(supplier.requests).toHaveLength(5);
  advance(SECOND);
  expect((await Promise.all([call(), call()]))[1]).toBe('it is busy');
  expect(supplier.requests).toHaveLength(6);
  supplier.answer = json('fine');
  advance(SECOND);
  expect(await call()).toBe('it is paused');
  advance(SECOND);
  expect(await call()).toBe('fine');
  expect(await Promise.all([call(), call()])).toEqual(['fine', 'fine']);
});

test.each([
  ['answers', json('fine'), 'fine'],
  ['fails', faults.broken, 'it is paused'],
])('errors that overtake a call leave the circuit closed until it %s', async (_, end, next) => {
  controlClock();
  const call = guarded();
  const arrival = gate();
  supplier.answer = arrival.release;
  const slow = call();
  const response = await arrival.promise;
  supplier.answer = faults.broken;
  for (let tries = 0; tries < 6; tries++) expect(await call()).toContain('status 500');
  end(response);
  await slow;
  supplier.answer = json('fine');
  expect(await call()).toBe(next);
});

test('the time that a trial call hangs counts toward the next pause', async () => {
  const advance = controlClock();
  const call = guarded();
  supplier.answer = faults.broken;
  for (let tries = 0; tries < 5; tries++) await call();
  advance(SECOND);
  supplier.answer = (response) => {
    advance(2 * SECOND);
    faults.broken(response);
  };
  expect(await call()).toBe('it answered with status 500');
  supplier.answer = json('fine');
  expect(await call()).toBe('fine');
});

test('searches that a source rejects do not close it to other visitors', async () => {
  const call = guarded();
  supplier.answer = status(400);
  for (let tries = 0; tries < 8; tries++) await call();
  supplier.answer = json('fine');
  expect(await call()).toBe('fine');
});
