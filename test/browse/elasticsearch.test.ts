import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { readConfig, readSettings } from '#platform/config';
import { createElasticEngine } from '#subgraphs/catalog-facet/elasticsearch/engine';
import { parseSearch } from '#subgraphs/catalog-facet/search/search-query';
import { freePort } from '../../scripts/services/index.js';
import { addresses, createBackend } from '../support/backend.js';
import { available } from '../support/modes.js';

const EVERYTHING = { sectionIds: null, search: null, selections: [], inStock: false };

const engineFor = (env) =>
  createElasticEngine({
    config: readConfig('.', env),
    settings: (shape) => readSettings(shape, env),
  });

function fed(
  ordinal: number,
  attributes: Record<string, string | number> = {},
  id = `p${ordinal}`,
  description = '',
) {
  const values = Object.entries(attributes).map(([attributeId, value]) => {
    return { attributeId, folded: String(value), number: typeof value === 'number' ? value : null };
  });
  const variants = [{ id, ordinal, price: 1, attributes: [] }];
  const text = { name: id, description, labels: [], codes: [] };
  return {
    product: { id, ordinal, name: id, sectionIds: [], attributes: values, variants, text },
    ruleKeys: [[]],
    inStock: [true],
  };
}

const fedMany = (length: number) => Array.from({ length }, (_, ordinal) => fed(ordinal));

