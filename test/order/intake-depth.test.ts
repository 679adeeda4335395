import { expect, onTestFinished, test } from 'vitest';
import { eventually } from '../support/eventually.js';
import { describeModes } from '../support/modes.js';
import { startShop } from '../support/shop.js';
import { customer, item, line } from './client.js';

describeModes(
  'the queue intake',
  (mode) => {
    test('shows admins what waits for a worker', async () => {
      const shop = await startShop({ mode, servers: 1, env: { ORDER_INTAKE: 'queue' } });
      onTestFinished(() => shop.stop());
      await shop.importProducts([item('lamp', 10)]);
      const expectWaiting = (waiting) =>
        eventually(async () => {
          const { queues } = await shop.admin.data('{ queues { topic waiting } }');
          expect(queues).toContainEqual({ topic: 'order.intake', waiting });
        });

      await shop.workers[0].stop();
      for (const name of ['ada', 'bo', 'cy'])
        await (await customer(shop, name)).order([line('lamp')]);
      await expectWaiting(3);
      await shop.workers[0].start();
      await expectWaiting(0);
    });
  },
  ['cluster'],
);
