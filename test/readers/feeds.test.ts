import { describe, expect, it } from 'vitest';
import { fixture, read } from './read.js';

const yml = (offers, doctype = '') =>
  `<?xml version="1.0"?>${doctype}<yml_catalog><shop><offers>${offers}</offers></shop></yml_catalog>`;

const tag = (name, ...content) => `<${name}>${content.join('')}</${name}>`;
/** An element for each key, and for each value of a list. */
const xml = (content) =>
  typeof content !== 'object'
    ? content
    : Object.entries(content)
        .flatMap(([name, values]) => [values].flat().map((value) => tag(name, xml(value))))
        .join('');

describe('a Google feed', () => {
  it("prefers Google's elements to Atom's, and reads group titles and variant options", async () => {
    const entry = {
      id: 'tag:shop.example,2030:1',
      title: 'Pan, black, 12"',
      'g:id': 'p1',
      'g:item_group_id': 'pan',
      'g:item_group_title': 'Pan',
      'g:color': 'Black',
      'g:product_type': 'Pans > 12", deep',
      'g:variant_option': [
        { 'g:name': 'Color', 'g:value': 'Black' },
        { 'g:name': 'Width', 'g:value': '12"' },
      ],
    };
    const { products, variants } = await read(xml({ feed: { entry } }));
    expect(products).toMatchObject([{ name: 'Pan', sections: [['Pans', '12", deep']] }]);
    expect(variants).toMatchObject([{ id: 'p1', sku: 'p1' }]);
    expect(variants[0].attributes).toEqual({ color: 'Black', Width: '12"' });
  });

  it('takes no empty, zero or expired sale price, in a supplemental feed too', async () => {
    const { variants } = await read(
      'id\tprice\tsale_price\tsale_price_effective_date\na\t9 USD\t0.00 USD\t\nb\t9 USD\t USD\t\n' +
        'c\t9 USD\t5 USD\t2001-01-01T00:00-0800/2001-02-01T00:00-0800\n' +
        'd\t9 USD\t5 USD\t2001-01-01T00:00-0800/2999-02-01T00:00-0800\ne\t USD\t\t\n',
    );
    expect(variants.map(({ price }) => price)).toEqual(['9', '9', '9', '5', null]);
  });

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

  it("takes Rozetka's name for the old price", async () => {
    const { variants } = await read(
      yml('<offer id="1"><price>5</price><price_old>7</price_old></offer>'),
    );
    expect(variants).toMatchObject([{ price: '5', compareAtPrice: '7' }]);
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

  const exchange = (content) => xml({ КоммерческаяИнформация: content });
  const values = (byId) => ({
    ЗначенияСвойства: Object.entries(byId).map(([Ид, Значение]) => ({ Ид, Значение })),
  });

  it('keeps apart the characteristics that an offer names beside its id', async () => {
    const offers = exchange({
      Предложение: [38, 39].map((size) => ({
        Ид: 'a',
        ИдХарактеристики: `s${size}`,
        Наименование: `Кеды (лето) (${size})`,
      })),
    });
    const catalog = exchange({ Товар: { Ид: 'a', Наименование: 'Кеды (лето)' } });
    expect((await read([catalog, offers])).variants).toEqual([
      { id: 'a#s38', attributes: { Характеристика: 38 } },
      { id: 'a#s39', attributes: { Характеристика: 39 } },
    ]);
    expect((await read(offers)).variants).toEqual([{ id: 'a#s38' }, { id: 'a#s39' }]);
  });

  it.each([
    '<Склады ИдСклада="1" КоличествоНаСкладе="2"/><Склады ИдСклада="2" КоличествоНаСкладе="5"/>',
    xml({ КоличествоНаСкладах: { КоличествоНаСкладе: [{ Количество: 2 }, { Количество: 5 }] } }),
    xml({ Остатки: { Остаток: [2, 5].map((Количество) => ({ Склад: { Количество } })) } }),
  ])('sums the stock of warehouses (%#)', async (stock) => {
    const { variants } = await read(exchange({ Предложение: tag('Ид', 'a') + stock }));
    expect(variants).toEqual([{ id: 'a', stock: 7 }]);
  });

  it.each([
    ['Закупочная', 'Цена продажи'],
    ['Базовая', 'Розничная'],
    ['Старая розничная', 'Основная'],
  ])('passes over the price type %s for %s', async (...names) => {
    const content = exchange({
      ТипЦены: names.map((Наименование, Ид) => ({ Ид, Наименование })),
      Предложение: {
        Ид: 'a',
        Цены: {
          Цена: [100, 150].map((ЦенаЗаЕдиницу, ИдТипаЦены) => ({ ИдТипаЦены, ЦенаЗаЕдиницу })),
        },
      },
    });
    expect((await read(content)).variants).toEqual([{ id: 'a', price: '150' }]);
  });

  it("reads Bitrix's own export, in which products are offers", async () => {
    const Цены = { Цена: { ЦенаЗаЕдиницу: 90 } };
    const { records, products } = await read(
      exchange({
        Свойство: [
          { Ид: 'CML2_SORT', Наименование: 'Сортировка' },
          {
            Ид: 5,
            Наименование: 'Цвет',
            ВариантыЗначений: { Вариант: { Ид: 'e1', Значение: 'Синий' } },
          },
          { Ид: 6, Наименование: 'Элемент каталога', БитриксКод: 'CML2_LINK' },
        ],
        Группа: { Ид: 'g', Наименование: 'Посуда' },
        Предложение: [
          {
            Ид: 1,
            Наименование: 'Чашка',
            Группы: { Ид: 'g' },
            ЗначенияСвойств: values({
              CML2_ACTIVE: false,
              CML2_SORT: 500,
              CML2_DETAIL_TEXT: 'Фарфор',
              5: 'e1',
            }),
            Цены,
            Количество: 4,
          },
          { Ид: 2, Наименование: 'Миска', ЗначенияСвойств: values({ CML2_ACTIVE: true }) },
          { Ид: 3, ЗначенияСвойств: values({ CML2_ACTIVE: true, 5: 'e1', 6: 2 }), Цены },
        ],
      }),
    );
    expect(records.map(({ partial }) => partial)).toEqual([false, false, true]);
    expect(products).toEqual([
      {
        id: '1',
        name: 'Чашка',
        description: 'Фарфор',
        published: false,
        images: [],
        sections: [['Посуда']],
        attributes: { Цвет: 'Синий' },
        variants: [{ id: '1', price: '90', stock: 4 }],
      },
      { id: '2', name: 'Миска', published: true, images: [], sections: [], attributes: {} },
      {
        id: '2',
        variants: [{ id: '2#3', price: '90', published: true, attributes: { Цвет: 'Синий' } }],
      },
    ]);
  });

  it('reads a point in a quantity as decimal beside prices with a comma', async () => {
    const offer = { Ид: 'a', Цены: { Цена: { ЦенаЗаЕдиницу: '9,50' } }, Количество: '20.000' };
    expect((await read(exchange({ Предложение: offer }))).variants).toEqual([
      { id: 'a', price: '9.5', stock: 20 },
    ]);
  });

  it('does not take the lines of an order for products', async () => {
    const order = exchange({
      Документ: { Товары: { Товар: { Ид: 'a', Наименование: 'Доставка' } } },
    });
    await expect(read(order)).rejects.toThrow(/holds no products/);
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
