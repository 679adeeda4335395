import { once } from 'node:events';
import { connect, createServer, type Socket } from 'node:net';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { generateProducts } from '#cli/demo/products';
import { freePort } from '../../scripts/services/index.js';
import { addresses } from '../support/backend.js';
import { eventually } from '../support/eventually.js';
import { available } from '../support/modes.js';
import { type Shop, startShop } from '../support/shop.js';

const products = [...generateProducts({ count: 1500 })];
const narrowerThan = (width: number) =>
  products.filter(({ attributes }) => attributes.Width < width).length;

/** A way to the shared server that this test can cut. */
async function openLink(url: string) {
  const { hostname, port } = new URL(url);
  const sockets = new Set<Socket>();
  const server = createServer((near) => {
    const far = connect(Number(port), hostname);
    for (const socket of [near, far]) sockets.add(socket.on('error', () => {}));
    near.pipe(far).pipe(near);
  });
  const ownPort = await freePort();
  const link = {
    url: Object.assign(new URL(url), { host: `127.0.0.1:${ownPort}` }).href,
    open: () => once(server.listen(ownPort, '127.0.0.1'), 'listening'),
    cut() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
  await link.open();
  return link;
}

describe.runIf(available.elasticsearch)('a shop on Elasticsearch', () => {
  let shop: Shop;
  let link: Awaited<ReturnType<typeof openLink>>;
  beforeAll(async () => {
    link = await openLink(addresses.opensearch);
    const env = { ANSWER_CACHE_SECONDS: '0', ELASTICSEARCH_URL: link.url };
    shop = await startShop({ elasticsearch: true, env });
    await shop.importProducts(products);
    await setNarrow(50);
  });
  afterAll(async () => {
    await shop?.stop();
    link?.cut();
  });

  async function narrowTotal(): Promise<number> {
    const { browse } = await shop.storefront.data(
      '{ browse(filters: [{ filter: "fit", values: ["narrow"] }]) { totalCount } }',
    );
    return browse.totalCount;
  }

  async function setNarrow(width: number) {
    const values = [{ slug: 'narrow', label: 'Narrow', rule: `width < ${width}` }];
    await shop.admin.data(
      'mutation ($input: FilterSaveInput!) { filterSave(input: $input) { filter { id } } }',
      {
        input: { slug: 'fit', name: 'Fit', kind: 'CHECKBOX', values },
      },
    );
    await eventually(async () => expect(await narrowTotal()).toBe(narrowerThan(width)));
  }

  /** Every total that shoppers saw from before the change until after it. */
  async function totalsDuring(change: () => Promise<unknown>): Promise<Set<number>> {
    const totals = new Set([await narrowTotal()]);
    let changing = true;
    const shoppers = [1, 2].map(async () => {
      while (changing) totals.add(await narrowTotal());
    });
    await Promise.all([change().finally(() => (changing = false)), ...shoppers]);
    return totals.add(await narrowTotal());
  }

  const indices = async () =>
    Object.keys(
      await (await fetch(`${addresses.opensearch}/${shop.env.NAMESPACE}*/_alias`)).json(),
    );

  test('shows a changed rule all at once', async () => {
    expect(await totalsDuring(() => setNarrow(120))).toEqual(new Set([50, 120].map(narrowerThan)));
    expect(await totalsDuring(() => setNarrow(50))).toEqual(new Set([50, 120].map(narrowerThan)));
  });

  test('keeps answering while it is reindexed', async () => {
    const before = await indices();
    const reindex = async () => expect(await shop.cli(['reindex'])).toMatchObject({ code: 0 });
    expect(await totalsDuring(reindex)).toEqual(new Set([narrowerThan(50)]));
    expect(await indices()).toEqual([expect.not.stringContaining(before[0])]);
  });

  test('builds a lost index again', async () => {
    await fetch(`${addresses.opensearch}/${(await indices())[0]}`, { method: 'DELETE' });
    expect(await shop.cli(['doctor'])).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('FAIL  Elasticsearch'),
    });
    await shop.restart();
    await eventually(async () => expect(await narrowTotal()).toBe(narrowerThan(50)));
  });

  test('while it is down, fails listings alone and loses no edit', async () => {
    const { id } = products.find(({ attributes }) => attributes.Width < 50);
    link.cut();
    const { errors } = await shop.storefront('{ browse { totalCount } }');
    expect(errors).toMatchObject([{ extensions: { code: 'INTERNAL_SERVER_ERROR' } }]);
    expect(JSON.stringify(errors)).not.toContain('127.0.0.1');
    expect(await shop.storefront.data(`{ product(id: "${id}") { id } }`)).toEqual({
      product: { id },
    });

    const logged = () => shop.servers[0].output.stderr.split('catalog.index.').length;
    const before = logged();
    await shop.admin.data(`mutation { productDelete(id: "${id}") { deletedIds } }`);
    await eventually(() => expect(logged(), 'a failed job').toBeGreaterThan(before));
    await link.open();
    await eventually(async () => expect(await narrowTotal()).toBe(narrowerThan(50) - 1));
  });
});
