import { execFileSync } from 'node:child_process';
import { readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { readSampleShop } from '../support/sample-shop.js';
import { startShop } from '../support/shop.js';

const FOLDER = 'test/release/fixtures';
const versions = readdirSync(FOLDER).flatMap((name) => /^(.*)\.tar\.gz$/.exec(name)?.[1] ?? []);

it.each(versions)('opens, whole, the data folder that %s wrote', async (version) => {
  const shop = await startShop({ mode: 'embedded' });
  onTestFinished(() => shop.stop());
  await shop.servers[0].stop();
  rmSync(join(shop.dataDir, 'database'), { recursive: true });
  execFileSync('tar', ['-xzf', join(FOLDER, `${version}.tar.gz`), '-C', shop.dataDir]);
  await shop.servers[0].start();
  const answered = JSON.parse(readFileSync(join(FOLDER, `${version}.json`), 'utf8'));
  expect(await readSampleShop(shop.url, shop)).toEqual(answered);
});
