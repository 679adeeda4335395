import { afterAll, beforeAll, expect, test } from 'vitest';
import { attributesChanged, filterIndexed } from '#schema/events/catalog';
import { eventually } from '../support/eventually.js';
import { describeModes } from '../support/modes.js';
import { openSettings } from './subgraph.js';

const ruled = (slug, rule, more = {}) => ({
  slug,
  values: [{ slug: 'v', label: 'V', rule }],
  ...more,
});
const VALUES = `query ($keys: [_Any!]!) { _entities(representations: $keys) {
  ... on FilterValue { slug label swatch } } }`;
const keysOf = (...ids) => ({ keys: ids.map((id) => ({ __typename: 'FilterValue', id })) });

describeModes('filter settings', (mode) => {
  let shop: Awaited<ReturnType<typeof openSettings>>;
  beforeAll(async () => {
    shop = await openSettings(mode);
  });
  afterAll(() => shop?.close());
  const indexed = (filterId, version, failure = null) =>
    shop.send(filterIndexed, { filterId, version, failure });

  test('only news of the current version ends PROCESSING', async () => {
    const status = () => shop.run('{ filter(slug: "tone") { status failure } }');
    await shop.save(ruled('tone', 'color = "white"'));
    const { filter } = await shop.save(ruled('tone', 'color = "ivory"'));
    expect(filter).toEqual({ version: 2, status: 'PROCESSING' });
    await indexed('tone', 1);
    expect(await status()).toEqual({ status: 'PROCESSING', failure: null });
    await indexed('tone', 2, 'Too large.');
    expect(await status()).toEqual({ status: 'FAILED', failure: 'Too large.' });
    expect(await shop.subgraph.diagnose()).toMatchObject([{ ok: false, subject: 'Filter "tone"' }]);
    await shop.save(ruled('tone', 'color = "ivory"'));
    await indexed('tone', 3);
    await indexed('tone', 3, 'Late news of a try that failed.');
    expect(await status()).toEqual({ status: 'PROCESSED', failure: null });
  });

  test.each([
    [
      ruled('x', 'has width and\n colour = "a"'),
      'INVALID_RULE',
      'values.0.rule',
      /^Line 2, column 2: .*`Color`/,
    ],
    [ruled('x y', 'has width'), 'INVALID_INPUT', 'slug', /"x-y"/],
    [ruled('x', 'has width', { name: 'a\0' }), 'INVALID_INPUT', 'name', /not text/],
    [ruled('x', 'has width', { attribute: 'color' }), 'INVALID_INPUT', 'values', /either/],
    [ruled('x', 'has width', { group: 'none' }), 'NOT_FOUND', 'group', /no group/],
    [{ slug: 'x', attribute: 'widht' }, 'UNKNOWN_ATTRIBUTE', 'attribute', /`Width`/],
    [{ slug: 'x', kind: 'RANGE', attribute: 'color' }, 'INVALID_INPUT', 'attribute', /numbers/],
    [{ slug: 'x', attribute: 'price' }, 'INVALID_INPUT', 'attribute', /Write a rule/],
    [
      { slug: 'x', attribute: 'color', valueDetails: [{ slug: 'a' }, { slug: 'a' }] },
      'INVALID_INPUT',
      'valueDetails.1',
      /twice/,
    ],
    [
      { slug: 'x', attribute: 'color', valueDetails: [{ slug: 'a', swatch: 'url(x)' }] },
      'INVALID_INPUT',
      'valueDetails.0.swatch',
      /colour/,
    ],
  ])('refuses %j and stores nothing', async (input, code, field, message) => {
    expect(await shop.save(input)).toEqual({
      filter: null,
      userErrors: [
        { code, field: ['input', ...field.split('.')], message: expect.stringMatching(message) },
      ],
    });
    expect(await shop.run('{ filter(slug: "x") { id } }')).toBeNull();
  });

  test('two filters cannot differ by letter case alone', async () => {
    const { userErrors } = await shop.save(ruled('Tone', 'has color'));
    expect(userErrors[0].message).toContain('clash with the filter "tone"');
  });

  test('a rule may name an attribute whose event is still on its way', async () => {
    const attributes = [
      { id: 'new', version: 1, state: { name: 'New', numeric: false, unit: null } },
    ];
    await shop.platform.events.publish(shop.platform.db, attributesChanged, {
      attributes,
      values: [],
    });
    expect((await shop.save(ruled('fresh', 'has new'))).userErrors).toEqual([]);
  });

  test('of simultaneous saves from one version, one wins', async () => {
    await shop.save(ruled('race', 'has color', { expectedVersion: 0 }));
    const saves = [1, 2, 3, 4].map((n) =>
      shop.save(ruled('race', `width = ${n}`, { expectedVersion: 1 })),
    );
    const codes = (await Promise.all(saves)).map(
      ({ userErrors }) => userErrors[0]?.code ?? 'SAVED',
    );
    expect(codes.sort()).toEqual(['SAVED', ...Array(3).fill('VERSION_OUTDATED')]);
  });

  test('an earlier rule can be restored, even after deletion', async () => {
    await shop.save(ruled('past', 'width < 1'));
    await shop.save(ruled('past', 'width < 2'));
    await shop.run('mutation { filterDelete(slug: "past") { userErrors { code } } }');
    expect(await shop.run('{ filter(slug: "past") { id } }')).toBeNull();
    expect(await shop.run('{ filters(deleted: true) { nodes { slug } } }')).toEqual({
      nodes: [{ slug: 'past' }],
    });
    expect(await shop.run(VALUES, keysOf('past:v'))).toMatchObject([{ label: 'V' }]);
    const { filter } = await shop.run(`mutation { filterRestore(slug: "past", version: 1) {
      filter { values { rule } history { version deleted savedBy values { rule } } } } }`);
    expect(filter.values).toEqual([{ rule: 'width < 1' }]);
    expect(
      filter.history.map((it) => `${it.version} ${it.deleted} ${it.savedBy} ${it.values[0].rule}`),
    ).toEqual([
      '4 false system width < 1',
      '3 true system width < 2',
      '2 false system width < 2',
      '1 false system width < 1',
    ]);
  });

  test('a save keeps what it leaves out, and null clears it', async () => {
    const read = () => shop.run('{ filter(slug: "width") { tooltip unit group { name } } }');
    const width = { slug: 'width', kind: 'RANGE', attribute: 'WIDTH' };
    await shop.run(
      'mutation { filterGroupSave(input: { slug: "fit", name: "Fit" }) { group { id } } }',
    );
    await shop.save({ ...width, tooltip: 'Across', group: 'fit' });
    await shop.save(width);
    expect(await read()).toEqual({ tooltip: 'Across', unit: 'cm', group: { name: 'Fit' } });
    await shop.save({ ...width, tooltip: null });
    await shop.run('mutation { filterGroupDelete(slug: "fit") { userErrors { code } } }');
    expect(await read()).toEqual({ tooltip: null, unit: 'cm', group: null });
  });

  test('a value resolves before its spelling arrives, then follows the newest on every server', async () => {
    const valueDetails = [{ slug: 'white', label: 'Snow', swatch: '#FFF' }];
    await shop.save({ slug: 'shade', attribute: 'color', valueDetails });
    const read = () =>
      shop.peer.run(VALUES, keysOf('shade:c~2b~2b', 'shade:white', 'shade:~00', 'none:a'));
    expect(await read()).toMatchObject([
      { label: 'c++' },
      { label: 'Snow', swatch: '#ffffff' },
      {},
      null,
    ]);
    const spelled = (version, label) => ({
      attributeId: 'color',
      id: 'c++',
      version,
      state: { label },
    });
    await shop.send(attributesChanged, {
      attributes: [],
      values: [spelled(3, 'C++'), spelled(2, 'old')],
    });
    await shop.send(attributesChanged, { attributes: [], values: [spelled(1, 'older')] });
    await eventually(async () => expect((await read())[0].label).toBe('C++'));
    expect(
      await shop.run(
        '{ filter(slug: "shade") { values(first: 2, after: "ivory") { slug label } } }',
      ),
    ).toEqual({
      values: [
        { slug: 'off_white', label: 'Off-white' },
        { slug: 'white', label: 'Snow' },
      ],
    });
  });

  test('a reference seen before resolves with no promise', async () => {
    await shop.save(ruled('warm', 'has color'));
    const context = shop.subgraph.createContext({});
    for (const [type, id] of [
      ['Filter', 'warm'],
      ['FilterValue', 'warm:v'],
    ]) {
      const resolve = () => shop.subgraph.resolvers[type].__resolveReference({ id }, context);
      await resolve();
      expect(resolve().id).toBe(id);
    }
  });

  test('a subscriber on another server hears each filter of one batch', async () => {
    await shop.save(ruled('a', 'has color'));
    await shop.save(ruled('b', 'has color'));
    const all = await shop.peer.watch('subscription { filterStatus { slug status } }');
    const one = await shop.peer.watch('subscription { filterStatus(slug: "b") { slug status } }');
    const next = async (stream) =>
      Object.values((await stream.next()).value.data.filterStatus).join(' ');
    expect(await next(one)).toBe('b PROCESSING');
    await Promise.all([indexed('a', 1), indexed('b', 1)]);
    expect([await next(all), await next(all)].sort()).toEqual(['a PROCESSED', 'b PROCESSED']);
    expect(await next(one)).toBe('b PROCESSED');
    const waiting = all.next();
    await Promise.all([all.return(), one.return()]);
    expect((await waiting).done).toBe(true);
  });

  test.each([
    ['lam', ['`Lamp base`']],
    ['color in ("ivory", "WH', ['"White"', '"Off-white"']],
    ['width > ', ['40']],
    ['in section "pend', ['"lighting/pendants"']],
  ])('completes %s', async (rule, texts) => {
    const query = 'query ($rule: String!) { ruleCompletions(rule: $rule) { options { text } } }';
    expect((await shop.run(query, { rule })).options.map((option) => option.text)).toEqual(texts);
  });

  test.each([
    '{ filter(slug: "tone") { status } }',
    '{ filter(slug: "tone") { values { rule } } }',
    '{ filterSettingsFile }',
    '{ ruleCompletions(rule: "") { from } }',
    'mutation { sectionFiltersSet { userErrors { code } } }',
  ])('%s needs the filters permission', async (query) => {
    const clerk = { role: 'staff', subject: 'clerk', permissions: new Set(['catalog', 'orders']) };
    await expect(shop.run(query, {}, clerk)).rejects.toThrow('needs the filters permission');
  });
});
