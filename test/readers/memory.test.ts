import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { workbook } from './workbook.js';

const [FEW, MANY] = [3_000, 15_000];
// Long, so that remembering one for each row stands well above the noise.
const id = (n) => `${n}-`.padEnd(240, 'x');
const times = (count, item) => Array.from({ length: count }, (_, n) => item(n));
const text =
  (head, item, tail = '') =>
  (count) =>
    head + times(count, item).join('') + tail;

// Prints, for each file, its products and the live memory when two thirds of them are read.
const MEASURE = `
  import { readCatalog } from '#subgraphs/catalog-facet/import/readers/read-catalog';
  const results = [];
  for (const rows of [${FEW}, ${MANY}]) {
    let count = 0, bytes;
    for await (const batch of readCatalog([{ path: process.argv[1] + '/' + rows, name: 'file' }])) {
      count += batch.filter(({ kind }) => kind === 'product').length;
      if (bytes || count < rows * 2 / 3) continue;
      gc(), gc();
      bytes = process.memoryUsage().heapUsed + process.memoryUsage().external;
    }
    results.push({ count, bytes });
  }
  console.log(JSON.stringify(results));`;

it.each(
  Object.entries({
    'JSON Lines': text('', (n) => `{"id":"${id(n)}","name":"A","variants":[{"price":"${n}"}]}\n`),
    'a JSON array': text('[', (n) => `${n ? ',' : ''}{"id":"${id(n)}","name":"A"}\n`, ']'),
    CSV: text('id,name,price,model no\n', (n) => `${id(n)},A,${n},M-${n}\n`),
    'YML groups': text(
      '<yml_catalog>',
      (n) =>
        `<offer id="${n}" group_id="${id(n)}"><name>A</name><param name="No">M-${n}</param></offer>`,
      '</yml_catalog>',
    ),
    'Magento configurables': text(
      'sku,name,configurable_variations\n',
      (n) => `${n},A,"sku=${id(n)},size=S"\n`,
    ),
    'WooCommerce families': text('ID,Type,SKU,Name,Stock,Regular price,Parent\n', (n) =>
      n % 2 ? `${n},variation,,A,parent,5,${id(n - 1)}\n` : `${n},variable,${id(n)},A,3,,\n`,
    ),
    'a sorted Shopify sheet': text('Handle,Title,Option1 Value\n', (n) => `${id(n)},,S\n`),
    'a workbook': (count) => workbook({ S: [['id', 'name'], ...times(count, (n) => [n, id(n)])] }),
  }),
)('reading %s takes no more memory for five times the rows', async (_, content) => {
  const folder = await mkdtemp(join(tmpdir(), 'storegraph-test-'));
  try {
    for (const count of [FEW, MANY]) await writeFile(join(folder, `${count}`), content(count));
    const args = ['--expose-gc', '--input-type=module', '--eval', MEASURE, folder];
    const [few, many] = JSON.parse((await promisify(execFile)(process.execPath, args)).stdout);
    expect([few.count, many.count]).toEqual([FEW, MANY]);
    expect((many.bytes - few.bytes) / (MANY - FEW)).toBeLessThan(80);
  } finally {
    await rm(folder, { recursive: true });
  }
});
