import type { NativeProduct } from '#subgraphs/catalog-facet/import/native-product';
import { DEMO_SETTINGS_FILE } from './settings.js';

const SALE_DAYS = 30;
const SALE_PRODUCTS = 12;
const ERRORS = '{ userErrors { message } }';

/** Everything besides products that the demo needs for browsing and for checkout. */
export const SETUP_MUTATION = `mutation ($filters: String!, $sale: SaleSaveInput!) {
  filterSettingsApply(file: $filters) ${ERRORS}
  synonymGroupSave(phrases: ["sofa", "couch", "settee"]) ${ERRORS}
  transfer: paymentMethodSave(input: {
    kind: TRANSFER, enabled: true, instructions: "This is a demo shop, so send no money."
  }) ${ERRORS}
  onDelivery: paymentMethodSave(input: { kind: ON_DELIVERY, enabled: true }) ${ERRORS}
  standard: shippingMethodSave(input: {
    id: "standard", name: "Standard delivery", rates: [{ price: 9 }, { minTotal: 200, price: 0 }]
  }) ${ERRORS}
  express: shippingMethodSave(input: {
    id: "express", name: "Next-day delivery", rates: [{ price: 24 }]
  }) ${ERRORS}
  couponSave(input: { code: "HELLO10", percentOff: 10 }) ${ERRORS}
  saleSave(input: $sale) ${ERRORS}
}`;

export function setupVariables(products: NativeProduct[], now: Date): Record<string, unknown> {
  const items = products
    .filter(({ sections }) => sections?.some(([root]) => root === 'Sale'))
    .slice(-SALE_PRODUCTS)
    .flatMap(({ variants }) => variants ?? [])
    .map(({ id, price }) => ({ variantId: id, price: Math.floor(Number(price) * 0.8) }));
  const endsAt = new Date(now.getTime() + SALE_DAYS * 24 * 3_600_000);
  return {
    filters: DEMO_SETTINGS_FILE,
    sale: {
      name: 'Last of the line',
      startsAt: now.toISOString(),
      endsAt: endsAt.toISOString(),
      items,
    },
  };
}
