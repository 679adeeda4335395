import { execFileSync } from 'node:child_process';
import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { install } from '../../scripts/services/install.js';
import { postgres } from '../../scripts/services/postgres.js';
import { createBackend } from '../support/backend.js';
import { startProcess } from '../support/command.js';
import { eventually } from '../support/eventually.js';
import { describeModes } from '../support/modes.js';
import { fillSampleShop, readSampleShop } from '../support/sample-shop.js';
import { startShop } from '../support/shop.js';

describeModes('a backup', (mode) => {
  it('restores the catalog, filters, stock and orders, as the manual describes', async () => {
    const shop = await startShop({ mode, servers: 1, workers: 0 });
    onTestFinished(() => shop.stop());
    await fillSampleShop(shop);
    const before = await readSampleShop(shop.url, shop);

    const copy = await createBackend({ mode });
    onTestFinished(() => copy.remove());
    if (mode === 'embedded') {
      await shop.servers[0].stop();
      cpSync(shop.dataDir, copy.dataDir, { recursive: true });
    } else {
      const programs = join(await install(postgres.packages), 'bin');
      const dump = join(shop.folder, 'shop.dump');
      execFileSync(join(programs, 'pg_dump'), [
        '--format=custom',
        '--file',
        dump,
        shop.env.DATABASE_URL,
      ]);
      execFileSync(join(programs, 'pg_restore'), [
        '--no-owner',
        '--dbname',
        copy.env.DATABASE_URL,
        dump,
      ]);
      if (mode === 'cluster') copy.env.JWT_SECRET = shop.env.JWT_SECRET;
      else cpSync(join(shop.dataDir, 'secret'), join(copy.dataDir, 'secret'));
    }

    const restored = await startProcess(['serve', '--data', copy.dataDir], copy.env);
    onTestFinished(() => restored.kill());
    await eventually(async () => expect(await readSampleShop(restored.url, shop)).toEqual(before));
  });
});
