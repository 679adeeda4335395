import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { anyMode, createBackend } from '../support/backend.js';
import { spawnCommand } from '../support/command.js';
import { startShop } from '../support/shop.js';
import { fixturePath } from './read.js';

const AWKWARD = [
  {
    id: '007',
    name: '=HYPERLINK("x")',
    description: '<p>Soft; warm</p>\n<ul><li>"Two" lines</li></ul>',
    seller: 'North',
    sections: [['A > B', 'C | D'], ['Sale']],
    images: ['https://img.example/w_1,h_2/a.jpg', 'https://img.example/b.jpg'],
    attributes: {
      code: '12',
      width: -40.5,
      ratio: '1,5',
      flag: true,
      word: 'true',
      notes: ['@a|b', "'=c", 'd\\e'],
      '+odd': '-80C',
    },
    variants: [
      {
        sku: "'1",
        barcode: '0012',
        price: '1.50',
        compareAtPrice: '2',
        currency: 'USD',
        stock: 3,
        attributes: { size: 'S' },
      },
      { published: false, image: 'https://img.example/c.jpg', attributes: { size: 'M' } },
    ],
  },
  { id: 'hidden', name: 'Лампа', published: false, variants: [{ price: '1234' }] },
];

describe('the import and export commands', () => {
  let shop;
  const file = (name, content) => {
    writeFileSync(join(shop.folder, name), content);
    return join(shop.folder, name);
  };
  const report = async (...args) =>
    JSON.parse((await shop.cli(['import', '--json', ...args])).stdout);
  beforeAll(async () => {
    shop = await startShop({ mode: anyMode });
  });
  afterAll(() => shop.stop());

  it('returns once products, stock and proposed filters are visible', async () => {
    const { code, stdout } = await shop.cli(['import', fixturePath('plain.csv')]);
    expect([code, stdout]).toEqual([0, expect.stringContaining('Products: 3 added, 0 changed')]);
    const { browse, product } = await shop.storefront.data(`{
      browse { totalCount facets { filter { slug } } }
      product(id: "001") { variants { available price { amount } attributes { name values } } }
    }`);
    expect(browse.totalCount).toBe(3);
    expect(browse.facets.map(({ filter }) => filter.slug)).toEqual(
      expect.arrayContaining(['price', 'brand', 'color']),
    );
    expect(product.variants).toEqual([
      {
        available: 4,
        price: { amount: '1299.50' },
        attributes: [{ name: 'color', values: ['Oak'] }],
      },
      {
        available: 0,
        price: { amount: '1349.00' },
        attributes: [{ name: 'color', values: ['Walnut'] }],
      },
    ]);
  });

  it('names rejected rows, and changes only what a price list holds', async () => {
    const list = file('prices.csv', 'id;price\n002;79,90\n003;\x1b[2Jfree\n404;1\n');
    const { code, stdout } = await shop.cli(['import', list]);
    expect(code).toBe(0);
    expect(stdout).toContain(
      'Rejected: prices.csv, line 3: "\uFFFD[2Jfree" in column "price" is not a price.',
    );
    expect(stdout).toMatch(/Rejected: prices.csv, line 4: .*404/);
    expect(
      await shop.admin.data(
        '{ product(id: "002") { name sections { name } variants { available price { amount } } } }',
      ),
    ).toEqual({
      product: {
        name: 'Halo pendant',
        sections: [{ name: 'Pendants' }],
        variants: [{ available: 12, price: { amount: '79.90' } }],
      },
    });
  });

  it('fails with the cause, and stores nothing, when one of its files is unreadable', async () => {
    const broken = file('broken.csv', 'name,price\nA,1\n"B,2\n');
    expect(await shop.cli(['import', fixturePath('shopify.csv'), broken])).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^broken.csv: line 3: a quote is opened/m),
    });
    expect(await shop.cli(['import', 'absent.csv'])).toMatchObject({
      code: 1,
      stderr: 'absent.csv: no such file.\n',
    });
    expect((await shop.admin.data('{ product(id: "parka") { id } }')).product).toBeNull();
  });

  it('exports files that import to the same catalog, with no cell that a spreadsheet would run', async () => {
    await shop.importProducts(AWKWARD);
    const paths = ['catalog.jsonl', 'catalog.csv'].map((name) => join(shop.folder, name));
    await Promise.all(paths.map((path) => shop.cli(['export', path])));
    const cells = parse(readFileSync(paths[1]), { bom: true }).flat();
    expect(cells.filter((cell) => /^\s*[=+@-]/.test(cell))).toEqual(['-40.5', '-40.5']);
    for (const path of paths) {
      expect(await report(path, '--dry-run')).toMatchObject({
        unchanged: 5,
        changed: 0,
        added: 0,
        rejectedCount: 0,
      });
    }
  });

  it('moves the catalog and its filters to a new shop that has no server running', async () => {
    const other = await createBackend({ mode: anyMode });
    const alone = (...args) => spawnCommand([...args, '--data', other.dataDir], other.env).exited;
    const lines = (text) =>
      text
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line));
    const settings = join(shop.folder, 'filters.json');
    await shop.admin.data(`mutation {
      filterSave(input: { slug: "wood", name: "Wood", kind: CHECKBOX, values: [{ slug: "oak", label: "Oak", rule: "color = \\"oak\\"" }] }) { userErrors { message } }
    }`);
    await shop.cli(['export', '--filters', settings]);
    try {
      await alone('import', join(shop.folder, 'catalog.csv'));
      expect(await alone('import', '--filters', settings)).toMatchObject({
        code: 0,
        stdout: expect.stringMatching(/wood/i),
      });
      expect(lines((await alone('export')).stdout)).toEqual(
        lines(readFileSync(join(shop.folder, 'catalog.jsonl'), 'utf8')),
      );
    } finally {
      await other.remove();
    }
  });
});
