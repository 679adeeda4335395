import assert from 'node:assert/strict';
import { eventually } from './eventually.js';
import type { Shop } from './shop.js';

const products = ['White', 'Ivory', 'Чёрный'].map((color, n) => ({
  id: `p${n}`,
  name: `Pendant ${n}`,
  sections: [['Lighting', 'Pendants']],
  attributes: { brand: n === 0 ? 'Aster' : 'Birk', width: 30 + 10 * n },
  variants: [{ id: `v${n}`, sku: `S${n}`, price: `${n + 1}9.90`, stock: 4, attributes: { color } }],
}));

const SETTINGS = String.raw`mutation {
  filterSave(input: { slug: "tone", name: "Tone", kind: CHECKBOX, values: [
    { slug: "pale", label: "Pale", rule: "color in (\"white\", \"ivory\")" }
  ] }) { userErrors { message } }
  sectionFiltersSet(section: "lighting", filters: ["tone", "price"]) { userErrors { message } }
  couponSave(input: { code: "TEN", percentOff: 10, maxUses: 5 }) { userErrors { message } }
}`;

const PURCHASE = `mutation {
  orderPlace(input: { idempotencyKey: "k", couponCode: "TEN", lines: [{ variantId: "v0", quantity: 3 }] }) {
    order { id } userErrors { message }
  }
  favouriteAdd(target: { productId: "p1" }) { userErrors { message } }
}`;

const STORED = `{
  browse(section: "lighting", sort: PRICE_DESC) {
    hits {
      product { id name sections { path } attributes { name values } }
      variant { id sku price { amount currency } available }
    }
    facets { filter { slug status } values { value { label } count } range { min max } }
  }
  orders { nodes { id state total { amount } discount { amount } lines { name quantity } } }
  coupons { nodes { code } }
  filterSettingsFile
}`;

async function send(url: string, token: string, query: string) {
  const response = await fetch(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', authorization: `Bearer ${token}` },
    body: JSON.stringify({ query }),
  });
  const { data, errors } = await response.json();
  assert.equal(errors, undefined);
  return data;
}

/** Stores a little in every subgraph. The order is paid, so that it never expires. */
export async function fillSampleShop(shop: Shop) {
  await shop.importProducts(products);
  const token = await shop.token('customer', 'ann');
  const settings = await shop.admin.data(SETTINGS);
  const purchase = await shop.storefront.data(PURCHASE, {}, { token });
  const payment = await shop.admin.data(
    'mutation ($id: ID!) { orderPaymentRecord(input: { orderId: $id }) { userErrors { message } } }',
    purchase.orderPlace.order,
  );
  const payloads = Object.values({ ...settings, ...purchase, ...payment });
  assert.deepEqual(
    payloads.flatMap(({ userErrors }) => userErrors),
    [],
  );
  await eventually(async () => {
    const { browse } = await shop.admin.data(STORED);
    assert.deepEqual(browse.facets[0].filter, { slug: 'tone', status: 'PROCESSED' });
  });
}

/** What `fillSampleShop` stored, as the server at `url` shows it to tokens that `shop` signs. */
export async function readSampleShop(url: string, shop: Pick<Shop, 'token'>) {
  const favourites = '{ favourites { nodes { product { id } } } }';
  return {
    ...(await send(`${url}/admin/graphql`, await shop.token('admin'), STORED)),
    ...(await send(`${url}/graphql`, await shop.token('customer', 'ann'), favourites)),
  };
}
