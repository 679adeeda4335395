import { randomUUID } from 'node:crypto';
import PQueue from 'p-queue';
import { type Call, times, withInput } from './operation.js';
import { send, settle } from './requests.js';

export const MANY_ORDERS = 3000;
const BUYERS = 300;
const BUYERS_AT_ONCE = 50;

export const STOCKED = ['p1-1', 'p2-1', 'p3-1'];
export const SALE_VARIANT = 'p4-1';
export const LINES = STOCKED.map((variantId) => ({ variantId, quantity: 2 }));
export const DETAILS = {
  contact: { email: 'ada@example.com' },
  address: { name: 'Ada', line1: '1 Main Street', city: 'Springfield', country: 'NZ' },
  shippingMethodId: 'standard',
};
export const ORDER = `id number state placedAt total { amount currency } contact { email }
  lines { name quantity total { amount } variant { image product { slug } } }
  payments { method status } timeline { kind at }`;

export const saleOf = (variantIds: string[]) => ({
  name: 'Flash sale',
  startsAt: new Date(Date.now() - 60_000).toISOString(),
  endsAt: new Date(Date.now() + 86_400_000).toISOString(),
  items: variantIds.map((variantId) => ({ variantId, price: '5' })),
});

async function makeCheckout(call: Call) {
  const save = (field, input, selection?) => call.admin(withInput(field, selection), { input });
  for (const variantId of [...STOCKED, SALE_VARIANT])
    await save('stockSet', { variantId, onHand: 1_000_000 });
  await save('paymentMethodSave', {
    kind: 'TRANSFER',
    enabled: true,
    instructions: 'Pay within a week.',
  });
  await save('shippingMethodSave', { id: 'standard', name: 'Standard', rates: [{ price: '9' }] });
  await save('taxRateSave', { country: 'NZ', percent: '15', included: true });
  await save('couponSave', { code: 'HELLO10', percentOff: '10' });
  const { sale } = await save('saleSave', saleOf([SALE_VARIANT]), 'sale { id }');
  await settle(call);
  return { saleId: sale.id };
}

/** Stock, rates, payment methods, a coupon and an open sale. */
export const checkout = (call: Call) => call.shared(makeCheckout, call);

export async function orderInput(call: Call, lines = LINES) {
  await checkout(call);
  return { input: { idempotencyKey: randomUUID(), lines, ...DETAILS } };
}

export async function placed(call: Call): Promise<string> {
  return (await call.ask(withInput('orderPlace', 'order { id }'), await orderInput(call))).order.id;
}

export async function paid(call: Call): Promise<string> {
  const orderId = await placed(call);
  await call.admin(withInput('orderPaymentRecord'), { input: { orderId } });
  return orderId;
}

/** Many buyers order the variant on sale at once. */
export async function rush(call: Call): Promise<void> {
  const tokens = await Promise.all(times(BUYERS, () => call.shop.token('customer', randomUUID())));
  const buy = (at) => async () => {
    const variables = await orderInput(call, [{ variantId: SALE_VARIANT, quantity: 1 }]);
    await send(call, 'storefront', withInput('orderPlace'), variables, {
      token: tokens[at % BUYERS],
    });
  };
  await new PQueue({ concurrency: BUYERS_AT_ONCE }).addAll(times(MANY_ORDERS, buy));
}

export const manyOrders = (call: Call) => call.shared(rush, call);
