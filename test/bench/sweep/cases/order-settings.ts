import { randomUUID } from 'node:crypto';
import { ADMIN, type Call, ERRORS, operations, times, withId, withInput } from '../operation.js';
import { checkout, saleOf } from '../ordering.js';

const SALE_ITEMS = 1000;
const STOCK = 'stock { onHand reserved available }';
const SALE = 'id name status itemCount items { name price { amount } variant { sku } }';

/** The save and the delete of a setting that has an id. `save` names the mutation that makes one. */
function setting(kind: string, make: (call: Call) => object, save = `${kind}Save`) {
  const query = withInput(save, `saved: ${kind} { id }`);
  const given = (call: Call) => ({ input: make(call) });
  const made = async (call: Call) => (await call.ask(query, given(call))).saved;
  const remove = withId(`${kind}Delete`);
  const undo = ({ ask }: Call, { saved }) => ask(remove, saved);
  return {
    made,
    cases: [
      { query, given, undo },
      { query: remove, given: made },
    ],
  };
}

const webhook = setting('webhook', ({ receiver }) => ({ url: receiver.url }), 'webhookCreate');
const sale = setting('sale', () => saleOf(times(SALE_ITEMS, (at) => `p${1001 + at}-1`)));
const shipping = setting('shippingMethod', () => ({
  name: 'Courier',
  rates: [{ price: '24' }, { countries: ['NZ', 'AU'], minTotal: '200', price: '0' }],
}));
const tax = setting('taxRate', () => ({ country: 'DE', percent: '19', included: true }));
const coupon = () => ({ code: randomUUID().slice(0, 8), percentOff: '5', maxUses: 100 });
const oneWebhook = (call: Call) => call.shared(webhook.made, call);

export const orderSettings = operations({ on: ADMIN }, [
  {
    query: withInput('stockSet', STOCK),
    given: ({ turn }) => ({ input: { variantId: 'p20-1', onHand: 100 + turn } }),
    check: ({ stock }, { turn }) => stock.onHand === 100 + turn,
  },
  {
    query: withInput('stockAdjust', STOCK),
    given: () => ({ input: { variantId: 'p21-1', change: 5, note: 'Delivery' } }),
  },
  {
    query: withInput('paymentMethodSave', 'paymentMethod { name }'),
    given: ({ turn }) => ({ input: { kind: 'ON_DELIVERY', enabled: true, name: `Cash ${turn}` } }),
  },
  { query: withInput('couponSave', 'coupon { code }'), given: () => ({ input: coupon() }) },
  {
    query: `mutation ($code: String!) { couponDelete(code: $code) { ${ERRORS} } }`,
    given: async ({ ask }) =>
      (await ask(withInput('couponSave', 'coupon { code }'), { input: coupon() })).coupon,
  },
  { query: '{ coupons { nodes { code percentOff uses maxUses } } }', given: checkout },
  ...sale.cases.map((one) => ({ ...one, shape: `${SALE_ITEMS} variants`, settles: true })),
  { query: `{ sales { nodes { ${SALE} } } }`, given: checkout },
  { query: `query ($saleId: ID!) { sale(id: $saleId) { ${SALE} } }`, given: checkout },
  ...shipping.cases,
  { query: '{ shippingMethods { name rates { countries price { amount } } } }', given: checkout },
  ...tax.cases,
  { query: '{ taxRates { country percent included } }', given: checkout },
  ...webhook.cases,
  { query: '{ webhooks { id url events waiting failed lastError } }', given: oneWebhook },
  {
    shape: 'nothing failed',
    query: withId('webhookReplay', 'replayed'),
    given: oneWebhook,
    check: ({ replayed }) => replayed === 0,
  },
]);
