import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { eventually } from '../support/eventually.js';
import { type Shop, startShop } from '../support/shop.js';
import { adminOf, buyerWith, codes, customer, DETAILS, inMinutes, item, line } from './client.js';

let shop: Shop;
let admin: ReturnType<typeof adminOf>;
const amounts = (order, ...fields) => fields.map((field) => order[field].amount);

beforeAll(async () => {
  const limits = { GUEST_SESSIONS_PER_HOUR: '4', GUEST_UNPAID_UNITS: '3' };
  shop = await startShop({ env: { ...limits, ANSWER_CACHE_SECONDS: '0' } });
  admin = adminOf(shop);
  const tens = ['imported', 'counted', 'guarded', 'charted'].map((id) => item(id, 10));
  await shop.importProducts([
    ...tens,
    ...['lamp', 'repriced', 'capped'].map((id) => item(id)),
    item('odd', undefined, '3.33'),
    item('flagged', 1),
    item('waitlisted', 1),
    item('hidden', 5, '1.00', { published: false }),
    { id: 'priceless', name: 'priceless', variants: [{ id: 'priceless' }] },
    item('dear', undefined, '90.00', { sections: [['Offers']] }),
    item('cheap', undefined, '50.00', { sections: [['Offers']] }),
  ]);
});
afterAll(() => shop?.stop());

async function guest() {
  const { token } = await buyerWith(shop, null).run('mutation { guestSessionCreate { token } }');
  return buyerWith(shop, token);
}

function quote(buyer, input) {
  const fields = `quote { total { amount } lines { backordered } shippingOptions { methodId price { amount } } }`;
  const query = `query($input: OrderQuoteInput!) { orderQuote(input: $input) { ${fields} userErrors { code } } }`;
  return buyer.run(query, { input });
}

describe('placing', () => {
  it('needs only a key and lines, and holds the order for 15 minutes', async () => {
    const order = await (await customer(shop)).order([line('lamp', 3)]);
    expect(order).toMatchObject({ state: 'AWAITING_PAYMENT', total: { amount: '30.00' } });
    expect((Date.parse(order.expiresAt) - Date.now()) / 60_000).toBeCloseTo(15, 0);
  });

  it.each([
    [[], {}, 'INVALID_INPUT', 'input.lines'],
    [[line('lamp', 0)], {}, 'INVALID_INPUT', 'input.lines.0.quantity'],
    [[line('lamp', 2), line('lamp', -1)], {}, 'INVALID_INPUT', 'input.lines.1.quantity'],
    [[line('lamp', 6000), line('lamp', 6000)], {}, 'INVALID_INPUT', 'input.lines'],
    [[line('la\0mp')], {}, 'INVALID_INPUT', 'input.lines.0.variantId'],
    [[line('lamp')], { idempotencyKey: '' }, 'INVALID_INPUT', 'input.idempotencyKey'],
    [[line('lamp')], { contact: { email: 'a\ud800@b' } }, 'INVALID_INPUT', 'input.contact.email'],
    [[line('nothing')], {}, 'VARIANT_UNAVAILABLE', 'input.lines'],
    [[line('hidden')], {}, 'VARIANT_UNAVAILABLE', 'input.lines'],
    [[line('priceless')], {}, 'VARIANT_UNAVAILABLE', 'input.lines'],
    [[line('lamp')], { couponCode: 'nothing' }, 'COUPON_NOT_FOUND', 'input.couponCode'],
    [[line('lamp')], { expectedTotal: '10.001' }, 'PRICE_CHANGED', 'input.expectedTotal'],
    [[line('lamp')], { shippingMethodId: 'x' }, 'SHIPPING_UNAVAILABLE', 'input.shippingMethodId'],
  ])('refuses %j with %j as %s', async (lines, more, code, path) => {
    const { order, userErrors } = await (await customer(shop)).place(lines, more);
    expect([order, userErrors[0].code, userErrors[0].field.join('.')]).toEqual([null, code, path]);
  });

  it('refuses a caller with no token', async () => {
    await expect(buyerWith(shop, null).place([line('lamp')])).rejects.toThrow('UNAUTHENTICATED');
  });

  it('freezes prices, and answers a retry after they have changed', async () => {
    const buyer = await customer(shop);
    const input = { idempotencyKey: 'k', expectedTotal: 10 };
    const order = await buyer.order([line('repriced')], input);
    await shop.importProducts([item('repriced', undefined, '12.00')]);
    expect(await buyer.order([line('repriced')], input)).toEqual(order);
    expect(codes(await buyer.place([line('repriced')], { expectedTotal: 10 }))).toEqual([
      'PRICE_CHANGED',
    ]);
  });
});

