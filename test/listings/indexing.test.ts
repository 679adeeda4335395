import { afterAll, beforeAll, expect, test } from 'vitest';
import { applyMigrations } from '#platform/database/migrations';
import { SYSTEM } from '#platform/identity/actor';
import { missed } from '#platform/signals';
import { filterIndexed } from '#schema/events/catalog';
import { settingsChanged } from '#schema/events/filter-settings';
import { salePricesChanged, stockChanged } from '#schema/events/order';
import { CHUNK_PRODUCTS } from '#subgraphs/catalog-facet/facets/chunk';
import { importCatalog } from '#subgraphs/catalog-facet/import/pipeline/import-catalog';
import { createCatalogFacet } from '#subgraphs/catalog-facet/index';
import { checkboxesChanged, rangesChanged } from '#subgraphs/catalog-facet/indexing/jobs';
import { eventually } from '../support/eventually.js';
import { describeModes } from '../support/modes.js';
import { openTestPlatform } from '../support/platform.js';

const COUNT = CHUNK_PRODUCTS + 10;
const LAST = `p${COUNT - 1}`;

const product = (number, color = 'white', price = '100') => ({
  id: `p${number}`,
  name: 'Lamp',
  variants: [{ id: `v${number}`, price, attributes: { color } }],
});

describeModes('indexing', (mode) => {
  let platform;
  let subgraph;
  let peer;
  const reports = [];
  /** Jobs are held here while it is an array. */
  let heldJobs = null;

  const sql = async (text) => (await platform.db.$client.query(text)).rows;
  const send = async (topic, payload) => {
    await platform.events.publish(platform.db, topic, payload);
    await platform.events.settled();
  };
  const save = (...products) =>
    importCatalog(subgraph.services.catalog, SYSTEM, [
      products.map((one, line) => ({ kind: 'product', line, product: one })),
    ]);
  const saveRule = (version, rule) => {
    const values = [{ id: 'ours', slug: 'ours', label: 'Ours', rule }];
    const state = rule && {
      slug: 'picks',
      name: 'Picks',
      kind: 'CHECKBOX',
      attribute: null,
      values,
    };
    return send(settingsChanged, { filters: [{ id: 'picks', version, state }], bindings: [] });
  };
  const listing = (args, from = subgraph) => from.services.listings.browse(args);
  const picks = async (from = subgraph, more = {}) => {
    const { hits } = await (
      await listing({ filters: [{ filter: 'picks', values: ['ours'] }], ...more }, from)
    ).page();
    return hits.map(({ productId }) => productId);
  };

  async function partsWrittenBy(change) {
    const [{ version }] = await sql('select version from catalog_facet.index_state');
    await change();
    const parts = await sql(
      `select chunk, name, version from catalog_facet.index_parts where version > ${version} order by 1, 2`,
    );
    expect(new Set(parts.map((part) => part.version)).size, 'versions').toBeLessThanOrEqual(1);
    return parts.map(({ chunk, name }) => `${chunk} ${name}`);
  }

  beforeAll(async () => {
    platform = await openTestPlatform(mode);
    // No other subgraph runs here, so what is meant for one is not sent.
    const { publish } = platform.events;
    platform.events.publish = async (tx, topic, payload) => {
      if (topic === filterIndexed) reports.push(payload);
      if (heldJobs && [checkboxesChanged, rangesChanged].includes(topic)) heldJobs.push(payload);
      else if (topic.consumers.includes('catalog-facet')) await publish(tx, topic, payload);
    };
    subgraph = createCatalogFacet(platform);
    await applyMigrations(platform.db, [subgraph]);
    await subgraph.start({ server: true, worker: true });
    await platform.events.start(true);
    await save(...Array.from({ length: COUNT }, (_, number) => product(number)));
    await saveRule(1, 'color = "red" or price < 50');
  });

  afterAll(async () => {
    await platform?.events.stop();
    await peer?.stop();
    await subgraph?.stop();
    await platform?.close();
  });

  test('a product edit evaluates that product alone, and writes only what it changed', async () => {
    // Were its neighbour read again, this change behind the catalog's back would show.
    await sql(
      `update catalog_facet.products set document = replace(document, 'white', 'red') where id = 'p1'`,
    );
    expect(await partsWrittenBy(() => save(product(0, 'white', '40')))).toEqual([
      '0 prices',
      '0 sets:picks',
      '0 versions',
    ]);
    expect(await picks()).toEqual(['p0']);
    await sql(
      `update catalog_facet.products set document = replace(document, 'red', 'white') where id = 'p1'`,
    );
  });

  test('an edit is published whole, even by the late job of an earlier one', async () => {
    heldJobs = [];
    await save(product(0));
    await save(product(0, 'red'), product(COUNT - 1, 'red'));
    const [earlier, later] = heldJobs;
    heldJobs = null;
    expect(await partsWrittenBy(() => send(rangesChanged, earlier))).toContain('1 sets:picks');
    expect(await picks()).toEqual(['p0', LAST]);
    expect(await partsWrittenBy(() => send(checkboxesChanged, later))).toEqual([]);
  });

  test('a rule edit writes its own sets, and an older version of it is ignored', async () => {
    expect(await partsWrittenBy(() => saveRule(3, 'color = "red" or price < 60'))).toEqual([
      '-1 settings',
      '0 sets:picks',
      '1 sets:picks',
    ]);
    expect(await partsWrittenBy(() => saveRule(2, null))).toEqual([]);
    expect(reports.at(-1)).toEqual({ filterId: 'picks', version: 3, failure: null });
  });

  test('a rule that cannot be read fails with the reason, and the last one stays in force', async () => {
    await saveRule(4, 'color =');
    expect(reports.at(-1)).toMatchObject({
      version: 4,
      failure: expect.stringContaining('Line 1, column 8'),
    });
    expect(await picks()).toEqual(['p0', LAST]);
    await saveRule(5, 'color = "red" or price < 60');
  });

  test('stock and sale prices follow their newest events', async () => {
    const stock = (version, inStock) =>
      send(stockChanged, { variants: [{ id: 'v0', version, state: { inStock } }] });
    const sale = (version, state) =>
      send(salePricesChanged, { variants: [{ id: 'v7', version, state }] });
    expect(await partsWrittenBy(() => stock(2, false))).toEqual(['0 soldOut']);
    await stock(1, true);
    await sale(1, { price: '59.99' });
    expect(await picks(subgraph, { inStock: true })).toEqual(['p7', LAST]);
    await sale(2, null);
    await sale(1, { price: '59.99' });
    expect(await picks(subgraph, { inStock: true })).toEqual([LAST]);
  });

  test('a cursor keeps its place when products before it leave', async () => {
    const { endCursor } = await (await listing({ sort: 'PRICE_ASC', first: 3 })).page();
    await save(product(1, 'white', '200'), product(10, 'white', '200'));
    const { hits } = await (
      await listing({ sort: 'PRICE_ASC', first: 1, after: endCursor })
    ).page();
    expect(hits[0].productId).toBe('p100');
  });

  test('a diagnosis finds a lost job, and rebuilding mends it', async () => {
    const diagnosis = async () => (await subgraph.services.listings.diagnose())[0];
    expect(await diagnosis()).toMatchObject({ ok: true });
    heldJobs = [];
    await save(product(2, 'red'));
    heldJobs = null;
    expect(await diagnosis()).toMatchObject({
      ok: false,
      message: expect.stringMatching(/^1 product.*storegraph reindex/),
    });
    await subgraph.rebuild();
    expect(await diagnosis()).toMatchObject({ ok: true });
    expect(await picks()).toEqual(['p0', 'p2', LAST]);
  });

  test.runIf(mode === 'cluster')(
    'Redis is filled again once emptied, and a stale copy is never used',
    async () => {
      const { redis } = platform;
      const stored = async () => (await redis.keys(platform.redisKey('index', '*'))).sort();
      const setsKey = platform.redisKey('index', '0:sets:picks');
      const keys = await eventually(async () => {
        expect(await stored()).toContain(platform.redisKey('index', 'filled'));
        return stored();
      });
      const stale = await redis.getBuffer(setsKey);
      await redis.del(keys);
      await eventually(async () => expect(await stored()).toEqual(keys));

      await saveRule(6, 'price > 150');
      await redis.set(setsKey, stale);
      const peerPlatform = await platform.openPeer();
      peer = createCatalogFacet(peerPlatform);
      await peer.start({ server: true, worker: false });
      expect(await picks(peer)).toEqual(['p1', 'p10']);

      platform.signals.forwardTo(() => {});
      await saveRule(7, 'color = "red"');
      peerPlatform.signals.sendHere(missed, null);
      await eventually(async () => expect(await picks(peer)).toEqual(['p0', 'p2', LAST]));
    },
  );
});
