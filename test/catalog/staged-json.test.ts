import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, beforeAll, beforeEach, expect, test } from 'vitest';
import { SYSTEM } from '#platform/identity/actor';
import { importFiles } from '#subgraphs/catalog-facet/import/upload/import-files';
import { read } from '../readers/read.js';
import { openStore } from './store.js';

const folder = mkdtempSync(join(tmpdir(), 'storegraph-test-'));
let store;
beforeAll(async () => {
  store = await openStore();
});
beforeEach(() => store.empty());
afterAll(async () => {
  rmSync(folder, { recursive: true });
  await store?.close();
});

function importLines(lines, options = {}) {
  const path = join(folder, 'file');
  writeFileSync(path, lines.join('\n'));
  const importer = { catalog: store.catalog, caughtUp: async () => {} };
  const request = { signal: new AbortController().signal, ...options };
  return importFiles(importer, SYSTEM, [{ path, name: 'file1' }], request);
}

/** The plain way: every line is parsed and checked before any is staged. */
async function importParsed(lines, options) {
  const { records, rejected } = await read(lines.join('\n'), options);
  const parsed = records.map((record) => ({ ...record, json: undefined }));
  return store.read([[...parsed, ...rejected].sort((a, b) => a.line - b.line)], options);
}

async function outcome({ added, rejected, currency, notes }) {
  const products = (await store.products()).map(({ id, name, seller, attributes, variants }) => {
    const offers = variants.map(({ ordinal, ...variant }) => variant);
    return [id, { name, seller, attributes, offers }];
  });
  await store.empty();
  return { added, rejected, currency, notes, products: Object.fromEntries(products) };
}

const IDS = ['"a"', '"b"', '" a "', '7', '"7"', '"\\u0061"', '" "', '"é"'];
const EXTRAS = [
  '',
  '"seller":"North",',
  '"s\\u0065ller":"South",',
  '"attributes":{"name":"x","id":"y"},',
  '"attributes":{"Room":["Hall","Office"]},',
  '"published":"yes",',
  '"slug":,',
  '"id":"b",',
];
const NAMES = [
  '"name":"Lamp",',
  '"name" :\t"Desk",',
  '"name":null,',
  '',
  `"name":"${'x'.repeat(1001)}",`,
];
const PRICES = [
  '"5"',
  '"1,234"',
  '"5","currency":"EUR"',
  '"6","currency":"CAD"',
  '"7","currency":"$"',
];

test('JSON that is staged unparsed gives the same shop and report as parsed JSON', async () => {
  const line = fc
    .tuple(...[IDS, EXTRAS, NAMES, PRICES].map((all) => fc.constantFrom(all[0], ...all)))
    .map(
      ([id, extra, name, price]) => `{"id":${id},${extra}${name}"variants":[{"price":${price}}]}`,
    );
  const options = fc.constantFrom({}, { currency: 'CAD' }, { decimal: ',' }, { seller: 'West' });
  await fc.assert(
    fc.asyncProperty(fc.array(line, { maxLength: 6 }), options, async (some, given) => {
      const lines = ['{"id":"first","name":"First","variants":[]}', ...some];
      const expected = await outcome(await importParsed(lines, given));
      expect(await outcome(await importLines(lines, given))).toEqual(expected);
    }),
    { seed: 11, numRuns: 80 },
  );
});

test('the same text is read again under another decimal mark', async () => {
  const lines = ['{"id":"a","name":"Lamp","variants":[{"price":"1,200"}]}'];
  await importLines(lines, { decimal: ',' });
  await importLines(lines, { decimal: '.' });
  expect((await store.product('a')).variants[0].price).toBe('1200');
});

test.each([false, true])('a product with two ids is rejected (dry run: %s)', async (dryRun) => {
  const lines = ['{"id":"a","name":"Lamp","id":"b","variants":[]}'];
  const { rejected } = await importLines(lines, { dryRun });
  expect(rejected).toMatchObject([{ line: 1, reason: 'The product has `id` twice.' }]);
  expect(await store.ids()).toEqual([]);
});

test('a line that breaks off before its seller does not widen a replacement', async () => {
  await importLines(['{"id":"own","name":"Lamp","variants":[]}']);
  const lines = [
    '{"id":"a","name":"A","variants":[],"seller":"North"}',
    '{"id":"b","name":"B","variants":[',
  ];
  await importLines(lines, { replace: true, confirmed: true });
  expect(await store.ids()).toEqual(['own', 'north:a']);
});