describe('coupons', () => {
  it('leaves no cent of a 100% coupon, and then needs no payment', async () => {
    await admin.save('couponSave', { code: 'FREE', percentOff: 100 });
    const buyer = await customer(shop);
    const order = await buyer.order([line('odd', 7), line('lamp')], {
      couponCode: 'FREE',
      ...DETAILS,
    });
    expect(amounts(order, 'discount', 'total')).toEqual(['33.31', '0.00']);
    expect(order.lines.map(({ total }) => total.amount)).toEqual(['0.00', '0.00']);
    expect((await buyer.pay(order.id)).order.state).toBe('AWAITING_SHIPMENT');
  });

  it.each([
    [{ startsAt: inMinutes(60) }, ['COUPON_NOT_STARTED']],
    [{ endsAt: inMinutes(-1) }, ['COUPON_EXPIRED']],
    [{ minTotal: '10.01' }, ['COUPON_MINIMUM_NOT_MET']],
    [{ minTotal: '10.00', startsAt: inMinutes(-1), endsAt: inMinutes(60) }, []],
  ])('honours the terms %j', async (terms, expected) => {
    await admin.save('couponSave', { code: 'TERMS', amountOff: 25, ...terms });
    const payload = await (await customer(shop)).place([line('lamp')], { couponCode: ' terms ' });
    expect(codes(payload)).toEqual(expected);
    expect(payload.order?.total.amount ?? '0.00').toBe('0.00');
  });

  it('limits each customer, and gives a cancelled use back', async () => {
    await admin.save('couponSave', { code: 'MINE', amountOff: 1, maxUsesPerCustomer: 1 });
    const use = (buyer) => buyer.place([line('lamp')], { couponCode: 'MINE' });
    const buyer = await customer(shop);
    const { order } = await use(buyer);
    expect(codes(await use(buyer))).toEqual(['COUPON_EXHAUSTED']);
    expect(codes(await quote(buyer, { lines: [line('lamp')], couponCode: 'MINE' }))).toEqual([
      'COUPON_EXHAUSTED',
    ]);
    expect(codes(await use(await customer(shop)))).toEqual([]);
    await buyer.cancel(order.id);
    expect(codes(await use(buyer))).toEqual([]);
    expect(await admin.uses('mine')).toBe(2);
  });

  it.each([
    {},
    { percentOff: 5, amountOff: 5 },
    { percentOff: 101 },
    { percentOff: -1 },
    { amountOff: '0.001' },
  ])('refuses to save %j', async (terms) => {
    expect(codes(await admin.send('couponSave', { code: 'BAD', ...terms }))).toEqual([
      'INVALID_INPUT',
    ]);
  });
});

