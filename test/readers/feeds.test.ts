import { describe, expect, it } from 'vitest';
import { fixture, read } from './read.js';

const yml = (offers, doctype = '') =>
  `<?xml version="1.0"?>${doctype}<yml_catalog><shop><offers>${offers}</offers></shop></yml_catalog>`;

describe('a Google feed', () => {
  it('groups items, and takes a sale price while it lasts', async () => {
    const { products, variants } = await read(fixture('google.xml'));
    expect(products.map(({ id }) => id)).toEqual(['tee', 'tee', 'p1']);
    expect(products[0].attributes).toEqual({ brand: 'Knit', material: 'Cotton', Wash: '40 °C' });
    expect(products[2]).toMatchObject({
      sections: [['Home', 'Pots, Pans']],
      attributes: { color: 'Black' },
    });
    expect(variants).toMatchObject([
      {
        id: 't1',
        price: '15',
        compareAtPrice: '20',
        currency: 'EUR',
        stock: null,
        attributes: { color: ['Red', 'White'], size: 'S' },
      },
      { id: 't2', price: '21.5', compareAtPrice: null, stock: 0 },
      { id: 'p1', price: '1299', stock: null },
    ]);
  });

  it('is the same as RSS, Atom and a table', async () => {
    const rss = fixture('google.xml');
    const atom = rss
      .replace(/<\/?channel>/g, '')
      .replaceAll('rss', 'feed')
      .replaceAll('item>', 'entry>');
    const { products } = await read(rss);
    expect((await read(atom)).products).toEqual(products);
    expect((await read(fixture('google.tsv'))).products).toEqual(products);
  });
});

describe('YML', () => {
  it('gives groups, params with units, joined lists and built names', async () => {
    const { products, variants, notes } = await read(fixture('yml.xml'));
    expect(products.map(({ id }) => id)).toEqual(['7', '7', 'offer-7']);
    expect(products[0]).toMatchObject({
      description: '<p>Пять ламп</p>',
      sections: [['Освещение', 'Люстры']],
      attributes: {
        Brand: 'Астра',
        Цвет: 'Белый',
        Ширина: '40.5 см',
        Комната: ['Кухня', 'Спальня'],
      },
    });
    expect(products[2]).toMatchObject({
      name: 'Бра Луч М2',
      description: 'Для <b>стены</b>',
      sections: [],
    });
    expect(variants).toMatchObject([
      {
        id: '10',
        sku: 'OR-1',
        price: '12990.5',
        compareAtPrice: '15000',
        currency: 'RUB',
        stock: 3,
      },
      { id: '11', stock: 0 },
      { id: '7', price: '990' },
    ]);
    expect(notes).toContainEqual(expect.stringMatching(/category that the file lacks.*line 35/));
  });

  it('is decoded as it declares', async () => {
    const text = yml('<offer id="1"><name>\xcb\xe0\xec\xef\xe0</name></offer>').replace(
      '?>',
      ' encoding="windows-1251"?>',
    );
    expect((await read(Buffer.from(text, 'latin1'))).products[0].name).toBe('Лампа');
  });

  it('survives categories that are their own ancestors', async () => {
    const categories =
      '<category id="1" parentId="2">A</category><category id="2" parentId="1">B</category>';
    const { products } = await read(
      yml(`<offer id="1"><name>X</name><categoryId>1</categoryId></offer>${categories}`),
    );
    expect(products[0].sections).toEqual([['B', 'A']]);
  });
});

describe('CommerceML', () => {
  const files = [fixture('commerceml-offers.xml'), fixture('commerceml-import.xml')];

  it('gives products from the catalog and variants from the offers, in either order', async () => {
    const { records, variants } = await read(files);
    expect(records.map(({ file, partial, product }) => [file, product.id, partial])).toEqual([
      ['file1', 'a', true],
      ['file1', 'a', true],
      ['file2', 'a', false],
      ['file2', 'b', false],
    ]);
    expect(records[2].product).toEqual({
      id: 'a',
      name: 'Кеды летние',
      published: true,
      images: ['import_files/a.jpg'],
      sections: [['Обувь', 'Кеды']],
      attributes: { Brand: 'Шаг', 'Вес, кг': 0.75, Артикул: 'K-1' },
    });
    expect(records[3].product.published).toBe(false);
    expect(variants).toEqual([
      {
        id: 'a#40',
        sku: 'K-1',
        price: '2490.5',
        currency: 'RUB',
        stock: 20,
        attributes: { Размер: 40 },
      },
      { id: 'a#41', price: null, stock: 7, attributes: { Размер: 41 } },
    ]);
  });

  it('takes the price type that is asked for', async () => {
    const byType = (column) => read(files, { map: [{ field: 'price', column }] });
    expect((await byType('оптовая')).variants.map(({ price }) => price)).toEqual(['1500', '1500']);
    await expect(byType('Дилерская')).rejects.toThrow(/only "Оптовая", "Розничная"/);
  });
});

describe('XML', () => {
  it('leaves declared entities as they are written', async () => {
    const doctype = '<!DOCTYPE a [<!ENTITY big "xxxx"><!ENTITY outside SYSTEM "other.txt">]>';
    const { products } = await read(
      yml('<offer id="1"><name>&big;&outside; &amp; &#65;</name></offer>', doctype),
    );
    expect(products[0].name).toBe('&big;&outside; & A');
  });

  it.each([
    [fixture('yml.xml').slice(0, 1200), /line \d+: the XML is broken or cut short/],
    [yml('<a>'.repeat(200)), /nest over 100 deep/],
    [yml(`<offer><name>${'x'.repeat(9_000_000)}</name></offer>`), /element is over \d+ characters/],
    ['<!doctype html><html><body>Not found</body></html>', /it is HTML or broken XML/],
  ])('is refused by its cause (%#)', async (content, message) => {
    await expect(read(content)).rejects.toThrow(message);
  });
});
