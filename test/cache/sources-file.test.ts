import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { readSourcesFile } from '#subgraphs/cache-aggregator/sources/sources-file';
import { spawnCommand } from '../support/command.js';
import { faults, startSupplier } from './supplier.js';

const folder = mkdtempSync(join(tmpdir(), 'storegraph-sources-'));
const file = join(folder, 'sources.json');
const supplier = await startSupplier();
const north = { name: 'north', preset: 'woocommerce', url: supplier.url };
afterAll(() => {
  supplier.stop();
  rmSync(folder, { recursive: true });
});

function read(content) {
  writeFileSync(file, typeof content === 'string' ? content : JSON.stringify({ sources: content }));
  return readSourcesFile(file);
}

test('a source changes its preset field by field, and null removes a part', () => {
  const own = { ...north, preset: 'WooCommerce', fields: { year: 'made' }, feeds: null };
  const [source] = read(`\uFEFF${JSON.stringify({ sources: [own] })}\r\n`);
  expect(JSON.parse(JSON.stringify(source.fields))).toMatchObject({ title: 'name', year: 'made' });
  expect(source.feeds).toEqual({});
});

test.each([
  ['{"sources": [', /Cannot read .* as JSON/],
  ['[]', /expected {"sources"/],
  [[{ ...north, preset: 'magento' }], /"north": no preset is called "magento".*shopify/],
  [[{ ...north, url: undefined }], /"north": url: expected an address/],
  [[{ ...north, url: 'file:///sources' }], /url: expected an address/],
  [[{ ...north, timeout: 5 }], /Unrecognized key: "timeout"/],
  [[north, north], /used twice/],
  [[{ ...north, preset: undefined }], /needs a `preset`/],
  [[{ ...north, fields: { title: null } }], /needs `fields.title`/],
  [[{ ...north, fields: { title: 'a[' } }], /fields.title: not a JSONata expression/],
  [[{ ...north, search: { request: { path: '/find/{text}' } } }], /move the others to `query`/],
  [[{ ...north, search: { request: { query: { q: '{txt}' } } } }], /{txt} is not one of {text}/],
])('names what is wrong with %j', (content, message) => {
  expect(() => read(content)).toThrow(message);
});

const sourceTest = (...args) => spawnCommand(['source', 'test', ...args, '--sources', file]).exited;

test('`source test` shows the request, the reply and the items, but no secret', async () => {
  read([{ ...north, headers: { 'X-Key': 'secret' }, fields: { year: '$number(name)' } }]);
  const { code, stdout } = await sourceTest('north', 'desk lamp');
  expect(code).toBe(0);
  expect(stdout).toContain(`GET ${supplier.url}/wp-json/wc/store/v1/products?search=desk+lamp`);
  expect(stdout).toContain('"price":"12990"');
  expect(stdout).toContain('"amount": "129.90"');
  expect(stdout).toContain('Warning: fields.year');
  expect(stdout).not.toContain('secret');
  expect(supplier.requests[0].headers['x-key']).toBe('secret');
});

test('`source test` fails with the cause, after showing the reply', async () => {
  read([north]);
  supplier.answer = faults.html;
  expect(await sourceTest('north', 'popular', '--feed')).toMatchObject({
    code: 1,
    stdout: expect.stringContaining('<h1>Wait</h1>'),
    stderr: expect.stringContaining('"north" failed: the reply is not JSON.'),
  });
  expect((await sourceTest('south', 'lamp')).stderr).toContain('It has: north.');
});
