import { execFile } from 'node:child_process';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';
import { serverAccount } from '../../scripts/services/account.js';
import { startService } from '../../scripts/services/index.js';
import { install } from '../../scripts/services/install.js';
import { postgres } from '../../scripts/services/postgres.js';
import { querySql } from '../support/backend.js';
import { eventually } from '../support/eventually.js';
import { describeModes } from '../support/modes.js';
import { startShop } from '../support/shop.js';
import { customer, item, line } from './client.js';

/** Two real servers, the second streaming from the first. */
async function primaryAndReplica() {
  const [primary, replica] = await Promise.all([
    startService('postgres'),
    startService('postgres'),
  ]);
  onTestFinished(() => Promise.all([primary.kill(), replica.kill()]));
  const [{ data_directory: folder }] = await querySql(replica.url, 'show data_directory');
  await replica.kill();
  await rm(folder, { recursive: true });
  const program = join(await install(postgres.packages), 'bin/pg_basebackup');
  const args = [
    '-d',
    primary.url,
    '-D',
    folder,
    '--write-recovery-conf',
    '--checkpoint=fast',
    '--no-sync',
  ];
  await promisify(execFile)(program, args, { ...serverAccount(), cwd: '/', env: {} });
  await replica.start();
  return { primary, replica };
}

describeModes(
  'order history',
  (mode) => {
    it('comes from the replica, unless it lags or is down', async () => {
      const { primary, replica } = await primaryAndReplica();
      const shop = await startShop({ mode, services: { postgres: primary.url } });
      onTestFinished(() => shop.stop());
      const { pathname } = new URL(shop.env.DATABASE_URL);
      shop.env.DATABASE_REPLICA_URL = Object.assign(new URL(replica.url), { pathname }).href;
      await shop.restart();
      await shop.importProducts([item('lamp')]);
      const buyer = await customer(shop);
      const history = async () => (await buyer.run('{ myOrders { nodes { state } } }')).nodes;

      const { id } = await buyer.order([line('lamp')]);
      await eventually(async () => {
        expect(await history()).toEqual([{ state: 'AWAITING_PAYMENT' }]);
        const readers = `select from pg_stat_activity where query like 'select "body"%'`;
        expect(await querySql(replica.url, readers)).not.toEqual([]);
      });

      await querySql(replica.url, 'select pg_wal_replay_pause()');
      await buyer.cancel(id);
      expect(await history()).toEqual([{ state: 'CANCELLED' }]);
      await replica.kill();
      expect(await history()).toEqual([{ state: 'CANCELLED' }]);
    });
  },
  ['single'],
);