describe('sales', () => {
  it('opens and ends by the clock, in listings and in orders', async () => {
    const listed = async () => {
      const query = `{ browse(section: "offers", sort: PRICE_ASC) { hits { variant { id price { amount } } } } }`;
      const { hits } = await buyerWith(shop, null).run(query);
      return hits.map(({ variant }) => `${variant.id} ${variant.price.amount}`);
    };
    const charged = async () => (await (await customer(shop)).order([line('dear')])).total.amount;
    const terms = {
      name: 'Winter',
      items: [{ variantId: 'dear', price: 40 }],
      endsAt: inMinutes(60),
    };
    const { sale } = await admin.save(
      'saleSave',
      { ...terms, startsAt: inMinutes(30) },
      'sale { id status }',
    );
    expect([sale.status, await charged()]).toEqual(['UPCOMING', '90.00']);

    await admin.save('saleSave', { ...terms, id: sale.id, startsAt: inMinutes(0.01) });
    await eventually(async () => expect(await listed()).toEqual(['dear 40.00', 'cheap 50.00']));
    expect(await charged()).toBe('40.00');

    await admin.save('saleSave', {
      ...terms,
      id: sale.id,
      startsAt: inMinutes(-1),
      endsAt: inMinutes(0.01),
    });
    await eventually(async () => expect(await listed()).toEqual(['cheap 50.00', 'dear 90.00']));
    expect(await charged()).toBe('90.00');
    expect(
      await admin.run('{ sales { nodes { status items { name price { amount } } } } }'),
    ).toEqual({
      nodes: [{ status: 'ENDED', items: [{ name: 'dear', price: { amount: '40.00' } }] }],
    });
    expect(codes(await admin.byId('saleDelete', sale.id, ''))).toEqual([]);
  });
});

describe('stock', () => {
  it('is never restocked by a repeated import, nor are reservations undone by a new figure', async () => {
    const buyer = await customer(shop);
    const sold = await buyer.order([line('imported', 4)]);
    await admin.act('orderPaymentRecord', { orderId: sold.id });
    await admin.act('orderShip', { orderId: sold.id });
    await buyer.order([line('imported', 2)]);
    await shop.importProducts([item('imported', 10, '11.00')]);
    expect(await admin.stock('imported')).toEqual({ onHand: 6, reserved: 2, available: 4 });
    await shop.importProducts([item('imported', 1, '11.00')]);
    expect(await admin.stock('imported')).toEqual({ onHand: 1, reserved: 2, available: 0 });
  });

  it('keeps a ledger of every change', async () => {
    const buyer = await customer(shop);
    await admin.save('stockSet', { variantId: 'counted', onHand: 7, note: 'Stocktake' });
    const { id } = await buyer.order([line('counted', 2)]);
    await admin.save('stockAdjust', { variantId: 'counted', change: -1 });
    await buyer.cancel(id);
    expect(codes(await admin.send('stockAdjust', { variantId: 'counted', change: -7 }))).toEqual([
      'INVALID_INPUT',
    ]);
    const query = `query($after: String) { stockLedger(variantId: "counted", first: 3, after: $after) {
      nodes { reason onHandChange reservedChange available orderIds note } pageInfo { endCursor } } }`;
    const first = await admin.run(query);
    const second = await admin.run(query, { after: first.pageInfo.endCursor });
    expect([...first.nodes, ...second.nodes].map(Object.values)).toEqual([
      ['RELEASED', 0, -2, 6, [id], null],
      ['ADJUSTED', -1, 0, 4, [], null],
      ['RESERVED', 0, 2, 5, [id], null],
      ['SET', -3, 0, 7, [], 'Stocktake'],
      ['IMPORTED', 10, 0, 10, [], null],
    ]);
  });

  it('reaches Variant.available and the inStock filter', async () => {
    const buyer = await customer(shop);
    const shown = () =>
      shop.storefront.data(`{ browse(search: "flagged", inStock: true) { totalCount }
        product(id: "flagged") { variants { available } } }`);
    const having = (units) => ({
      browse: { totalCount: units },
      product: { variants: [{ available: units }] },
    });
    const { id } = await buyer.order([line('flagged')]);
    await eventually(async () => expect(await shown()).toEqual(having(0)));
    await buyer.cancel(id);
    await eventually(async () => expect(await shown()).toEqual(having(1)));
  });

  it('takes backorders up to a limit, with their lead time', async () => {
    await admin.save('stockSet', { variantId: 'waitlisted', backorderLimit: 3, leadTimeDays: 14 });
    const buyer = await customer(shop);
    const { lines } = await buyer.order([line('waitlisted', 3)]);
    expect(lines).toMatchObject([{ backordered: 2, leadTimeDays: 14 }]);
    expect(
      await buyer.run('{ product(id: "waitlisted") { variants { available leadTimeDays } } }'),
    ).toEqual({
      variants: [{ available: 1, leadTimeDays: 14 }],
    });
    expect(codes(await buyer.place([line('waitlisted', 2)]))).toEqual(['OUT_OF_STOCK']);
  });
});

