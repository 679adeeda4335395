import { timed } from '../case.js';
import {
  ADMIN,
  type Call,
  callOn,
  ERRORS,
  operations,
  SHOP,
  STOREFRONT,
  withId,
  withInput,
} from '../operation.js';
import {
  checkout,
  DETAILS,
  LINES,
  MANY_ORDERS,
  manyOrders,
  ORDER,
  orderInput,
  paid,
  placed,
  SALE_VARIANT,
} from '../ordering.js';
import { PAGE_INFO, send, whileBrowsing } from '../requests.js';

const CART = 'quantity subtotal { amount } lines { name total { amount } variant { image } }';
const CART_ADD = `mutation { cartLineAdd(variantId: "p1-1") { cart { ${CART} } ${ERRORS} } }`;
const GUEST = `mutation { guestSessionCreate { token ${ERRORS} } }`;
const addToCart = ({ ask }: Call) => ask(CART_ADD);

/** A step that takes an order, made by `make`, to `state`. */
const step = (field: string, make, input: object, state: string) => ({
  query: withInput(field, `order { ${ORDER} }`),
  given: async (call) => ({ input: { orderId: await make(call), ...input } }),
  check: ({ order }) => order.state === state,
});

async function shipped(call: Call) {
  const orderId = await paid(call);
  await call.admin(withInput('orderShip'), { input: { orderId } });
  return orderId;
}

const list = (shape: string, listed: string, length: number) => ({
  shape: `${shape} of ${MANY_ORDERS}`,
  query: `{ orders(${listed}) { nodes { ${ORDER} } ${PAGE_INFO} } }`,
  given: manyOrders,
  check: ({ nodes }) => nodes.length === length,
});

const sale = {
  name: `a sale of ${MANY_ORDERS} orders for one variant`,
  once: true,
  async time(turn) {
    const call = callOn('storefront', turn);
    await checkout(call);
    return whileBrowsing(turn, async () => ({ '': (await timed(() => manyOrders(call)))[0] }));
  },
};

const buying = operations({ on: SHOP }, [
  { query: GUEST, check: ({ token }) => token },
  { query: CART_ADD, given: checkout },
  {
    query: `mutation ($quantity: Int!) {
      cartLineSet(variantId: "p2-1", quantity: $quantity) { cart { ${CART} } ${ERRORS} } }`,
    given: ({ turn }) => ({ quantity: turn + 1 }),
  },
  { query: `{ cart { ${CART} } }`, given: addToCart, check: ({ quantity }) => quantity > 0 },
  {
    query: `mutation ($token: String!) { cartMerge(guestToken: $token) { cart { ${CART} } ${ERRORS} } }`,
    async given(call) {
      const { token } = await send(call, 'storefront', GUEST, {}, { token: null });
      await send(call, 'storefront', CART_ADD, {}, { token });
      return { token };
    },
  },
  {
    query: `mutation { cartClear { cart { ${CART} } ${ERRORS} } }`,
    given: addToCart,
    check: ({ cart }) => cart.quantity === 0,
  },
  {
    query: `query ($lines: [OrderLineInput!]!) {
      orderQuote(input: { lines: $lines, couponCode: "HELLO10", country: "NZ" }) {
        quote { total { amount } discount { amount } shippingOptions { name } } ${ERRORS} } }`,
    given: (call) => checkout(call).then(() => ({ lines: LINES })),
    check: ({ quote }) => quote.discount.amount > 0,
  },
  { query: '{ paymentMethods { kind name instructions } }', given: checkout },
  {
    query: withInput('orderPlace', `order { ${ORDER} }`),
    given: (call) => orderInput(call),
    check: ({ order }) => order.state === 'AWAITING_PAYMENT',
  },
  {
    on: STOREFRONT,
    shape: 'refused for stock',
    query: withInput('orderPlace'),
    given: (call) => orderInput(call, [{ variantId: 'p9-1', quantity: 500 }]),
    refusal: 'OUT_OF_STOCK',
  },
  step('orderDetailsSet', placed, DETAILS, 'AWAITING_PAYMENT'),
  {
    shape: 'Stripe',
    ...step(
      'orderPaymentStart',
      placed,
      { method: 'STRIPE', returnUrl: 'https://shop.example/thanks' },
      'PAYING',
    ),
  },
  {
    query: withId('orderCancel', `order { ${ORDER} }`),
    given: async (call) => ({ id: await placed(call) }),
    check: ({ order }) => order.state === 'CANCELLED',
  },
  {
    query: `query ($id: ID!) { order(id: $id) { ${ORDER} } }`,
    given: async (call) => ({ id: await placed(call) }),
  },
  {
    query: `{ myOrders { nodes { ${ORDER} } ${PAGE_INFO} } }`,
    given: (call) => placed(call).then(() => ({})),
  },
]);

const fulfilling = operations({ on: ADMIN }, [
  step('orderPaymentRecord', placed, { reference: 'Statement 12' }, 'AWAITING_SHIPMENT'),
  step('orderShip', paid, { carrier: 'Post', trackingCode: 'RR123' }, 'SHIPPED'),
  step('orderRefund', paid, { restock: true }, 'REFUNDED'),
  {
    query: withId('orderComplete', `order { ${ORDER} }`),
    given: async (call) => ({ id: await shipped(call) }),
    check: ({ order }) => order.state === 'COMPLETED',
  },
  list('the newest 100', 'first: 100', 100),
  list('in one state', 'state: AWAITING_PAYMENT', 20),
  list('by an email', `search: "${DETAILS.contact.email}"`, 20),
  list('no match', 'search: "nobody@example.com"', 0),
  {
    query: `{ orderActivity(minutes: 600, variantId: "${SALE_VARIANT}") {
      at orders units revenue { amount } available } }`,
    given: manyOrders,
    check: (points) => points.reduce((sum, { units }) => sum + units, 0) === MANY_ORDERS,
  },
  {
    query: `{ stockLedger(variantId: "${SALE_VARIANT}") {
      nodes { at reason reservedChange available orderIds } ${PAGE_INFO} } }`,
    given: manyOrders,
  },
]);

export const orders = [sale, ...buying, ...fulfilling];
