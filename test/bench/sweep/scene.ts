import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { json, startSupplier, status, wooProduct } from '../../cache/supplier.js';
import { localStripe } from '../../order/local-stripe.js';
import type { Mode } from '../../support/backend.js';
import { startShop } from '../../support/shop.js';
import { NO_ANSWER_CACHE } from '../listing-shop.js';
import { writeCatalog } from './catalog.js';

export const SUPPLIED_ITEMS = 50;

const supplierAnswer = (response, { query: { search = 'feed' } }) =>
  json(Array.from({ length: SUPPLIED_ITEMS }, (_, id) => wooProduct(`${search} ${id}`, { id })))(
    response,
  );

function isRunning({ pid }): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

/** An empty shop and its catalog file. Suppliers, Stripe and a webhook's receiver are simulated. */
export async function openScene(mode: Mode, products: number) {
  const folder = await mkdtemp(join(tmpdir(), 'storegraph-sweep-'));
  const file = (name: string) => join(folder, name);
  const [stripe, receiver, north, south] = await Promise.all([
    localStripe(),
    ...[status(200), supplierAnswer, supplierAnswer].map(startSupplier),
  ]);
  const sources = Object.entries({ north, south }).map(([name, { url }]) => {
    return { name, url, preset: 'woocommerce' };
  });
  await writeFile(file('sources.json'), JSON.stringify({ sources }));
  const env = {
    ...NO_ANSWER_CACHE,
    ...stripe.env,
    SOURCES_FILE: file('sources.json'),
    WEBHOOK_ALLOW_PRIVATE_ADDRESSES: 'true',
    GUEST_SESSIONS_PER_HOUR: '100000',
    // Orders that expired would be background work under later cases.
    ORDER_HOLD_SECONDS: '86400',
  };
  const catalog = await writeCatalog(file('catalog.jsonl'), products);
  const shop = await startShop({ mode, servers: 1, workers: 1, env });
  const made = new Map();
  return {
    ...{ mode, products, shop, file, stripe, receiver, ...catalog },
    tokens: {
      storefront: await shop.token('customer'),
      admin: await shop.token('admin'),
      partner: await shop.token('partner'),
    },
    /** Runs `make` the first time that a case asks, so that any case can run alone. */
    shared(make, ...given) {
      if (!made.has(make)) made.set(make, make(...given));
      return made.get(make);
    },
    /** Restarts a process that died, so that one crash does not fail every later case. */
    async revive() {
      for (const dead of [...shop.servers, ...shop.workers].filter((one) => !isRunning(one))) {
        console.log(`Restarting a process that ended with: ${dead.output.stderr.slice(-1000)}`);
        await dead.start().catch((error) => console.log(error.message));
      }
    },
    async close() {
      await shop.stop();
      stripe.close();
      for (const server of [receiver, north, south]) server.stop();
      await rm(folder, { recursive: true, force: true });
    },
  };
}

export type Scene = Awaited<ReturnType<typeof openScene>>;
