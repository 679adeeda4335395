import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { read } from './read.js';

const table = (heading, cells) =>
  `name\t${heading}\n${cells.map((cell) => `A\t${cell}\n`).join('')}`;
const prices = async (cells, options?) =>
  (await read(table('price', cells), options)).variants.map(({ price }) => price);
const widths = async (cells) => {
  const { products, notes } = await read(table('width', cells));
  return { values: products.map(({ attributes }) => attributes.width), notes };
};

describe('a price column', () => {
  it.each([
    ['$1,299.50', '1299.5', 'USD'],
    ['1.299,50 €', '1299.5', 'EUR'],
    ['1\u00a0299,50 руб.', '1299.5', 'RUB'],
    ['100 RUR', '100', 'RUB'],
    ["CHF 1'299.-", '1299', 'CHF'],
    ['Rs.1,23,456.75', '123456.75', 'INR'],
    ['$12 CAD', '12', 'CAD'],
    ['0.125', '0.125', undefined],
    ['1.2995E+03', '1299.5', undefined],
    ['１２．５', '12.5', undefined],
    ['n/a', null, undefined],
  ])('reads %s', async (cell, price, currency) => {
    expect((await read(table('price', [cell]))).variants).toEqual([{ price, currency }]);
  });

  it('settles a doubtful value by the others, however far away', async () => {
    const many = Array(18_000).fill('7');
    expect((await prices(['1,234', ...many, '5.50']))[0]).toBe('1234');
    expect((await prices(['1,234', ...many, '5,50']))[0]).toBe('1.234');
  });

  it('is refused by name when nothing settles it, until the decimal mark is given', async () => {
    await expect(prices(['7', '1.234'])).rejects.toThrow(
      /line 3: "1.234" in column "price" is ambiguous/,
    );
    await expect(prices(['1,234', '1.50', '2,50'])).rejects.toThrow(/ambiguous/);
    expect(await prices(['7', '1.234'], { decimal: ',' })).toEqual(['7', '1234']);
  });

  it('takes its currency from its heading, and a shared sign from the shop', async () => {
    const currency = async (heading, cell, options?) =>
      (await read(table(heading, [cell]), options)).variants[0]?.currency;
    expect(await currency('Price (EUR)', '5')).toBe('EUR');
    expect(await currency('Цена, руб.', '5')).toBe('RUB');
    expect(await currency('price', '$5', { currency: 'AUD' })).toBe('AUD');
    expect(await currency('price', '$5', { currency: 'EUR' })).toBe('USD');
    expect((await read(table('price', ['5 kr']))).rejected[0].reason).toMatch(
      /SEK NOK.*--currency/,
    );
  });

  it('gives back every amount that a locale wrote', async () => {
    const locales = ['en-US', 'de-DE', 'fr-FR', 'ru-RU', 'de-CH', 'en-IN', 'pt-BR', 'nl-NL'];
    const amounts = fc.array(fc.integer({ min: 0, max: 1e11 }), { minLength: 1 });
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...locales), amounts, async (locale, cents) => {
        const { format } = new Intl.NumberFormat(locale, { style: 'currency', currency: 'EUR' });
        const written = cents.map((amount) => format(amount / 100));
        expect(await prices(written)).toEqual(cents.map((amount) => String(amount / 100)));
      }),
      { seed: 7, numRuns: 60 },
    );
  });
});

describe('another column', () => {
  it('holds numbers, and quantities with a decimal point', async () => {
    expect((await widths(['40', '1.200,5', '2.400', '7,5 cm', '2XL'])).values).toEqual([
      40,
      1200.5,
      2400,
      '7.5 cm',
      '2XL',
    ]);
  });

  it('stays text when it holds codes', async () => {
    expect((await widths(['007', '12'])).values).toEqual(['007', '12']);
  });

  it('stays text when it could be read two ways, and says so', async () => {
    expect(await widths(['40', '1,200'])).toEqual({
      values: ['40', '1,200'],
      notes: [expect.stringMatching(/"width" stays text.*"1,200" on line 3/)],
    });
  });
});

describe('a stock column', () => {
  it('holds whole units, or words', async () => {
    const { variants, rejected } = await read(
      table('stock', ['2.5', '-3', '1 200', '>10', 'In stock', 'sold out', 'ask']),
    );
    expect(variants.map(({ stock }) => stock)).toEqual([2, 0, 1200, 10, null, 0]);
    expect(rejected).toMatchObject([
      { line: 8, reason: '"ask" in column "stock" is not a stock figure.' },
    ]);
  });
});
