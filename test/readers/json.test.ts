import { describe, expect, it } from 'vitest';
import { fixture, read } from './read.js';

describe('native JSON', () => {
  const lines = fixture('native.jsonl');
  const objects = lines
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

  it('is read as written, with ids and prices as text and absent stock untracked', async () => {
    expect((await read(lines)).products).toEqual([
      objects[0],
      { id: '2', name: 'Café stool', variants: [{ price: '19.5', stock: null }] },
    ]);
  });

  it.each([
    ['an array', JSON.stringify(objects, null, 2)],
    ['a wrapped array', JSON.stringify({ count: 2, products: objects })],
    ['indented objects', objects.map((object) => JSON.stringify(object, null, 2)).join('\n')],
    ['CRLF and empty lines', `\uFEFF${lines.replaceAll('\n', '\r\n\r\n')}`],
  ])('is the same as %s', async (_, content) => {
    expect((await read(content)).products).toEqual((await read(lines)).products);
  });

  it('rejects a bad line alone, and names what is wrong', async () => {
    const { products, rejected } = await read(
      [
        '{"id":"a","name":"A","variants":[{"price":"1,234"}]}',
        '{"id":"b",',
        '',
        '{"id":12345678901234567890,"name":"C","variants":[]}',
        '{"id":"d","name":"D","attributes":{"size":{"width":1}},"variants":[]}',
        '{"id":"e","name":"E","variants":[{"stock":1.5}]}',
        '7',
        '{"id":"f","name":"F","variants":[]}',
      ].join('\n'),
    );
    expect(products.map(({ id }) => id)).toEqual(['f']);
    expect(rejected).toMatchObject([
      { line: 1, id: 'a', reason: '`price` must be a decimal such as "129.90", not "1,234".' },
      { line: 2, reason: expect.stringContaining('not valid JSON') },
      { line: 4, reason: expect.stringContaining('Put it in quotes') },
      { line: 5, reason: expect.stringContaining('`attributes.size`') },
      { line: 6, reason: expect.stringContaining('`stock`') },
      { line: 7, reason: 'A product must be a JSON object.' },
    ]);
  });

  it('updates only what a record with no name holds', async () => {
    const { records } = await read('{"id":"a","variants":[{"sku":"A","stock":0}]}');
    expect(records[0].partial).toBe(true);
    expect(records[0].product).toEqual({ id: 'a', variants: [{ sku: 'A', stock: 0 }] });
  });
});

describe('an array of flat products', () => {
  it('is read like a table, keeping lists, flags and nested values', async () => {
    const { records, products } = await read(fixture('flat.json'));
    expect(records.map(({ line }) => line)).toEqual([2, 11]);
    expect(products).toEqual([
      {
        name: 'Café phone',
        images: ['https://img.example/1.jpg'],
        sections: [['Phones', 'Prepaid']],
        attributes: { colors: ['Red', 'Blue'], 'size width': 7.5, refurbished: false },
        variants: [{ price: '1.234' }],
      },
      {
        name: 'Case',
        sections: [['Phones', 'Cases']],
        attributes: {},
        variants: [{ sku: 'C-1', price: '12.5', stock: 3 }],
      },
    ]);
  });

  it('rejects a price that is not one value', async () => {
    expect((await read('[{"name":"A","price":{"amount":5}}]')).rejected[0].reason).toMatch(
      /`price` must be/,
    );
  });

  it.each([
    [fixture('flat.json').slice(0, -3), /cut short/],
    [`[{"name":"A","x":${'['.repeat(500)}`, /cut short/],
    ['[\n{"name":"A"},\n5,{}]', /line 3: the JSON has something other than an object/],
    [`[{"name":"${'\\n'.repeat(5_000_000)}`, /object of over \d+ characters/],
    ['[]', /holds no products/],
  ])('is refused by its cause (%#)', async (content, message) => {
    await expect(read(content)).rejects.toThrow(message);
  });
});