describe('guests', () => {
  it('keep a cart that merges once at sign-in', async () => {
    const [visitor, member] = await Promise.all([guest(), customer(shop)]);
    const change = (who, call) =>
      who.run(
        `mutation { ${call} { cart { subtotal { amount } lines { variantId quantity } } userErrors { code } } }`,
      );
    await change(visitor, 'cartLineAdd(variantId: "odd")');
    await change(visitor, 'cartLineAdd(variantId: "lamp", quantity: 2)');
    await change(member, 'cartLineSet(variantId: "lamp", quantity: 1)');
    expect(codes(await change(member, 'cartLineAdd(variantId: "hidden")'))).toEqual([
      'VARIANT_UNAVAILABLE',
    ]);
    expect(codes(await change(visitor, `cartMerge(guestToken: "${member.token}")`))).toEqual([
      'INVALID_INPUT',
    ]);
    const merged = { subtotal: { amount: '33.33' }, lines: [line('lamp', 3), line('odd')] };
    for (const _ of ['merges', 'changes nothing']) {
      expect((await change(member, `cartMerge(guestToken: "${visitor.token}")`)).cart).toEqual(
        merged,
      );
    }
    expect(
      (await change(member, 'cartLineSet(variantId: "lamp", quantity: 0)')).cart.lines,
    ).toEqual([line('odd')]);
    expect(await visitor.run('{ cart { quantity } }')).toEqual({ quantity: 0 });
  });

  it('cannot hoard', async () => {
    const [first, second] = await Promise.all([guest(), guest()]);
    const { id } = await first.order([line('guarded', 2)]);
    expect(codes(await second.place([line('guarded', 2)]))).toEqual(['GUEST_LIMIT_REACHED']);
    await admin.act('orderPaymentRecord', { orderId: id });
    await second.order([line('guarded', 2)]);

    const items = [{ variantId: 'capped', price: 1 }];
    const times = { startsAt: inMinutes(-1), endsAt: inMinutes(60) };
    await admin.save('saleSave', { name: 'One each', perCustomerLimit: 1, items, ...times });
    await admin.save('couponSave', { code: 'WELCOME', amountOff: 1, maxUsesPerCustomer: 1 });
    expect(codes(await first.place([line('capped')]))).toEqual(['SIGN_IN_REQUIRED']);
    expect(codes(await first.place([line('lamp')], { couponCode: 'WELCOME' }))).toEqual([
      'SIGN_IN_REQUIRED',
    ]);

    const sessions = await Promise.all([guest(), guest(), guest(), guest()]);
    expect(sessions.filter(({ token }) => token)).toHaveLength(1);
  });
});

