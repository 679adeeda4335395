import type { ShopOptions } from '../support/shop.js';
import { carts, openSale, type Sale } from './orders/sale.js';
import { againstBudget, figure } from './rows.js';
import type { BenchOptions, Row } from './run.js';

const TARGET = 10;
const P999_BUDGET_MS = 250;
const RATE = 'orders/s';
const SERVICES = { DATABASE_URL: 'PostgreSQL', REDIS_URL: 'Redis', AMQP_URL: 'RabbitMQ' };

async function withSale<Result>(options: ShopOptions, work: (sale: Sale) => Promise<Result>) {
  const sale = await openSale(options);
  try {
    const result = await work(sale);
    await sale.verify();
    return result;
  } finally {
    await sale.close();
  }
}

async function roundTripRows(sale: Sale, what: string, cart): Promise<Row[]> {
  return Object.entries(await sale.roundTrips(cart, 1)).map(([variable, each]) =>
    figure(`${what}: round trips to ${SERVICES[variable]}`, 'each order', each),
  );
}

export async function run({ seconds = 10 }: BenchOptions): Promise<Row[]> {
  const briefly = seconds / 2;
  const baseline = await withSale(
    { mode: 'single', env: { ORDER_BATCH_SIZE: '1' } },
    async (sale) => ({
      ...(await sale.measure(carts.hot, seconds)),
      rows: await roundTripRows(sale, 'batch size of one', carts.hot),
    }),
  );

  const single = await withSale({ mode: 'single' }, async (sale) => {
    const hot = await sale.measure(carts.hot, seconds);
    const mixed = await sale.measure(carts.mixed, briefly);
    return [
      {
        ...figure('durable orders, one hot variant', RATE, hot.perSecond),
        peer: baseline.perSecond,
        peerName: 'batch size of one',
        ratio: hot.perSecond / baseline.perSecond,
        target: TARGET,
      },
      againstBudget('one hot variant, p99.9', 'ms', hot.p999Ms, P999_BUDGET_MS),
      figure('mixed carts of 1 to 5 lines', RATE, mixed.perSecond),
      ...(await roundTripRows(sale, 'one hot variant', carts.hot)),
    ];
  });

  const embedded = await withSale({ mode: 'embedded' }, async (sale) =>
    figure('embedded, one hot variant', RATE, (await sale.measure(carts.hot, briefly)).perSecond),
  );

  const direct = await withSale({ mode: 'cluster' }, async (sale) => [
    figure('cluster, direct intake', RATE, (await sale.measure(carts.hot, briefly)).perSecond),
    figure('sold-out storm', 'refusals/s', (await sale.measure(carts.soldOut, briefly)).perSecond),
    ...(await roundTripRows(sale, 'sold-out storm', carts.soldOut)),
  ]);

  const queue = await withSale(
    { mode: 'cluster', env: { ORDER_INTAKE: 'queue' } },
    async (sale) => {
      const { count, perSecond, startedAt } = await sale.measure(carts.hot, briefly);
      const storedAt = await sale.stored();
      return [
        figure('queue intake, accepted', RATE, perSecond),
        figure('queue intake, allocated', RATE, (count * 1000) / (storedAt - startedAt)),
        ...(await roundTripRows(sale, 'queue intake', carts.hot)),
      ];
    },
  );

  return [...single, ...baseline.rows, embedded, ...direct, ...queue];
}
