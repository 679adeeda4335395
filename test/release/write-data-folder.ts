// Keeps a data folder as this version writes it, with what it answers. Run with tsx at each release.
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { fillSampleShop, readSampleShop } from '../support/sample-shop.js';
import { startShop } from '../support/shop.js';

const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
const path = `test/release/fixtures/${version}`;
mkdirSync('test/release/fixtures', { recursive: true });

const shop = await startShop({ mode: 'embedded' });
try {
  await fillSampleShop(shop);
  writeFileSync(
    `${path}.json`,
    `${JSON.stringify(await readSampleShop(shop.url, shop), null, 2)}\n`,
  );
  await shop.servers[0].stop();
  execFileSync('tar', ['-czf', `${path}.tar.gz`, '-C', shop.dataDir, 'database']);
} finally {
  await shop.stop();
}
