import { afterEach, beforeEach, expect, test } from 'vitest';
import { filtersProposed } from '#schema/events/catalog';
import { anyMode } from '../support/backend.js';
import { openSettings } from './subgraph.js';

let shop: Awaited<ReturnType<typeof openSettings>>;
beforeEach(async () => {
  shop = await openSettings(anyMode);
});
afterEach(() => shop.close());

const proposal = (slug, attribute, sectionIds = null) => ({
  slug,
  name: attribute,
  kind: 'CHECKBOX',
  attribute,
  unit: null,
  sectionIds,
});
const propose = (...filters) => shop.send(filtersProposed, { filters });
const usual = [
  proposal('color', 'Color'),
  proposal('base', 'Lamp base', ['1']),
  proposal('width', 'Width', ['2', '3']),
];
const exported = () => shop.run('{ filterSettingsFile }');
const apply = (target, file, options = '') =>
  target.run(
    `mutation ($file: String!) {
      filterSettingsApply(file: $file ${options}) { changes warnings userErrors { field message } } }`,
    { file: typeof file === 'string' ? file : JSON.stringify({ format: 1, ...file }) },
  );

test('proposals add to inherited filters, until a person chooses', async () => {
  await propose(...usual);
  const proposed = await shop.panels();
  expect(proposed).toEqual({
    lighting: '*color base',
    'lighting/pendants': '*color base width',
    furniture: '*color width',
    'furniture/sofas': 'color width',
  });
  await shop.bind('Lighting', ['width', 'color']);
  await shop.bind('furniture', null);
  await propose(...usual);
  expect(await shop.panels()).toEqual({
    lighting: '*width color',
    'lighting/pendants': 'width color',
    furniture: 'color',
    'furniture/sofas': 'color',
  });
  expect((await shop.bind('lightning', [])).userErrors[0].message).toContain(
    'Did you mean "lighting"?',
  );
  expect((await shop.bind(null, ['colour'])).userErrors[0].message).toContain(
    'Did you mean "color"?',
  );
});

test('a repeated proposal changes nothing, and spares edited and deleted filters', async () => {
  await propose(...usual);
  await shop.save({ slug: 'color', name: 'Shade', attribute: 'color' });
  await shop.run('mutation { filterDelete(slug: "base") { userErrors { code } } }');
  await shop.platform.events.settled();
  expect(shop.announced.find((event) => event.filters[0]?.state === null)).toEqual({
    filters: [{ id: 'base', version: 2, state: null }],
    bindings: [{ id: '1', version: 2, state: null }],
  });
  const [before, events] = [await exported(), shop.announced.length];
  await propose(...usual, proposal('lamp-base', 'Lamp base'));
  expect([await exported(), shop.announced.length]).toEqual([before, events]);
  expect(before).toContain('Shade');
  expect(before).not.toContain('Lamp base');
});

test('attributes whose names give one slug each get a filter', async () => {
  await propose(proposal('size', 'Size'), proposal('size', 'Size+'), proposal('size', 'Size+'));
  expect((await shop.panels()).lighting).toBe('size size-2');
});

test('a settings file makes another shop the same, once', async () => {
  await propose(...usual);
  await shop.run(
    'mutation { filterGroupSave(input: { slug: "look", name: "Look" }) { group { id } } }',
  );
  const values = [{ slug: 'pale', label: 'Pale', rule: 'color = "white"', swatch: '#eee' }];
  await shop.save({ slug: 'tone', group: 'look', tooltip: 'Roughly', values });
  await shop.bind('furniture/sofas', ['tone']);
  const file = await exported();

  const other = await openSettings(anyMode);
  try {
    await other.save({ slug: 'extra', attribute: 'color' });
    const planned = await apply(other, file, 'replace: true, dryRun: true');
    expect(planned.changes).toEqual(
      expect.arrayContaining(['Add filter "tone"', 'Delete filter "extra"']),
    );
    expect(await apply(other, `\ufeff${file}`, 'replace: true')).toEqual(planned);
    expect(await other.run('{ filterSettingsFile }')).toBe(file);
    expect(await other.panels()).toEqual(await shop.panels());
    expect(await apply(other, file, 'replace: true')).toEqual({
      changes: [],
      warnings: [],
      userErrors: [],
    });
  } finally {
    await other.close();
  }
});

test('a faulty settings file changes nothing, and unknown names only warn', async () => {
  const before = await exported();
  const filters = [{ slug: 'depth', name: 'Depth', kind: 'RANGE', attribute: 'depth' }];
  for (const [file, field] of [
    ['{', 'file'],
    [{ format: 2 }, 'file.format'],
    [{ filters, bindings: [{ filters: ['none'] }] }, 'file.bindings.0.filters.0'],
    [{ filters: [{ ...filters[0], toltip: 'x' }] }, 'file.filters.0'],
  ]) {
    expect((await apply(shop, file)).userErrors).toMatchObject([{ field: field.split('.') }]);
  }
  expect(await exported()).toBe(before);
  expect(
    await apply(shop, { filters, bindings: [{ section: 'garden', filters: ['depth'] }] }),
  ).toEqual({
    changes: ['Add filter "depth"'],
    warnings: [expect.stringContaining('`depth`'), expect.stringContaining('"garden"')],
    userErrors: [],
  });
});
