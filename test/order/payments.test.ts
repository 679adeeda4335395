import { createHmac } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { querySql } from '../support/backend.js';
import { eventually } from '../support/eventually.js';
import { available } from '../support/modes.js';
import { type Shop, startShop } from '../support/shop.js';
import { adminOf, codes, customer, DETAILS, item, line } from './client.js';
import { discrepancies } from './database.js';
import { localStripe } from './local-stripe.js';

let shop: Shop;
let stripe: Awaited<ReturnType<typeof localStripe>>;
let admin: ReturnType<typeof adminOf>;
const kinds = (order) => order.timeline.map(({ kind }) => kind);

beforeAll(async () => {
  stripe = await localStripe();
  shop = await startShop({ env: { ...stripe.env, WEBHOOK_ALLOW_PRIVATE_ADDRESSES: 'true' } });
  admin = adminOf(shop);
  const single = ['lapsed', 'revived', 'resold', 'unheard', 'parcel', 'undelivered'].map((id) =>
    item(id, 1),
  );
  const others = [
    item('lamp'),
    item('cent', undefined, '0.01'),
    item('chair', 9, '20.00'),
    item('odd', 9, '3.33'),
  ];
  await shop.importProducts([...single, ...others]);
});
afterAll(async () => {
  await shop?.stop();
  stripe?.close();
});

/** Places an order and opens a Checkout page for it. */
async function paying(lines = [line('lamp')], more = {}) {
  const buyer = await customer(shop);
  const { id } = await buyer.order(lines, { ...DETAILS, ...more });
  const open = async () => stripe.sessionAt((await buyer.pay(id, 'STRIPE')).payment.redirectUrl);
  return { buyer, id, open, session: await open(), read: () => buyer.read(id) };
}

const tell = (what: string, session, options?) =>
  stripe.notify(shop.url, `checkout.session.${what}`, session, options);
const settle = (session) => tell('completed', stripe.charge(session));
const refunded = (session) => stripe.refundsOf(session).map(({ amount }) => amount);

describe('Stripe', () => {
  it('marks an order paid once, however often it says so', async () => {
    const { session, open, read } = await paying([line('lamp', 2)]);
    expect([session.amount_total, await open(), (await read()).state]).toEqual([
      2000,
      session,
      'PAYING',
    ]);
    expect(await Promise.all([settle(session), settle(session), settle(session)])).toEqual([
      200, 200, 200,
    ]);
    const order = await read();
    expect(order).toMatchObject({
      state: 'AWAITING_SHIPMENT',
      paid: { amount: '20.00' },
      expiresAt: null,
    });
    expect(kinds(order)).toEqual(['PLACED', 'PAYMENT_STARTED', 'PAID']);
  });

  it('is the only one who can say so', async () => {
    const { buyer, id, session, read } = await paying();
    const paid = stripe.charge({ ...session });
    expect(await tell('completed', paid, { secret: 'whsec_guess' })).toBe(400);
    expect(await tell('completed', paid, { ageSeconds: 3600 })).toBe(400);
    expect(await tell('completed', { ...paid, payment_status: 'unpaid' })).toBe(200);
    expect(await tell('completed', { ...paid, id: 'cs_of_another_shop' })).toBe(200);
    await expect(buyer.act('orderPaymentRecord', { orderId: id })).rejects.toThrow();
    expect((await read()).state).toBe('PAYING');
  });

  it('passes on why it refuses a payment', async () => {
    const buyer = await customer(shop);
    const { userErrors } = await buyer.pay(
      (await buyer.order([line('cent')], DETAILS)).id,
      'STRIPE',
    );
    expect(userErrors).toMatchObject([
      { code: 'PAYMENT_REFUSED', message: expect.stringContaining('50 cents') },
    ]);
  });

  it('does not let an abandoned attempt cancel a paid order', async () => {
    const { buyer, id, session, open, read } = await paying();
    await buyer.act('orderDetailsSet', { orderId: id, ...DETAILS });
    await eventually(() => expect(session.status).toBe('expired'));
    await settle(await open());
    await tell('expired', session);
    expect((await read()).state).toBe('AWAITING_SHIPMENT');
  });

  it('sends back a second payment of one order', async () => {
    const { id, session, read } = await paying();
    stripe.charge(session);
    await admin.act('orderPaymentRecord', { orderId: id });
    await settle(session);
    await eventually(async () =>
      expect((await read()).refunds).toMatchObject([{ status: 'SENT' }]),
    );
    expect([refunded(session), (await read()).state]).toEqual([[1000], 'AWAITING_SHIPMENT']);
  });

  it('does not let a late "paid" revive a refunded order', async () => {
    const { id, session, read } = await paying();
    await settle(session);
    await admin.act('orderRefund', { orderId: id });
    await settle(session);
    await eventually(async () =>
      expect((await read()).refunds).toMatchObject([{ status: 'SENT' }]),
    );
    expect([refunded(session), (await read()).state]).toEqual([[1000], 'REFUNDED']);
    await stripe.notify(shop.url, 'refund.failed', stripe.refundsOf(session)[0]);
    expect((await read()).refunds).toMatchObject([{ status: 'FAILED' }]);
  });

  it("refunds once when the shop cancels a paid order, though Stripe's answer is lost", async () => {
    const { buyer, id, session, read } = await paying();
    await settle(session);
    expect(codes(await buyer.cancel(id))).toEqual(['INVALID_STATE']);
    stripe.loseRefundAnswers = 1;
    await admin.cancel(id);
    await eventually(async () =>
      expect((await read()).refunds).toMatchObject([{ status: 'SENT' }]),
    );
    expect([refunded(session), (await read()).state]).toEqual([[1000], 'CANCELLED']);
  });

  it('refunds lines at what was paid for them, and moves no discount to the others', async () => {
    await admin.save('couponSave', { code: 'TEN', amountOff: 10 });
    const { id, session, read } = await paying([line('chair', 2), line('odd', 3)], {
      couponCode: 'TEN',
    });
    await settle(session);
    const refund = (input) => admin.act('orderRefund', { orderId: id, ...input });
    const once = { lines: [line('odd')], idempotencyKey: 'first' };
    await Promise.all([refund(once), refund(once)]);
    await admin.act('orderShip', { orderId: id, trackingCode: 'T1' });
    expect(await admin.stock('odd')).toEqual({ onHand: 7, reserved: 0, available: 7 });
    expect(codes(await refund({ lines: [line('odd', 3)] }))).toEqual(['REFUND_TOO_LARGE']);
    expect(codes(await refund({ amount: '37.34' }))).toEqual(['REFUND_TOO_LARGE']);
    const { order } = await refund({ lines: [line('odd', 2)], restock: true });
    expect([order.state, ...order.lines.map(({ discount }) => discount.amount)]).toEqual([
      'SHIPPED',
      '8.00',
      '2.00',
    ]);
    await refund({});
    await eventually(() =>
      expect(refunded(session).toSorted((a, b) => a - b)).toEqual([266, 533, 3200]),
    );
    expect((await read()).state).toBe('REFUNDED');
    expect([(await admin.stock('odd')).onHand, (await admin.stock('chair')).onHand]).toEqual([
      9, 7,
    ]);
  });
});

