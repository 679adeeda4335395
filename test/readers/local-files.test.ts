import { randomUUID } from 'node:crypto';
import { appendFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { upload } from '#cli/transfer/upload';
import { readCatalog } from '#subgraphs/catalog-facet/import/readers/read-catalog';
import { withFileList } from '#subgraphs/catalog-facet/import/upload/local-files';
import { anyMode } from '../support/backend.js';
import { startShop } from '../support/shop.js';
import { post } from './upload.js';

let shop;
beforeAll(async () => {
  shop = await startShop({ mode: anyMode });
});
afterAll(() => shop.stop());

function file(id) {
  const path = join(shop.folder, `${id}.csv`);
  writeFileSync(path, `id,name,price\n${id},Lamp,5\n`);
  return path;
}
const answer = async (query) => (await post(shop, query, '')).json();
const codeOf = async (query) => (await answer(query)).errors[0].extensions.code;

it('reads listed files where they are, once', async () => {
  await withFileList(shop.dataDir, [file('a'), file('b')], async (listId) => {
    expect((await answer(`local=${listId}`)).report).toMatchObject({
      added: 2,
      files: [{ file: 'a.csv' }, { file: 'b.csv' }],
    });
    expect(await codeOf(`local=${listId}`)).toBe('NOT_LOCAL');
  });
});

it('takes no path, unknown list, or file other than the one listed', async () => {
  const path = file('c');
  expect(await codeOf(`local=${encodeURIComponent(path)}`)).toBe('BAD_USER_INPUT');
  expect(await codeOf(`local=${randomUUID()}`)).toBe('NOT_LOCAL');
  await withFileList(shop.dataDir, [path], async (listId) => {
    appendFileSync(path, 'd,Desk,9\n');
    expect(await codeOf(`local=${listId}`)).toBe('NOT_LOCAL');
  });
});

it.each([
  ['the server cannot find the list', () => shop.folder, ['e']],
  ['no list can be written', () => join(shop.folder, 'absent'), ['f', 'g']],
])('uploads when %s', async (_, dataDir, ids) => {
  const connection = { url: shop.url, token: await shop.token('admin'), dataDir: dataDir() };
  expect(await upload(connection, ids.map(file), {}, () => {})).toMatchObject({
    added: ids.length,
  });
  expect(readdirSync(shop.folder).filter((name) => name.startsWith('import-'))).toEqual([]);
});

it.each([
  ['grows', (path) => appendFileSync(path, 'i,Desk,9\n')],
  ['is removed', (path) => rmSync(path)],
])('refuses a file that %s while it is read', async (_, change) => {
  const path = file('h');
  const reading = async () => {
    for await (const _ of readCatalog([{ path, name: 'h.csv' }], { onLayout: () => change(path) }));
  };
  await expect(reading()).rejects.toThrow('h.csv: it changed while it was being read.');
});
