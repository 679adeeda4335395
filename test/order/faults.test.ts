import { setTimeout as sleep } from 'node:timers/promises';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { startService } from '../../scripts/services/index.js';
import { querySql } from '../support/backend.js';
import { eventually } from '../support/eventually.js';
import { describeModes } from '../support/modes.js';
import { type Shop, startShop } from '../support/shop.js';
import { adminOf, codes, customer, inMinutes, item, line } from './client.js';
import { discrepancies } from './database.js';

const SEED = 20270102;
const BUYERS_AT_ONCE = 12;
const LIMITED_STOCK = 500;
const COUPON_USES = 200;
const OUTAGE_MS = 10_000;

const habits = fc.sample(
  fc.record({ limited: fc.nat(2), coupon: fc.boolean(), cancels: fc.nat(3), server: fc.nat(1) }),
  { seed: SEED, numRuns: 1000, unbiased: true },
);

describeModes(
  'a sale under faults',
  (mode) => {
    const services = {};

    beforeAll(async () => {
      const start = async (name) => {
        services[name] = await startService(name);
      };
      await Promise.all(['postgres', 'redis', 'rabbitmq'].map(start));
    });
    afterAll(() => Promise.all(Object.values(services).map((service) => service.kill())));

    async function openSale(intake: string) {
      const urls = Object.entries(services).map(([name, { url }]) => [name, url]);
      const env = { ORDER_INTAKE: intake, LOG_LEVEL: 'error' };
      const shop = await startShop({ mode, env, services: Object.fromEntries(urls) });
      onTestFinished(() => shop.stop());
      await shop.importProducts([item('limited', LIMITED_STOCK), item('plenty', 1_000_000)]);
      const admin = adminOf(shop);
      await admin.save('couponSave', { code: 'FEW', percentOff: 10, maxUses: COUPON_USES });
      const times = { startsAt: inMinutes(-1), endsAt: inMinutes(60) };
      const items = [{ variantId: 'plenty', price: 5 }];
      await admin.save('saleSave', { name: 'Flash', perCustomerLimit: 1, items, ...times });
      return shop;
    }

    /** One customer with one key, who tries each server in turn until the answer is definite. */
    async function shopper(shop: Shop, serial: number) {
      const habit = habits[serial % habits.length];
      const lines = [line('plenty'), ...(habit.limited ? [line('limited', habit.limited)] : [])];
      const input = { idempotencyKey: 'only', couponCode: habit.coupon ? 'FEW' : null };
      let server = habit.server;
      const persist = (act) =>
        eventually(async () => {
          const payload = await act(await customer(shop, `${serial}`, server++));
          expect(codes(payload)).not.toContain('TRY_AGAIN');
          return payload;
        }, 90_000);
      const { order } = await persist((buyer) => buyer.place(lines, input, 'id'));
      const cancel =
        order && habit.cancels === 0 && (await persist((buyer) => buyer.cancel(order.id)));
      return { account: `customer:${serial}`, id: order?.id, cancelled: Boolean(cancel?.order) };
    }

    async function sellThrough(shop: Shop, faults: () => Promise<void>) {
      const answers = [];
      let serial = 0;
      let over = false;
      const keepBuying = async () => {
        while (!over)
          await shopper(shop, serial++).then((answer) => sleep(100, answers.push(answer)));
      };
      const buying = Array.from({ length: BUYERS_AT_ONCE }, keepBuying);
      await faults().finally(() => {
        over = true;
      });
      await Promise.all(buying);
      return answers;
    }

    /** The stored orders by account, once every acknowledged one is among them. */
    function storedOrders(shop: Shop, answers) {
      return eventually(async () => {
        const rows = await querySql(
          shop.env.DATABASE_URL,
          'select id, account, state from orders.orders',
        );
        const stored = new Map(rows.map((row) => [row.account, row]));
        expect(stored.size).toBe(rows.length);
        expect(answers.filter(({ account, id }) => id && stored.get(account)?.id !== id)).toEqual(
          [],
        );
        return stored;
      }, 60_000);
    }

    it.each(['direct', 'queue'])(
      'loses and doubles no order when each process and service crashes (%s intake)',
      async (intake) => {
        const shop = await openSale(intake);
        const victims = [...shop.servers, ...shop.workers, ...Object.values(services)];
        const shuffled = fc.shuffledSubarray(
          victims.map((_, at) => at),
          { minLength: victims.length },
        );
        const [turns] = fc.sample(shuffled, { seed: SEED + intake.length, numRuns: 1 });
        const answers = await sellThrough(shop, async () => {
          for (const at of turns) {
            await sleep(600);
            await victims[at].kill();
            await victims[at].start();
          }
          await sleep(1000);
        });

        const stored = await storedOrders(shop, answers);
        const stateOf = ({ account }) => stored.get(account)?.state;
        expect(answers.filter(({ id }) => id).length).toBeGreaterThan(BUYERS_AT_ONCE);
        expect(answers.filter((each) => each.cancelled && stateOf(each) !== 'CANCELLED')).toEqual(
          [],
        );
        if (intake === 'direct')
          expect(answers.filter((each) => !each.id && stateOf(each))).toEqual([]);
        expect(await discrepancies(shop.env.DATABASE_URL)).toEqual([]);
        const admin = adminOf(shop);
        expect((await admin.stock('limited')).reserved).toBeLessThanOrEqual(LIMITED_STOCK);
        expect(await admin.uses('FEW')).toBeLessThanOrEqual(COUPON_USES);
      },
      240_000,
    );

    it('keeps accepting a warmed sale through the queue while PostgreSQL is down', async () => {
      const shop = await openSale('queue');
      const quote =
        '{ orderQuote(input: { lines: [{ variantId: "plenty", quantity: 1 }] }) { userErrors { code } } }';
      for (const server of [0, 1]) await shop.storefront.data(quote, {}, { server });
      await services.postgres.kill();
      const answers = [];
      try {
        for (const until = Date.now() + OUTAGE_MS; Date.now() < until; await sleep(50)) {
          const subject = `${answers.length}`;
          const order = await (await customer(shop, subject, answers.length)).order([
            line('plenty'),
          ]);
          expect(order).toMatchObject({ state: 'AWAITING_STOCK', total: { amount: '5.00' } });
          expect(await (await customer(shop, subject, answers.length + 1)).read(order.id)).toEqual(
            order,
          );
          answers.push({ account: `customer:${subject}`, id: order.id });
        }
      } finally {
        await services.postgres.start();
      }
      const stored = [...(await storedOrders(shop, answers)).values()];
      expect(stored.map(({ state }) => state)).toEqual(answers.map(() => 'AWAITING_PAYMENT'));
      expect(await discrepancies(shop.env.DATABASE_URL)).toEqual([]);
    });
  },
  ['cluster'],
);
