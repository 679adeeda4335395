import { gzipSync } from 'node:zlib';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { describe, expect, it } from 'vitest';
import { fixture, read } from './read.js';
import { workbook } from './workbook.js';

const clean = fixture('plain.csv');
const rows = parse(clean);

describe('a plain table', () => {
  it('is read by its usual column names, with the others as attributes', async () => {
    const { records, variants } = await read(clean);
    expect(records.map(({ line }) => line)).toEqual([2, 3, 4, 6]);
    expect(records[0].product).toEqual({
      id: '001',
      name: 'Café table',
      description: 'Solid, oiled and "hand-finished"',
      sections: [['Furniture', 'Tables']],
      attributes: { brand: 'Aster', color: 'Oak', width: 120.5 },
      variants: [{ price: '1299.5', stock: 4 }],
    });
    expect(variants[3]).toEqual({ price: null, stock: 1500 });
  });

  const european = rows.map((row) => row.map((cell) => cell.replace(/^(\d+)\.(\d+)$/, '$1,$2')));
  it.each([
    ['semicolons and decimal commas', stringify(european, { delimiter: ';' })],
    ['tabs', stringify(rows, { delimiter: '\t' })],
    ['bars', stringify(rows, { delimiter: '|' })],
    ['CRLF', clean.replaceAll('\n', '\r\n')],
    ['CR', clean.replaceAll('\n', '\r')],
    ['a byte order mark', `\uFEFF${clean}`],
    ['UTF-16', Buffer.from(`\uFEFF${clean}`, 'utf16le')],
    ['capital headings', clean.replace('id,name,category', 'ID,NAME, Category ')],
    ['empty rows', stringify(rows.flatMap((row) => [[], row, row.map(() => '')]))],
    ['a title', `Price list; spring, 2026\nPrice\n\n${clean}`],
    ['a separator hint', `sep=;\n${stringify(rows, { delimiter: ';' })}`],
    ['a repeated header', stringify([...rows.slice(0, 3), rows[0], ...rows.slice(3)])],
    ['HTML that declares another encoding', `Note <meta charset=latin1>\n${clean}`],
    ['gzip', gzipSync(clean)],
    ['a workbook', workbook({ Sheet1: [['Our range'], [], ...rows] })],
    ['a gzipped workbook', gzipSync(workbook({ Sheet1: rows }))],
  ])('gives the same products with %s', async (_, content) => {
    const { products, rejected } = await read(content);
    expect({ products, rejected }).toEqual({
      products: (await read(clean)).products,
      rejected: [],
    });
  });

  it('asks for the encoding of text that is not UTF-8, and takes it', async () => {
    const bytes = Buffer.from('name,price\nCaf\xe9,\x80 5\n', 'latin1');
    await expect(read(bytes)).rejects.toThrow(/not UTF-8 text.*--encoding/);
    expect((await read(bytes, { encoding: 'windows-1252' })).products).toMatchObject([
      { name: 'Café', variants: [{ price: '5', currency: 'EUR' }] },
    ]);
  });

  it('lists its columns when none holds a name, and follows a mapping', async () => {
    const file = 'Thing,Asking,Code,Memo\nLamp,5,E27,x\n';
    const map = Object.entries({
      name: 'thing',
      price: 'Asking',
      attribute: 'Code',
      ignore: 'Memo',
    }).map(([field, column]) => ({ field, column }));
    await expect(read('Thing,Asking\nLamp,5\n')).rejects.toThrow(/--map name=.*"Thing", "Asking"/);
    await expect(read(file, { map: [{ field: 'name', column: 'Item' }] })).rejects.toThrow(
      /"Item", which it lacks/,
    );
    await expect(read(file, { map: [{ field: 'cost', column: 'Asking' }] })).rejects.toThrow(
      /field "cost"/,
    );
    expect((await read(file, { map })).products).toEqual([
      { name: 'Lamp', attributes: { Code: 'E27' }, variants: [{ price: '5' }] },
    ]);
  });

  it('takes a plain id beside a product id as the variant id, and joins category levels', async () => {
    const { products } = await read(
      'id,product_id,name,category,subcategory,price,sale price\nv1,p,Lamp,Home,Light,9,7\n',
    );
    expect(products).toMatchObject([
      {
        id: 'p',
        sections: [['Home', 'Light']],
        variants: [{ id: 'v1', price: '7', compareAtPrice: '9' }],
      },
    ]);
  });

  it('reads a price list as updates, in which an empty cell changes nothing', async () => {
    const { records } = await read('SKU;Name;Price;Qty\nA;Lamp;5,50;\nB;;;3\n');
    expect(records.map(({ partial, product }) => ({ partial, ...product }))).toEqual([
      { partial: true, name: 'Lamp', variants: [{ sku: 'A', price: '5.5' }] },
      { partial: true, variants: [{ sku: 'B', stock: 3 }] },
    ]);
  });

  it('rejects a bad row alone, by its line', async () => {
    const { products, rejected } = await read(
      'id,name,price\r\n1,"Two\r\nlines",5\r\n2,Lamp,cheap\r\n3,Desk, oak,7\r\n1.23457E+12,Rug,8\r\n4,12" shade,-1\r\n5,"Big" vase,9\r\nTotal,,29\r\n',
    );
    expect(products.map(({ name }) => name)).toEqual(['Two\nlines', '"Big" vase']);
    expect(rejected).toMatchObject([
      { line: 4, id: '2', reason: '"cheap" in column "price" is not a price.' },
      { line: 5, id: '3', reason: expect.stringContaining('past the last column') },
      { line: 6, reason: expect.stringContaining('spreadsheet has rounded') },
      { line: 7, reason: expect.stringContaining('"-1"') },
      { line: 9, reason: 'It is a row of totals.' },
    ]);
  });

  it.each([
    ['', /it is empty/],
    ['name,price\n', /holds no products/],
    ['name,price\nA,1\n"B,2\nC,3\n', /line 3: a quote is opened/],
    ['name,price\nA,1\n"B,2\nC,3\n"D, large",4\n', /line 3: a quote is opened/],
    ['name,price,Price\nA,1,2\n', /two columns are named "price"/],
    [gzipSync(clean).subarray(0, 60), /gzip data is damaged/],
    [workbook({ Sheet1: rows }).subarray(0, 600), /workbook is damaged/],
    [Buffer.from('d0cf11e0a1b11ae1', 'hex'), /Save it as .xlsx or CSV/],
    [Buffer.from('name,price\nA,1\n', 'utf16le'), /--encoding utf-16le/],
  ])('refuses an unreadable file by its cause (%#)', async (content, message) => {
    await expect(read(content)).rejects.toThrow(message);
  });
});

describe('a workbook', () => {
  it('gives the sheet that holds products, with cells as the spreadsheet shows them', async () => {
    const { records, notes } = await read(
      workbook({
        About: [['Call us on weekdays']],
        Goods: [
          ['id', 'name', 'gap', 'price', 'weight', 'made', 'active'],
          [
            { xml: 's="1"><v>42</v>' },
            { xml: 't="inlineStr"><is><r><t>Red </t></r><r><t>lamp</t></r></is>' },
            null,
            { xml: '><f>A2*2</f><v>19.989999999999998</v>' },
            1.234,
            { xml: 's="2"><v>45658</v>' },
            { xml: 't="b"><v>0</v>' },
          ],
        ],
      }),
    );
    expect(notes).toEqual(['file1: Of its sheets, only "Goods" was read.']);
    expect(records.map(({ product }) => product)).toEqual([
      {
        id: '00042',
        name: 'Red lamp',
        published: false,
        attributes: { weight: 1.234, made: '2025-01-01' },
        variants: [{ price: '19.99' }],
      },
    ]);
  });
});
