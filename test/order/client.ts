import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { eventually } from '../support/eventually.js';
import type { Shop } from '../support/shop.js';

export const ORDER = `id state cancelReason expiresAt
  total { amount } discount { amount } shipping { amount } tax { amount }
  paid { amount } refunded { amount } timeline { kind }
  payments { method status } refunds { amount { amount } status }
  lines { variantId quantity backordered leadTimeDays refundedQuantity
    unitPrice { amount } discount { amount } total { amount } }`;

export const DETAILS = {
  contact: { email: 'Ada@example.com' },
  address: { name: 'Ada', line1: '1 Main Street', city: 'Springfield', country: 'nz' },
};

/** A product with one variant, both under one id. */
export function item(id: string, stock?: number, price = '10.00', more = {}) {
  return { id, name: id, variants: [{ id, price, stock }], ...more };
}

export const line = (variantId: string, quantity = 1) => ({ variantId, quantity });
export const codes = (payload) => payload.userErrors.map(({ code }) => code);
export const inMinutes = (minutes: number) => new Date(Date.now() + minutes * 60_000).toISOString();

const capitalised = (name: string) => name[0].toUpperCase() + name.slice(1);

function operations(endpoint, request = {}) {
  const run = async (query: string, variables = {}) =>
    Object.values(await endpoint.data(query, variables, request))[0];
  /** Calls a mutation that takes one `input`. */
  const send = (name: string, input: object, fields = '') =>
    run(
      `mutation($input: ${capitalised(name)}Input!) {
        ${name}(input: $input) { ${fields} userErrors { code message field } } }`,
      { input },
    );
  const act = (name: string, input: object) => send(name, input, `order { ${ORDER} }`);
  const byId = (name: string, id: string, fields = `order { ${ORDER} }`) =>
    run(`mutation($id: ID!) { ${name}(id: $id) { ${fields} userErrors { code } } }`, { id });
  const read = (id: string, fields = ORDER) =>
    run(`query($id: ID!) { order(id: $id) { ${fields} } }`, { id });
  return { run, send, act, byId, read, cancel: (id: string) => byId('orderCancel', id) };
}

export function buyerWith(shop: Shop, token: string | null, request = {}) {
  const api = operations(shop.storefront, { token, ...request });
  const place = (lines, more = {}, fields = ORDER) =>
    api.send('orderPlace', { idempotencyKey: randomUUID(), lines, ...more }, `order { ${fields} }`);
  return {
    ...api,
    token,
    place,
    /** Places an order that must be accepted. */
    async order(lines, more = {}) {
      const payload = await place(lines, more);
      expect(payload.userErrors).toEqual([]);
      return payload.order;
    },
    /** Retries as a storefront should, and waits for a queued order's outcome. */
    async buy(lines, more = {}) {
      const input = { idempotencyKey: randomUUID(), ...more };
      const fields = 'id state cancelReason';
      const payload = await eventually(async () => {
        const answer = await place(lines, input, fields);
        expect(codes(answer)).not.toContain('TRY_AGAIN');
        return answer;
      });
      if (!payload.order) return { outcome: codes(payload)[0] };
      let { order } = payload;
      await eventually(async () => {
        if (order.state === 'AWAITING_STOCK') order = await api.read(order.id, fields);
        expect(order.state).not.toBe('AWAITING_STOCK');
      });
      return { id: order.id, outcome: order.cancelReason ?? order.state };
    },
    pay: (orderId: string, method?: string) =>
      api.send(
        'orderPaymentStart',
        { orderId, method, returnUrl: 'https://shop.example/thanks' },
        `order { ${ORDER} } payment { redirectUrl instructions }`,
      ),
  };
}

export async function customer(shop: Shop, subject: string = randomUUID(), server = 0) {
  const token = await shop.token('customer', subject);
  return buyerWith(shop, token, { server: server % shop.servers.length });
}

export function adminOf(shop: Shop) {
  const api = operations(shop.admin);
  return {
    ...api,
    /** Calls a mutation that must succeed. */
    async save(name: string, input: object, fields = '') {
      const payload = await api.send(name, input, fields);
      expect(payload.userErrors).toEqual([]);
      return payload;
    },
    async stock(id: string) {
      const query = `query($id: ID) {
        product(id: $id) { variants { stock { onHand reserved available } } } }`;
      return (await api.run(query, { id })).variants[0].stock;
    },
    async uses(search: string) {
      const query = 'query($search: String) { coupons(search: $search) { nodes { uses } } }';
      return (await api.run(query, { search })).nodes[0].uses;
    },
  };
}

/** Runs `work` for each index, a number at a time. */
export async function inParallel(count: number, atOnce: number, work: (at: number) => unknown) {
  const results = [];
  let next = 0;
  const lane = async () => {
    for (let at = next++; at < count; at = next++) results[at] = await work(at);
  };
  await Promise.all(Array.from({ length: atOnce }, lane));
  return results;
}

export function tally(outcomes: { outcome: string }[]) {
  const counts = {};
  for (const { outcome } of outcomes) counts[outcome] = (counts[outcome] ?? 0) + 1;
  return counts;
}