describe('lists', () => {
  it('pages through a history, and finds orders for admins', async () => {
    const buyer = await customer(shop, 'collector');
    const contact = { email: 'Collector@Example.com' };
    const orders = await Promise.all(
      [1, 2, 3, 4, 5].map(() => buyer.order([line('lamp')], { contact })),
    );
    const seen = [];
    for (let page = { pageInfo: { hasNextPage: true } }; page.pageInfo.hasNextPage; ) {
      const query = `query($after: String) {
        myOrders(first: 2, after: $after) { nodes { id } pageInfo { hasNextPage endCursor } } }`;
      page = await buyer.run(query, { after: page.pageInfo.endCursor });
      seen.push(...page.nodes.map(({ id }) => id));
    }
    expect(seen.toSorted()).toEqual(orders.map(({ id }) => id).toSorted());
    await expect(buyer.run('{ myOrders(after: "x") { nodes { id } } }')).rejects.toThrow(
      'BAD_USER_INPUT',
    );

    await buyer.cancel(seen[1]);
    const { number } = await buyer.read(seen[2], 'number');
    const found = async (args) =>
      (await admin.run(`{ orders(${args}) { nodes { id } } }`)).nodes.map(({ id }) => id);
    expect(await found('search: "collector@example.COM"')).toEqual(seen);
    expect(await found('search: "collector", state: CANCELLED')).toEqual([seen[1]]);
    expect(await found(`search: "${number}"`)).toEqual([seen[2]]);
    expect(await found(`placedFrom: "${inMinutes(5)}"`)).toEqual([]);
  });

  it('charts orders and stock', async () => {
    await (await customer(shop)).order([line('charted', 3), line('lamp')]);
    const points = await admin.run(`{ orderActivity(variantId: "charted", minutes: 60, buckets: 4) {
      orders units revenue { amount } available } }`);
    expect(points.map(({ available }) => available).filter((_, at) => at !== 2)).toEqual([
      10, 10, 7,
    ]);
    expect(points.filter(({ orders }) => orders > 0)).toMatchObject([
      { orders: 1, units: 3, revenue: { amount: '30.00' } },
    ]);
    const whole = await admin.run('{ orderActivity { units available } }');
    expect(whole.reduce((total, { units }) => total + units, 0)).toBeGreaterThanOrEqual(4);
  });
});

describe('shipping and tax', () => {
  it('follow the address and the total', async () => {
    const rates = [
      { countries: ['de', 'US'], price: 5 },
      { countries: ['DE'], minTotal: 50, price: 0 },
      { price: 20 },
    ];
    await admin.save('shippingMethodSave', { id: 'post', name: 'Post', rates });
    await admin.save('taxRateSave', { country: 'DE', percent: 19, included: true });
    await admin.save('taxRateSave', {
      country: 'US',
      region: 'CA',
      percent: '7.25',
      included: false,
      onShipping: false,
    });
    const buyer = await customer(shop);
    const priceTo = async (country, units) => {
      const answer = await quote(buyer, { lines: [line('lamp', units)], country });
      return answer.quote.shippingOptions[0].price.amount;
    };
    expect([await priceTo('DE', 4), await priceTo('DE', 5), await priceTo('JP', 5)]).toEqual([
      '5.00',
      '0.00',
      '20.00',
    ]);

    const { id } = await buyer.order([line('lamp', 2)], { contact: DETAILS.contact });
    expect(codes(await buyer.pay(id, 'TRANSFER'))).toEqual(['DETAILS_MISSING']);
    const sendTo = async (place) => {
      const input = {
        orderId: id,
        address: { ...DETAILS.address, ...place },
        shippingMethodId: 'post',
      };
      return amounts((await buyer.act('orderDetailsSet', input)).order, 'shipping', 'tax', 'total');
    };
    expect(await sendTo({ country: 'DE' })).toEqual(['5.00', '3.99', '25.00']);
    expect(await sendTo({ country: 'US', region: 'ca' })).toEqual(['5.00', '1.45', '26.45']);
    expect(await sendTo({ country: 'US', region: 'OR' })).toEqual(['5.00', '0.00', '25.00']);
    expect(codes(await admin.byId('shippingMethodDelete', 'post', ''))).toEqual([]);
    expect(await admin.run('{ shippingMethods { id } }')).toEqual([]);
  });
});
