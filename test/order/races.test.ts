import { randomUUID } from 'node:crypto';
import { createClient } from 'graphql-ws';
import { Redis } from 'ioredis';
import { Connection } from 'rabbitmq-client';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import WebSocket from 'ws';
import { querySql } from '../support/backend.js';
import { eventually } from '../support/eventually.js';
import { describeModes } from '../support/modes.js';
import { type Shop, startShop } from '../support/shop.js';
import {
  adminOf,
  buyerWith,
  codes,
  customer,
  DETAILS,
  inMinutes,
  inParallel,
  item,
  line,
  tally,
} from './client.js';
import { discrepancies, holdLock } from './database.js';

const races = (intake: string) => (mode) => {
  let shop: Shop;
  let admin: ReturnType<typeof adminOf>;
  const crowd = (count: number, act) =>
    inParallel(count, 200, async (at) => act(await customer(shop, undefined, at), at));

  beforeAll(async () => {
    shop = await startShop({ mode, workers: 0, env: { ORDER_INTAKE: intake } });
    admin = adminOf(shop);
    const single = ['last', 'once', 'spent', 'scarce', 'returning'].map((id) => item(id, 1));
    const plenty = ['left', 'right', 'plenty', 'capped', 'whole'].map((id) => item(id, 1000));
    await shop.importProducts([
      item('hot', 100),
      item('gone', 0),
      item('watched', 10),
      item('hidden', 5, '1.00', { published: false }),
      item('three', 3),
      ...single,
      ...plenty,
    ]);
  });
  afterAll(() => shop?.stop());

  it('sells 100 units to exactly 100 of 2,000 buyers', async () => {
    const outcomes = await crowd(2000, (buyer) => buyer.buy([line('hot')]));
    expect(tally(outcomes)).toEqual({ AWAITING_PAYMENT: 100, OUT_OF_STOCK: 1900 });
    await eventually(async () => {
      expect(await admin.stock('hot')).toEqual({ onHand: 100, reserved: 100, available: 0 });
    });
  });

  it.runIf(mode === 'cluster')('turns a sold-out storm away without the database', async () => {
    const warm = await customer(shop);
    expect((await warm.buy([line('gone')])).outcome).toBe('OUT_OF_STOCK');
    // Any order that reached the allocator, or was looked up, would wait for this lock for ever.
    onTestFinished(await holdLock(shop, 'lock table orders.orders'));
    expect(tally(await crowd(100, (buyer) => buyer.buy([line('gone')])))).toEqual({
      OUT_OF_STOCK: 100,
    });
  });

  it.runIf(intake === 'queue')(
    'sets aside a message that is no order, and carries on',
    async () => {
      const amqp = new Connection(shop.env.AMQP_URL);
      const publisher = amqp.createPublisher({ confirm: true });
      for (const body of ['not json', '[{"id":"x"}]']) {
        await publisher.send(`${shop.env.NAMESPACE}.order.intake.0`, body);
      }
      await publisher.close().then(() => amqp.close());
      expect(tally(await crowd(30, (buyer) => buyer.buy([line('plenty')])))).toEqual({
        AWAITING_PAYMENT: 30,
      });
      const kept = "select from platform.outbox where topic = 'order.unstorable'";
      await eventually(async () =>
        expect(await querySql(shop.env.DATABASE_URL, kept)).toHaveLength(2),
      );
    },
  );

  it('sells the last unit once', async () => {
    const outcomes = await crowd(20, (buyer) => buyer.buy([line('last')]));
    expect(tally(outcomes)).toEqual({ AWAITING_PAYMENT: 1, OUT_OF_STOCK: 19 });
  });

  it('adds up two lines of one variant before checking stock', async () => {
    const buyer = await customer(shop);
    expect((await buyer.buy([line('three', 2), line('three', 2)])).outcome).toBe('OUT_OF_STOCK');
    expect((await buyer.buy([line('three', 2), line('three', 1)])).outcome).toBe(
      'AWAITING_PAYMENT',
    );
  });

  it('takes all of an order or none of it', async () => {
    const buyer = await customer(shop);
    expect((await buyer.buy([line('whole'), line('scarce', 2)])).outcome).toBe('OUT_OF_STOCK');
    expect((await admin.stock('whole')).reserved).toBe(0);
  });

  it('gives a single-use coupon to one buyer, and counts a retry once', async () => {
    await admin.save('couponSave', { code: 'ONCE', percentOff: 10, maxUses: 1 });
    const input = { couponCode: 'once', idempotencyKey: 'same' };
    const outcomes = await crowd(60, async (buyer) => {
      const first = await buyer.buy([line('plenty')], input);
      expect(await buyer.buy([line('plenty')], input)).toEqual(first);
      return first;
    });
    expect(tally(outcomes)).toEqual({ AWAITING_PAYMENT: 1, COUPON_EXHAUSTED: 59 });
    expect(await admin.uses('ONCE')).toBe(1);
  });

  it('makes one order of a key sent 50 times at once, even for the last unit', async () => {
    const send = async (at: number, quantity = 1) =>
      (await customer(shop, 'eager', at)).buy([line('once', quantity)], { idempotencyKey: 'k' });
    const outcomes = await inParallel(50, 50, send);
    expect(tally(outcomes)).toEqual({ AWAITING_PAYMENT: 50 });
    expect(new Set(outcomes.map(({ id }) => id)).size).toBe(1);
    expect((await (await customer(shop)).buy([line('once')])).outcome).toBe('OUT_OF_STOCK');
    expect(await send(1)).toEqual(outcomes[0]);
    expect((await send(0, 2)).outcome).toBe('IDEMPOTENCY_KEY_REUSED');
    expect((await admin.stock('once')).reserved).toBe(1);
  });

  it('names a reused key, not the stock, when its new order could not be filled', async () => {
    const buyer = await customer(shop);
    const send = async (...lines) => (await buyer.buy(lines, { idempotencyKey: 'k' })).outcome;
    expect(await send(line('gone'))).toBe('OUT_OF_STOCK');
    expect(await send(line('spent'))).toBe('AWAITING_PAYMENT');
    expect(await send(line('spent', 2))).toBe('IDEMPOTENCY_KEY_REUSED');
    expect(await send(line('gone'))).toBe('IDEMPOTENCY_KEY_REUSED');
  });

  it('lets one of several payloads under one key win', async () => {
    const outcomes = await inParallel(20, 20, async (at) =>
      (await customer(shop, 'torn', at)).buy([line(at % 2 ? 'plenty' : 'whole')], {
        idempotencyKey: 'k',
      }),
    );
    expect(tally(outcomes)).toEqual({ AWAITING_PAYMENT: 10, IDEMPOTENCY_KEY_REUSED: 10 });
  });

  it.runIf(intake === 'queue')(
    'stores the payload that was answered, though another was queued first',
    async () => {
      const redis = new Redis(shop.env.REDIS_URL);
      const amqp = new Connection(shop.env.AMQP_URL);
      onTestFinished(() => redis.disconnect());
      const buyer = await customer(shop);
      // The lock keeps a real record waiting, to be copied under a new id.
      const release = await holdLock(shop, 'lock table orders.orders');
      const { id } = await buyer.order([line('plenty')]);
      const [key] = await redis.keys(`*order-queued*${id}`);
      const answered = { ...JSON.parse(await redis.get(key)), id: randomUUID() };
      await release();

      await redis.set(key.replace(id, answered.id), JSON.stringify(answered));
      const lines = [{ ...answered.lines[0], variantId: 'whole' }];
      const rival = { ...answered, fingerprint: 'another', lines };
      const publisher = amqp.createPublisher({ confirm: true });
      await publisher.send(`${shop.env.NAMESPACE}.order.intake.0`, JSON.stringify([rival]));
      await publisher.close().then(() => amqp.close());
      await eventually(async () =>
        expect((await buyer.read(answered.id)).state).toBe('AWAITING_PAYMENT'),
      );
      expect((await buyer.read(answered.id)).lines).toMatchObject([{ variantId: 'plenty' }]);
    },
  );

  it('does not deadlock on carts with the same items in opposite order', async () => {
    const lines = [line('left'), line('right')];
    const outcomes = await crowd(200, async (buyer, at) => {
      const bought = await buyer.buy(at % 4 < 2 ? lines : lines.toReversed());
      if (at % 5 === 0) expect(codes(await buyer.cancel(bought.id))).toEqual([]);
      return bought;
    });
    expect(tally(outcomes)).toEqual({ AWAITING_PAYMENT: 200 });
    await eventually(async () => expect((await admin.stock('right')).reserved).toBe(160));
  });

  it('holds a customer to the cap of a sale', async () => {
    const items = [{ variantId: 'capped', price: 5 }];
    const times = { startsAt: inMinutes(-1), endsAt: inMinutes(60) };
    await admin.save('saleSave', { name: 'Two each', perCustomerLimit: 2, items, ...times });
    const outcomes = await inParallel(20, 20, async (at) =>
      (await customer(shop, 'greedy', at)).buy([line('capped')]),
    );
    expect(tally(outcomes)).toEqual({ AWAITING_PAYMENT: 2, SALE_LIMIT_REACHED: 18 });
  });

  it('sells a unit again as soon as it is cancelled or restocked', async () => {
    const [first, second] = await Promise.all([customer(shop), customer(shop, undefined, 1)]);
    const { id } = await first.buy([line('returning')]);
    expect((await second.buy([line('returning')])).outcome).toBe('OUT_OF_STOCK');
    await Promise.all([first.cancel(id), first.cancel(id), admin.cancel(id)]);
    expect((await second.buy([line('returning')])).outcome).toBe('AWAITING_PAYMENT');
    expect((await second.buy([line('returning')])).outcome).toBe('OUT_OF_STOCK');
    await admin.save('stockAdjust', { variantId: 'returning', change: 1 });
    expect((await second.buy([line('returning')])).outcome).toBe('AWAITING_PAYMENT');
  });

  it("lets nobody read or change another's order", async () => {
    const owner = await customer(shop, 'owner');
    const { id } = await owner.buy([line('plenty')], DETAILS);
    const tokens = [shop.token('customer', 'other'), shop.token('guest', 'owner')];
    tokens.push(shop.token('staff', 'owner', ['catalog']));
    for (const token of await Promise.all(tokens)) {
      const other = buyerWith(shop, token);
      expect(await other.read(id)).toBeNull();
      expect(await other.cancel(id)).toEqual({ order: null, userErrors: [{ code: 'NOT_FOUND' }] });
      expect(codes(await other.act('orderDetailsSet', { orderId: id }))).toEqual(['NOT_FOUND']);
      expect(codes(await other.pay(id, 'TRANSFER'))).toEqual(['NOT_FOUND']);
      expect(await other.run('{ myOrders { nodes { id } } }')).toEqual({ nodes: [] });
    }
    expect(await buyerWith(shop, null).read(id)).toBeNull();
    expect((await admin.read(id)).state).toBe('AWAITING_PAYMENT');
  });

  it('shows an owner their last write at once, on every server', async () => {
    await inParallel(20, 20, async (at) => {
      const [here, there] = await Promise.all([0, 1].map((to) => customer(shop, `r${at}`, to)));
      const placed = await here.order([line('plenty')]);
      expect(placed.state).toBe(intake === 'queue' ? 'AWAITING_STOCK' : 'AWAITING_PAYMENT');
      const history = () => there.run('{ myOrders { nodes { id cancelReason } } }');
      if (at % 2) {
        expect((await there.read(placed.id)).id).toBe(placed.id);
        expect((await history()).nodes).toEqual([{ id: placed.id, cancelReason: null }]);
      }
      expect((await here.cancel(placed.id)).order.state).toBe('CANCELLED');
      expect((await there.read(placed.id)).state).toBe('CANCELLED');
      expect((await history()).nodes).toEqual([{ id: placed.id, cancelReason: 'BY_CUSTOMER' }]);
    });
  });

  it('pushes stock and order states to subscribers, from any server', async () => {
    const buyer = await customer(shop, undefined, 1);
    const client = createClient({
      url: `${shop.url.replace('http', 'ws')}/graphql`,
      webSocketImpl: WebSocket,
      connectionParams: { authorization: `Bearer ${buyer.token}` },
    });
    const next = async (stream) => Object.values((await stream.next()).value.data)[0];
    const stock = client.iterate({
      query: 'subscription { stockChanged(variantIds: ["watched", "hidden"]) { available } }',
    });
    expect(await next(stock)).toEqual([{ available: 10 }, { available: null }]);
    const { id } = await buyer.buy([line('watched')]);
    expect(await next(stock)).toEqual([{ available: 9 }, { available: null }]);
    const order = client.iterate({ query: `subscription { orderChanged(id: "${id}") { state } }` });
    expect(await next(order)).toEqual({ state: 'AWAITING_PAYMENT' });
    await buyer.cancel(id);
    expect(await next(order)).toEqual({ state: 'CANCELLED' });
    await client.dispose();
  });

  it.skipIf(mode === 'embedded')('leaves orders, stock, ledger and coupons agreeing', async () => {
    expect(await discrepancies(shop.env.DATABASE_URL)).toEqual([]);
  });
};

describeModes('racing buyers', races('direct'));
describeModes('racing buyers, through the queue', races('queue'), ['cluster']);