describe.runIf(available.elasticsearch)('the Elasticsearch engine', { timeout: 120_000 }, () => {
  let backend: Awaited<ReturnType<typeof createBackend>>;
  let engine: ReturnType<typeof engineFor>;
  beforeAll(async () => {
    backend = await createBackend({ mode: 'embedded', elasticsearch: true });
    engine = engineFor({ ...backend.env, ELASTICSEARCH_SHARDS: '2' });
  });
  afterAll(async () => {
    await engine.close();
    await backend.remove();
  });

  async function rebuild(products) {
    const feed = await engine.startOver();
    await feed.write(products, []);
    await feed.publish();
  }
  const total = () => engine.match(EVERYTHING).total();
  const request = (path: string, init?: RequestInit) =>
    fetch(`${addresses.opensearch}/${backend.env.NAMESPACE}${path}`, init);
  const indices = async () => Object.keys(await (await request('*/_alias')).json());

  test('with no index, says what to do and creates none by writing', async () => {
    expect(await engine.productCount()).toBeNull();
    expect(await engine.diagnose()).toMatchObject([
      { ok: false, message: expect.stringContaining('storegraph reindex') },
    ]);
    await expect(engine.feed.write([fed(1)], [])).rejects.toThrow(/alias/);
    expect(await indices()).toEqual([]);
  });

  test('shows writes only once they are published', async () => {
    await rebuild(fedMany(3));
    await engine.feed.write([fed(3), fed(4)], [0, 99]);
    expect(await total()).toBe(3);
    await engine.feed.publish();
    expect(await total()).toBe(4);
    expect(await engine.productCount()).toBe(4);
    expect(await engine.diagnose()).toMatchObject([{ ok: true }]);
  });

  test('answers from the old index or the new one throughout a rebuild, and keeps only one', async () => {
    await rebuild(fedMany(10));
    const abandoned = await engine.startOver();
    await abandoned.write(fedMany(5), []);
    const totals = new Set();
    let rebuilding = true;
    const reading = Array.from({ length: 4 }, async () => {
      while (rebuilding) totals.add(await total());
      totals.add(await total());
    });
    await rebuild(fedMany(500));
    rebuilding = false;
    await Promise.all(reading);
    expect(totals).toEqual(new Set([10, 500]));
    await expect(abandoned.write(fedMany(1), [])).rejects.toThrow();
    expect(await indices()).toHaveLength(1);
  });

  test('keeps apart attributes whose names are patterns or prefixes of each other', async () => {
    const names = ['a', 'ab', 'a"', 'a.*', '(a|b)', 'a\\d', '<1-5>', '@#~&', 'цвет', '💡'];
    await rebuild([fed(1, Object.fromEntries(names.map((name, place) => [name, place - 3.5])))]);
    const matches = engine.match(EVERYTHING);
    const answers = names.map((attribute) =>
      Promise.all([
        matches.valueCounts({ kind: 'attribute', filterId: attribute, attribute }),
        matches.bounds({ kind: 'range', filterId: attribute, attribute }),
      ]),
    );
    expect(await Promise.all(answers)).toEqual(
      names.map((_, place) => [
        { keys: [String(place - 3.5)], counts: [1] },
        { min: place - 3.5, max: place - 3.5 },
      ]),
    );
  });

  test('takes thousands of attributes, a huge value and a facet of 20,000 values', async () => {
    const many = Object.fromEntries(
      Array.from({ length: 3000 }, (_, number) => [`a${number}`, number]),
    );
    const parts = Array.from({ length: 20_000 }, (_, number) => ({
      folded: `part${number}`,
      number: null,
    }));
    const wide = fed(2);
    wide.product.attributes = parts.map((value) => ({ attributeId: 'part', ...value }));
    await rebuild([fed(1, { ...many, essay: 'я'.repeat(40_000) }), wide]);
    const { keys } = await engine
      .match(EVERYTHING)
      .valueCounts({ kind: 'attribute', filterId: 'f', attribute: 'part' });
    expect(keys).toHaveLength(20_000);
    expect(await total()).toBe(2);
  });

  test('takes the most selections and search words that a listing may have', async () => {
    const names = Array.from({ length: 100 }, (_, number) => `a${number}`);
    const all = Object.fromEntries(names.map((name) => [name, 'yes']));
    await rebuild([fed(1, all, 'lantern'), fed(2, { ...all, a7: 'no' }, 'lantern 2')]);
    const sources = names.map((attribute) => ({
      kind: 'attribute',
      filterId: attribute,
      attribute,
    }));
    const matches = engine.match({
      ...EVERYTHING,
      selections: sources.map((source) => ({ source, keys: ['yes'] })),
      search: parseSearch('lantren lant '.repeat(16), new Map()),
    });
    const [found, ...counts] = await Promise.all([
      matches.total(),
      ...sources.map((source) => matches.valueCounts(source)),
    ]);
    expect(found).toBe(1);
    expect(counts[6]).toEqual({ keys: ['yes'], counts: [1] });
    expect(counts[7]).toEqual({ keys: ['no', 'yes'], counts: [1, 1] });
  });

  test('ranks whole words in the name first, then other words in it, then the details', async () => {
    const texts = [
      ['shade', 'lamp'],
      ['lampshade', ''],
      ['tall floor lamp', ''],
      ['lamp', ''],
    ];
    const products = texts.map(([name, details], ordinal) => fed(ordinal, {}, name, details));
    await rebuild(products);
    const hits = await engine
      .match({ ...EVERYTHING, search: parseSearch('lamp', new Map()) })
      .page({ sort: 'RELEVANCE', size: 9, after: null, without: [] });
    expect(hits.map((hit) => hit.productId)).toEqual(texts.map(([name]) => name).reverse());
  });

  test('breaks ties between ids as JavaScript orders them', async () => {
    const ids = ['z', '\uff5a', '💡', '\ue000', 'Z'];
    await rebuild(ids.map((id, ordinal) => fed(ordinal, {}, id)));
    const seen = [];
    for (const _ of ids) {
      const after = seen.at(-1)?.position ?? null;
      seen.push(
        ...(await engine
          .match(EVERYTHING)
          .page({ sort: 'PRICE_DESC', size: 1, after, without: [] })),
      );
    }
    expect(seen.map((hit) => hit.productId)).toEqual(ids.toSorted());
  });

  test('reports an index that refuses writes', async () => {
    await rebuild(fedMany(1));
    await request('.products/_block/write', { method: 'PUT' });
    expect(await engine.diagnose()).toMatchObject([
      { ok: false, message: expect.stringContaining('refuses writes') },
    ]);
  });

  test('reports a server that is down, without its password', async () => {
    const down = engineFor({
      ELASTICSEARCH_URL: `http://shop:hunter2@127.0.0.1:${await freePort()}`,
    });
    const [finding] = await down.diagnose();
    await down.close();
    expect(finding).toMatchObject({
      ok: false,
      message: expect.stringContaining('ELASTICSEARCH_URL'),
    });
    expect(finding.message).not.toContain('hunter2');
  });
});
