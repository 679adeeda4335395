import { request } from 'node:http';
import { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { poster } from '../bench/timing.js';
import { startShop } from '../support/shop.js';

const HEAP_MEGABYTES = 200;

let shop;
let send;
beforeAll(async () => {
  shop = await startShop({ env: { NODE_OPTIONS: `--max-old-space-size=${HEAP_MEGABYTES}` } });
  const post = poster(`${shop.url}/graphql`, 'application/json');
  send = (body) => post(JSON.stringify(body));
});
afterAll(() => shop.stop());

const times = (length, make) => Array.from({ length }, (_, n) => make(n));

async function whileServingAShopper(attack) {
  let attacking = true;
  const shopping = (async () => {
    for (let n = 0; attacking || n < 2; n++) {
      const answer = await shop.storefront(
        'query ($s: String) { browse(search: $s) { totalCount } }',
        { s: `lamp ${n}` },
      );
      expect(answer).toEqual({ data: { browse: { totalCount: 0 } } });
      await sleep(50);
    }
  })();
  const ended = attack().finally(() => {
    attacking = false;
  });
  return (await Promise.all([ended, shopping]))[0];
}

test.each([
  ['a 10,000-deep query', `{sections${'{children'.repeat(10_000)}{id}${'}'.repeat(10_001)}`],
  ['10,000 aliases', `{${times(10_000, (n) => `a${n}:currency`).join(' ')}}`],
  [
    'a fragment bomb',
    `{ sections { ...F0 } } fragment F18 on Section { id } ${times(18, (n) => `fragment F${n} on Section { parent { ...F${n + 1} } children { ...F${n + 1} } breadcrumbs { ...F${n + 1} } }`).join(' ')}`,
  ],
  [
    'a flat fragment bomb',
    `{ ...F0 } fragment F50 on Query { currency } ${times(50, (n) => `fragment F${n} on Query { ...F${n + 1} ...F${n + 1} }`).join(' ')}`,
  ],
])('%s is refused', async (_, query) => {
  const answers = await whileServingAShopper(() => Promise.all(times(20, () => send({ query }))));
  for (const { errors } of answers) expect(errors[0].extensions.code).toBe('LIMIT_EXCEEDED');
});

test('variables nested 100,000 deep are refused', async () => {
  const nested = `${'['.repeat(100_000)}${']'.repeat(100_000)}`;
  const post = poster(`${shop.url}/graphql`, 'application/json');
  const body = `{"query":"query ($s: String) { browse(search: $s) { totalCount } }","variables":{"s":${nested}}}`;
  const answers = await whileServingAShopper(() => Promise.all(times(5, () => post(body))));
  for (const { errors } of answers) expect(errors[0].extensions.code).toBe('BAD_USER_INPUT');
});

test('a 100 MB body is refused without being read', async () => {
  const megabyte = Buffer.alloc(1024 * 1024, ' ');
  let sentMegabytes = 0;
  const upload = () =>
    new Promise((resolve) => {
      const sending = request(`${shop.url}/graphql`, {
        method: 'POST',
        headers: { 'content-type': 'application/json' },
      });
      // The server answers and hangs up, and either may reach the sender first.
      sending
        .on('response', ({ statusCode }) => resolve(statusCode))
        .on('error', ({ code }) => resolve(code));
      Readable.from(
        (function* () {
          while (sentMegabytes++ < 100) yield megabyte;
        })(),
      ).pipe(sending);
    });
  expect([413, 'EPIPE', 'ECONNRESET']).toContain(await whileServingAShopper(upload));
  expect(sentMegabytes).toBeLessThan(100);
});

test('repeated operations in large documents fit in the same memory', async () => {
  const unused = `query Unused { browse(filters: [${'{ filter: "" } '.repeat(1_900)}]) { totalCount } }`;
  await whileServingAShopper(async () => {
    for (let n = 0; n < 120; n++) {
      const body = { query: `query Used { a${n}: __typename } ${unused}`, operationName: 'Used' };
      // The third run compiles it.
      for (const _ of [1, 2, 3]) expect((await send(body)).errors).toBeUndefined();
    }
  });
});

test('100,000 distinct operations fit in the same memory', { timeout: 300_000 }, async () => {
  let next = 0;
  const flood = async () => {
    while (next < 100_000) {
      const batch = times(10, () => ({ query: `{ a${next++}: __typename }` }));
      const answers = await send(batch);
      expect(answers.filter(({ data }) => data)).toHaveLength(10);
    }
  };
  await whileServingAShopper(() => Promise.all([flood(), flood()]));
});
