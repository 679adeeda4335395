import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { describe, expect, it } from 'vitest';
import { fixture, read } from './read.js';

describe('Shopify', () => {
  it('gives options, image rows, metafields and the published state', async () => {
    const { format, products, variants } = await read(fixture('shopify.csv'));
    expect(format).toBe('Shopify CSV');
    expect(products.map(({ id }) => id)).toEqual(['parka', 'parka', 'parka', 'mug']);
    expect(products[0]).toMatchObject({ published: true, sections: [['Apparel', 'Coats']] });
    expect(products[0].attributes).toEqual({
      Brand: 'North',
      Type: 'Coat',
      Tags: ['winter', 'wool'],
      Fabric: ['wool', 'nylon'],
    });
    expect(products[2]).toEqual({ id: 'parka', images: ['https://img.example/p3.jpg'] });
    expect(products[3]).toMatchObject({ published: false, sections: [['Kitchen']] });
    expect(variants).toMatchObject([
      { sku: 'PK-RS', barcode: '0012345678905', price: '199', compareAtPrice: '249', stock: 3 },
      { price: '209.5', stock: 0 },
      { price: '9.9', stock: null },
    ]);
    expect(variants.map(({ attributes }) => attributes)).toEqual([
      { Color: 'Red', Size: 'S' },
      { Color: 'Blue', Size: 'M' },
      {},
    ]);
  });

  it('says that it leaves out the weight, unless it is empty or asked for', async () => {
    const file = (grams) => `Handle,Title,Variant Price,Variant Grams\na,A,5,${grams}\n`;
    expect((await read(file(250))).notes).toEqual([
      expect.stringContaining('Left out: "Variant Grams"'),
    ]);
    expect((await read(file(0))).notes).toEqual([]);
    const kept = await read(file(250), { map: [{ field: 'attribute', column: 'Variant Grams' }] });
    expect(kept).toMatchObject({ notes: [], products: [{ attributes: { 'Variant Grams': 250 } }] });
  });

  it('knows the newer headings, and option names in a sorted sheet', async () => {
    const { variants } = await read(
      'Title,URL handle,Description,Option1 name,Option1 value,Price\n,a,,,S,1\nB,b,,Color,Red,2\nA,a,,Size,M,3\n,b,,,Blue,4\n',
    );
    expect(variants.map(({ attributes }) => attributes)).toEqual([
      { Size: 'S' },
      { Color: 'Red' },
      { Size: 'M' },
      { Color: 'Blue' },
    ]);
  });
});

describe('WooCommerce', () => {
  it('links variations to a parent by id or SKU, in any order', async () => {
    const { products, variants } = await read(fixture('woocommerce.csv'));
    expect(products.map(({ id }) => id)).toEqual(['10', '10', '10', '13']);
    expect(products[1]).toMatchObject({
      description: 'Soft\nand light',
      sections: [['Clothing', 'Tops'], ['Sale']],
    });
    expect(products[1].attributes).toEqual({});
    expect(variants.slice(0, 2)).toMatchObject([
      {
        id: '11',
        price: '15.5',
        compareAtPrice: '20',
        stock: 3,
        attributes: { Color: 'Red', Size: ['S', 'M'] },
      },
      {
        id: '12',
        price: '22',
        stock: 2,
        published: false,
        attributes: { Color: 'Blue', Size: 'M' },
      },
    ]);
  });

  it('keeps escaped commas, and drops a sale that has ended', async () => {
    expect((await read(fixture('woocommerce.csv'))).products[3]).toMatchObject({
      published: false,
      sections: [['Home', 'Pots, pans']],
      attributes: { 'Width (cm)': 24.5, Material: ['Iron, cast', 'Wood'] },
      variants: [{ sku: 'POT', price: '8.25', compareAtPrice: null, stock: 0 }],
    });
  });

  it('names the custom fields that it leaves out', async () => {
    const { products, notes } = await read(
      'ID,Type,Name,Published,Regular price,Meta: cost,Meta: unused\n1,simple,A,1,5,3,\n',
    );
    expect(products[0].attributes).toEqual({});
    expect(notes).toEqual([expect.stringContaining('Left out: "Meta: cost".')]);
  });

  it('reads translated headings', async () => {
    const german =
      'ID,Typ,Artikelnummer,Name,Veröffentlicht,Sichtbarkeit im Katalog,Beschreibung,"Datum, an dem Angebotspreis endet",Vorrätig?,Lager,Width (cm),Angebotspreis,Regulärer Preis,Kategorien,Bilder,Übergeordnetes Produkt,Attribut 1 Name,Attribut 1 Wert(e),Attribut 2 Name,Attribut 2 Wert(e)';
    const english = fixture('woocommerce.csv');
    expect((await read(english.replace(/.*/, german))).products).toEqual(
      (await read(english)).products,
    );
  });

  it('knows a unit in full-width brackets', async () => {
    const { products } = await read(fixture('woocommerce.csv').replace(' (cm)', '（cm）'));
    expect(products[3].attributes['Width（cm）']).toBe(24.5);
  });

  it('reads its columns in any order', async () => {
    const reversed = stringify(parse(fixture('woocommerce.csv')).map((row) => row.reverse()));
    expect((await read(reversed)).products).toEqual(
      (await read(fixture('woocommerce.csv'))).products,
    );
  });

  it('reads a full export in any other language by the order of its columns', async () => {
    const headings = Array.from({ length: 39 }, (_, at) =>
      at >= 18 && at < 22 ? `項${at} (cm)` : `項${at}`,
    );
    const cells = Object.assign(Array(39).fill(''), {
      0: '5',
      1: 'simple',
      3: '灯',
      14: '2',
      25: '900',
      26: '家 > 照明',
    });
    const { products } = await read(`${['ID', ...headings.slice(1)]}\n${cells}\n`);
    expect(products).toMatchObject([
      { id: '5', name: '灯', sections: [['家', '照明']], variants: [{ price: '900', stock: 2 }] },
    ]);
  });

  it('is not mistaken for a plain table that has a type', async () => {
    expect(
      (await read('id,type,name,regular price,categories,color\n1,lamp,A,5,Home,Red\n')).format,
    ).toBe('table');
  });
});