describe('manual payment', () => {
  it('is off until an admin enables it, and has its own hold', async () => {
    const buyer = await customer(shop);
    const { id } = await buyer.order([line('lamp')], DETAILS);
    expect(codes(await buyer.pay(id, 'TRANSFER'))).toEqual(['PAYMENT_METHOD_UNAVAILABLE']);
    await admin.save('paymentMethodSave', {
      kind: 'TRANSFER',
      enabled: true,
      instructions: 'IBAN 1',
    });
    await admin.save('paymentMethodSave', { kind: 'TRANSFER', enabled: true, holdMinutes: 600 });
    expect(await buyer.run('{ paymentMethods { kind } }')).toEqual([
      { kind: 'STRIPE' },
      { kind: 'TRANSFER' },
    ]);
    const { order, payment } = await buyer.pay(id, 'TRANSFER');
    expect([order.state, payment.instructions]).toEqual(['PAYING', 'IBAN 1']);
    expect((Date.parse(order.expiresAt) - Date.now()) / 3_600_000).toBeCloseTo(10, 1);
    expect(codes(await admin.act('orderShip', { orderId: id }))).toEqual(['INVALID_STATE']);
    expect((await admin.act('orderPaymentRecord', { orderId: id })).order.state).toBe(
      'AWAITING_SHIPMENT',
    );
    expect(codes(await admin.act('orderPaymentRecord', { orderId: id }))).toEqual(['ALREADY_PAID']);
  });

  it('ships first when paid on delivery, and restocks a parcel that comes back', async () => {
    await admin.save('paymentMethodSave', { kind: 'ON_DELIVERY', enabled: true });
    const buyer = await customer(shop);
    const send = async (variantId: string) => {
      const { id } = await buyer.order([line(variantId)], DETAILS);
      await buyer.pay(id, 'ON_DELIVERY');
      await admin.act('orderShip', { orderId: id, trackingCode: 'T2' });
      return id;
    };
    const [delivered, returned] = [await send('parcel'), await send('undelivered')];
    expect(codes(await admin.byId('orderComplete', delivered))).toEqual(['INVALID_STATE']);
    await admin.act('orderPaymentRecord', { orderId: delivered });
    const { order } = await admin.byId('orderComplete', delivered);
    expect(kinds(order)).toEqual(['PLACED', 'PAYMENT_STARTED', 'SHIPPED', 'PAID', 'COMPLETED']);
    expect(codes(await buyer.cancel(returned))).toEqual(['INVALID_STATE']);
    await admin.cancel(returned);
    expect([
      (await admin.stock('parcel')).onHand,
      (await admin.stock('undelivered')).onHand,
    ]).toEqual([0, 1]);
  });
});

