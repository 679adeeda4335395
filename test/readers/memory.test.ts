import { execFile } from 'node:child_process';
import { createWriteStream } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';

const COUNT = 20_000;
const id = (n) => `product-number-${n}`;
const text = 'Warm light. '.repeat(20);

// Prints how many records it read, and how far the live heap grew after the first tenth of them.
const MEASURE = `
  import { readCatalog } from '#subgraphs/catalog-facet/import/readers/read-catalog';
  const live = () => (gc(), process.memoryUsage().heapUsed);
  let count = 0, early, late;
  for await (const batch of readCatalog([{ path: process.argv[1], name: 'file' }])) {
    count += batch.length;
    if (count > ${COUNT * 0.1}) early ??= live();
    if (count > ${COUNT * 0.9}) late ??= live();
  }
  console.log(JSON.stringify({ count, grownBytes: late - early }));`;

it.each([
  [
    'JSON Lines',
    '',
    (n) => `{"id":"${id(n)}","name":"${text}","variants":[{"price":"${n}"}]}\n`,
    '',
  ],
  [
    'a JSON array',
    '[',
    (n) => `${n ? ',' : ''}{"id":"${id(n)}","name":"${text}","price":${n}}\n`,
    ']',
  ],
  ['CSV', 'id,name,price,model no\n', (n) => `${id(n)},${text},${n},M-${n}\n`, ''],
  [
    'YML',
    '<yml_catalog>',
    (n) => `<offer id="${id(n)}"><name>${text}</name><param name="No">M-${n}</param></offer>`,
    '</yml_catalog>',
  ],
])('reading %s holds nothing for the products behind it', async (_, head, item, tail) => {
  const folder = await mkdtemp(join(tmpdir(), 'storegraph-test-'));
  const path = join(folder, 'catalog');
  try {
    await pipeline(
      [head + Array.from({ length: COUNT }, (_, n) => item(n)).join('') + tail],
      createWriteStream(path),
    );
    const args = ['--expose-gc', '--input-type=module', '--eval', MEASURE, path];
    const { count, grownBytes } = JSON.parse(
      (await promisify(execFile)(process.execPath, args)).stdout,
    );
    expect(count).toBe(COUNT);
    // The text between the two measurements alone is five times this.
    expect(grownBytes).toBeLessThan(COUNT * 40);
  } finally {
    await rm(folder, { recursive: true });
  }
});