describe('Magento', () => {
  it('puts children under their configurable, whether they come before or after it', async () => {
    const { products, variants, notes } = await read(fixture('magento.csv'));
    expect(products.map(({ id }) => id)).toEqual(['H', 'H', 'H', 'BAG']);
    expect(products[1]).toEqual({
      id: 'H',
      slug: 'hoodie',
      name: 'Hoodie',
      description: '<p>Thick</p>',
      published: true,
      images: ['/h/h.jpg'],
      sections: [['Men', 'Hoodies'], ['Sale, last items']],
      attributes: { material: ['Wool', 'Cotton'], care: 'Wash, then dry' },
    });
    expect(products[3]).toMatchObject({
      sections: [['Gear/Bags']],
      attributes: { Brand: 'Peak', use: ['Gym', 'Travel, long'] },
    });
    expect(variants).toMatchObject([
      { sku: 'H-S', price: '45.5', compareAtPrice: '52', stock: 7, attributes: { size: 'S' } },
      { sku: 'H-M', price: '52', stock: 0, published: false, attributes: { size: 'M' } },
      { sku: 'BAG', stock: null },
    ]);
    expect(notes).toEqual([expect.stringMatching(/store view.*line 4/)]);
  });
});

describe('Vendure', () => {
  it('reads stock as its prices are written, once a spreadsheet has saved it', async () => {
    const { variants } = await read(
      'name;optionGroups;optionValues;price;stockOnHand\nA;;;1.300,50;1.500\n',
    );
    expect(variants).toMatchObject([{ price: '1300.5', stock: 1500 }]);
  });

  it('has none of a tracked variant with no stock figure', async () => {
    const { variants } = await read(
      'name,optionGroups,optionValues,stockOnHand,trackInventory\nA,,,,true\nB,,,,\n',
    );
    expect(variants.map(({ stock }) => stock)).toEqual([0, null]);
  });

  it('reads padded cells, nameless variant rows and the first language', async () => {
    const { products, variants } = await read(fixture('vendure.csv'));
    expect(products.map(({ id }) => id)).toEqual(['desk', 'desk', 'stool']);
    expect(products[0]).toMatchObject({
      name: 'Desk',
      description: 'Wide, flat',
      images: ['a.jpg', 'b.jpg'],
      attributes: { brand: 'Plank', origin: 'Norway' },
    });
    expect(products[2].sections).toEqual([['Office'], ['Seats']]);
    expect(variants).toMatchObject([
      {
        price: '300',
        stock: 5,
        image: 'c.jpg',
        attributes: { width: '120 cm', top: 'Oak', finish: 'matt' },
      },
      { price: '380.5', stock: null, attributes: { width: '160 cm', top: 'Ash' } },
      { price: '45', stock: 2 },
    ]);
  });
});