describe.runIf(available.single).concurrent('expiry', () => {
  /** Moves the order's deadline into the past, and waits for the shop to notice. */
  async function lapse(id: string) {
    const rewind = `update orders.orders set expires_at = 'epoch', body = body || '{"expiresAtMs": 1}' where id = $1`;
    await querySql(shop.env.DATABASE_URL, rewind, [id]);
    await eventually(async () => expect(kinds(await admin.read(id))).toContain('EXPIRED'));
  }

  it('is not blocked by a failed attempt, and returns stock and coupon once', async () => {
    await admin.save('couponSave', { code: 'LAPSED', amountOff: 1, maxUses: 1 });
    const { buyer, id, session, open } = await paying([line('lapsed')], { couponCode: 'LAPSED' });
    await tell('async_payment_failed', session);
    const second = await open();
    await lapse(id);
    await buyer.cancel(id);
    await eventually(() => expect(second.status).toBe('expired'));
    expect([await admin.stock('lapsed'), await admin.uses('LAPSED')]).toEqual([
      { onHand: 1, reserved: 0, available: 1 },
      0,
    ]);
    expect(codes(await buyer.pay(id, 'STRIPE'))).toEqual(['INVALID_STATE']);
  });

  it('allocates again an order that is paid late', async () => {
    const { id, session, read } = await paying([line('revived')]);
    await lapse(id);
    await Promise.all([settle(session), settle(session)]);
    expect(await read()).toMatchObject({
      state: 'AWAITING_SHIPMENT',
      cancelReason: null,
      refunds: [],
    });
    expect((await admin.stock('revived')).reserved).toBe(1);
  });

  it('keeps no charge for stock that ran out meanwhile', async () => {
    const { id, session, read } = await paying([line('resold')]);
    await lapse(id);
    await (await customer(shop)).order([line('resold')]);
    await Promise.all([settle(session), settle(session)]);
    await eventually(async () =>
      expect((await read()).refunds).toMatchObject([{ status: 'SENT' }]),
    );
    expect([refunded(session), (await read()).state]).toEqual([[1000], 'REFUNDED']);
    expect((await admin.stock('resold')).reserved).toBe(1);
  });

  it('finds a payment whose webhook never came', async () => {
    const { id, session, read } = await paying([line('unheard')]);
    stripe.charge(session);
    await lapse(id);
    await eventually(async () => expect((await read()).state).toBe('AWAITING_SHIPMENT'));
  });
});

describe('outgoing webhooks', () => {
  it('are signed, filtered by event, and retried', async () => {
    const received = [];
    const receiver = createServer(async (request, response) => {
      received.push({ headers: request.headers, body: await text(request) });
      response.writeHead(received.length === 1 ? 503 : 204).end();
    });
    await once(receiver.listen(0, '127.0.0.1'), 'listening');
    const buyer = await customer(shop);
    const input = {
      url: `http://127.0.0.1:${receiver.address().port}/orders`,
      events: ['CANCELLED'],
    };
    const { secret, webhook } = await admin.save('webhookCreate', input, 'secret webhook { id }');
    const { id } = await buyer.order([line('lamp')]);
    await buyer.cancel(id);

    const mine = () => received.filter(({ body }) => body.includes(id));
    await eventually(async () => {
      expect(mine()).not.toEqual([]);
      expect(await admin.run('{ webhooks { waiting failed } }')).toEqual([
        { waiting: 0, failed: 0 },
      ]);
    });
    const firstId = received[0].headers['webhook-id'];
    expect(received.filter(({ headers }) => headers['webhook-id'] === firstId)).toHaveLength(2);
    for (const { headers, body } of mine()) {
      const signed = `${headers['webhook-id']}.${headers['webhook-timestamp']}.${body}`;
      const signature = createHmac('sha256', Buffer.from(secret.slice(6), 'base64')).update(signed);
      expect(headers['webhook-signature']).toBe(`v1,${signature.digest('base64')}`);
      expect(JSON.parse(body)).toMatchObject({
        type: 'order.cancelled',
        data: { id, total: '10.00' },
      });
    }
    expect(codes(await admin.byId('webhookDelete', webhook.id, ''))).toEqual([]);
    receiver.close();
  });
});

it.runIf(available.single)('leaves orders, stock, ledger and coupons agreeing', async () => {
  expect(await discrepancies(shop.env.DATABASE_URL)).toEqual([]);
});
