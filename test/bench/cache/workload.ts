import { Random } from '#cli/demo/random';
import { faults, json, startSupplier, wooProduct } from '../../cache/supplier.js';

const TEXTS = 3000;
const ITEMS_PER_REPLY = 10;

/** Search texts whose popularity falls as 1/rank. */
export function zipfTexts(count: number): string[] {
  const random = new Random(7, 0);
  let sum = 0;
  const reach = Array.from({ length: TEXTS }, (_, rank) => {
    sum += 1 / (rank + 1);
    return sum;
  });
  return Array.from({ length: count }, () => {
    const drawn = random.next() * sum;
    return `lamp ${reach.findIndex((upTo) => drawn < upTo)}`;
  });
}

export const products = (response, { query }) =>
  json(Array.from({ length: ITEMS_PER_REPLY }, (_, at) => wooProduct(`${query.search} no. ${at}`)))(
    response,
  );

/**
 * One slow source, one that fails a fifth of its calls, and one that hangs for the third quarter
 * of the run.
 */
export async function startUnreliableSuppliers(runMs: number) {
  const random = new Random(7, 1);
  const started = performance.now();
  const after = (min, max) => (response, request) =>
    setTimeout(products, random.between(min, max), response, request);
  const inOutage = () => Math.floor(((performance.now() - started) / runMs) * 4) === 2;
  const suppliers = await Promise.all([
    startSupplier(after(200, 600)),
    startSupplier((...call) => (random.chance(0.2) ? faults.broken : after(20, 80))(...call)),
    startSupplier((...call) => (inOutage() ? faults.hang : after(20, 80))(...call)),
  ]);
  return {
    urls: suppliers.map((supplier) => supplier.url),
    calls: () => suppliers.reduce((sum, supplier) => sum + supplier.requests.length, 0),
    stop: () => suppliers.map((supplier) => supplier.stop()),
  };
}
