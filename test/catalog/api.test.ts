import { afterAll, beforeAll, expect, test } from 'vitest';
import { eventually } from '../support/eventually.js';
import { describeModes } from '../support/modes.js';
import { startShop } from '../support/shop.js';

const PRODUCTS = [
  {
    id: 'halo',
    name: 'Halo pendant',
    description: '<p>Warm <b>light</b><script>x()</script></p>',
    sections: [['Lighting', 'Pendants'], ['Sale']],
    attributes: { Brand: 'Aster', style: ['loft', 'modern'], width: 40 },
    variants: [
      {
        id: 'halo-w',
        sku: 'HAL-W',
        barcode: '4006381333931',
        price: '129.9',
        stock: 4,
        attributes: { color: 'White' },
      },
      {
        id: 'halo-b',
        sku: 'HAL-B',
        price: '139',
        published: false,
        attributes: { color: 'Black' },
      },
    ],
  },
  { id: 'draft', name: 'Draft lamp', published: false, variants: [{ id: 'draft-1', price: '5' }] },
];
const INPUTS = {
  productSave: 'input: ProductSaveInput!',
  productsSave: 'inputs: [ProductSaveInput!]!',
  productsDelete: 'ids: [ID!]!',
  variantSave: 'input: VariantSaveInput!',
  variantsSave: 'inputs: [VariantSaveInput!]!',
  sectionSave: 'input: SectionSaveInput!',
};

describeModes('the catalog through GraphQL', (mode) => {
  let shop;
  beforeAll(async () => {
    shop = await startShop({ mode });
    await shop.importProducts(PRODUCTS);
  });
  afterAll(() => shop?.stop());

  async function mutate(name, value, selection = '') {
    const [argument, type] = (INPUTS[name] ?? 'id: ID!').split(': ');
    const query = `mutation ($value: ${type}) { ${name}(${argument}: $value) { ${selection} userErrors { code field } } }`;
    return (await shop.admin.data(query, { value }))[name];
  }
  /** From the last server, which in a cluster is not the one that took the edit. */
  const seen = (query, expected) =>
    eventually(async () => {
      const server = shop.servers.length - 1;
      expect(await shop.storefront.data(query, {}, { server })).toEqual(expected);
    });

  test('a product has its sections, attributes and published variants', async () => {
    const { product } = await shop.storefront.data(`{ product(slug: "halo-pendant") {
      id description descriptionHtml brand barcode attributes { name values }
      sections { path breadcrumbs { name } }
      variants { id name price { amount currency } available product { id } } } }`);
    expect(product).toEqual({
      ...{ id: 'halo', brand: 'Aster', barcode: '4006381333931' },
      ...{ description: 'Warm light', descriptionHtml: '<p>Warm <b>light</b></p>' },
      attributes: [
        { name: 'Brand', values: ['Aster'] },
        { name: 'style', values: ['loft', 'modern'] },
        { name: 'width', values: ['40'] },
      ],
      sections: [
        { path: 'lighting/pendants', breadcrumbs: [{ name: 'Lighting' }, { name: 'Pendants' }] },
        { path: 'sale', breadcrumbs: [{ name: 'Sale' }] },
      ],
      variants: [
        {
          ...{ id: 'halo-w', name: 'Halo pendant (White)', available: 4 },
          ...{ price: { amount: '129.90', currency: 'USD' }, product: { id: 'halo' } },
        },
      ],
    });
  });

  test('what is unpublished exists only at the admin endpoint, whoever asks elsewhere', async () => {
    const query = `{ a: product(id: "draft") { id } b: product(slug: "draft-lamp") { id }
      c: variant(id: "draft-1") { id } d: variant(id: "halo-b") { id } }`;
    expect(Object.values(await shop.admin.data(query))).not.toContain(null);
    const nothing = { a: null, b: null, c: null, d: null };
    expect(await shop.storefront.data(query, {}, { token: await shop.token('admin') })).toEqual(
      nothing,
    );
    expect(await shop.partner.data(query)).toEqual(nothing);
  });

  test('admins search products, attributes and values', async () => {
    const page = '{ totalCount nodes { id } }';
    expect(
      await shop.admin.data(`{
        bySku: products(search: "HAL-B") ${page} byName: products(search: "LAMP dra") ${page}
        wildcard: products(search: "%") ${page} nul: product(id: "\\u0000") { id }
        attributes(search: "STY") { name numeric values(search: "lo") { label useCount } } }`),
    ).toEqual({
      bySku: { totalCount: 1, nodes: [{ id: 'halo' }] },
      byName: { totalCount: 1, nodes: [{ id: 'draft' }] },
      wildcard: { totalCount: 0, nodes: [] },
      nul: null,
      attributes: [{ name: 'style', numeric: false, values: [{ label: 'loft', useCount: 1 }] }],
    });
  });

  test('edits to a product and its variants reach every server and the feed', async () => {
    const feed = async (after) => {
      const query = `query ($after: String) { catalogChanges(after: $after) {
        nodes { productId product { name } } pageInfo { endCursor } } }`;
      return (await shop.partner.data(query, { after })).catalogChanges;
    };
    const start = await feed();
    expect(start.nodes).toEqual([{ productId: 'halo', product: { name: 'Halo pendant' } }]);
    const desk = '{ product(slug: "desk") { name variants { sku price { amount } } } }';

    await mutate('productSave', { id: 'desk', name: 'Desk', variants: [{ sku: 'D1', price: 80 }] });
    await seen(desk, {
      product: { name: 'Desk', variants: [{ sku: 'D1', price: { amount: '80.00' } }] },
    });
    const { variant } = await mutate(
      'variantSave',
      { productId: 'desk', sku: 'D2' },
      'variant { id }',
    );
    await mutate('variantsSave', [{ id: variant.id, price: '99.5' }]);
    await mutate('variantDelete', 'desk');
    await mutate('productSave', { id: 'desk', name: 'Oak desk' });
    await seen(desk, {
      product: { name: 'Oak desk', variants: [{ sku: 'D2', price: { amount: '99.50' } }] },
    });
    const edited = await feed(start.pageInfo.endCursor);
    expect(edited.nodes).toEqual([{ productId: 'desk', product: { name: 'Oak desk' } }]);

    expect((await mutate('productDelete', 'desk', 'deletedIds')).deletedIds).toEqual(['desk']);
    await seen(desk, { product: null });
    expect((await feed(edited.pageInfo.endCursor)).nodes).toEqual([
      { productId: 'desk', product: null },
    ]);
  });

  test('a refusal names its field, and undoes the rest of its batch', async () => {
    const fine = { id: 'fine', name: 'Fine' };
    const cases = [
      ['productsSave', [fine, { id: 'x' }], 'REQUIRED inputs.1.name'],
      ['productsSave', [fine, { name: 'X', slug: 'halo-pendant' }], 'SLUG_TAKEN inputs.1.slug'],
      ['productsSave', Array(1001).fill(fine), 'TOO_MANY inputs'],
      ['productSave', { ...fine, variants: [{ id: 'halo-w' }] }, 'ID_TAKEN input.variants.0.id'],
      [
        'productSave',
        { ...fine, variants: [{ price: '1.001' }] },
        'INVALID_PRICE input.variants.0.price',
      ],
      ['productSave', { ...fine, images: ['javascript:x()'] }, 'INVALID_IMAGE input.images'],
      ['productSave', { ...fine, sectionIds: ['99'] }, 'NOT_FOUND input.sectionIds'],
      ['productsDelete', ['halo', 'none'], 'NOT_FOUND ids.1'],
      ['variantSave', { id: 'none' }, 'NOT_FOUND input.productId'],
      ['variantDelete', 'draft-1', 'LAST_VARIANT id'],
      ['sectionSave', { id: '1', parentId: '2' }, 'CYCLE input.parentId'],
      ['sectionSave', { name: 'X', slug: 'sale' }, 'SLUG_TAKEN input.slug'],
    ];
    for (const [name, value, expected] of cases) {
      const { userErrors } = await mutate(name, value);
      expect(userErrors.map(({ code, field }) => `${code} ${field.join('.')}`)).toEqual([expected]);
    }
    const { products } = await shop.admin.data('{ products { nodes { id } } }');
    expect(products.nodes).toEqual([{ id: 'draft' }, { id: 'halo' }]);
  });

  test('staff without the catalog permission cannot edit it', async () => {
    const token = await shop.token('staff', 'kim', ['filters']);
    const { errors } = await shop.admin(
      'mutation { productDelete(id: "halo") { deletedIds } }',
      {},
      { token },
    );
    expect(errors).toMatchObject([{ extensions: { code: 'FORBIDDEN' } }]);
  });

  test('a moved and renamed section keeps its products, through the next import too', async () => {
    const { section } = await mutate(
      'sectionSave',
      { name: 'Home & garden', position: -1 },
      'section { id }',
    );
    await mutate('sectionSave', { id: '1', parentId: section.id, name: 'Lamps', slug: 'lamps' });
    await shop.importProducts([{ ...PRODUCTS[0], name: 'Halo' }]);
    const paths = ['home-garden', 'home-garden/lamps', 'home-garden/lamps/pendants', 'sale'];
    await seen('{ sectionList { nodes { path } } browse(section: "home-garden") { totalCount } }', {
      sectionList: { nodes: paths.map((path) => ({ path })) },
      browse: { totalCount: 1 },
    });

    expect((await mutate('sectionDelete', section.id, 'deletedIds')).deletedIds).toHaveLength(3);
    const sections = [{ path: 'sale' }];
    await seen('{ sections { path } product(id: "halo") { sections { path } } }', {
      sections,
      product: { sections },
    });
  });

  test('a large file is imported like a small one, refusals and cached products included', async () => {
    const description = '.'.repeat(100_000);
    const filler = Array.from({ length: 45 }, (_, at) => ({
      id: `big${at}`,
      name: 'Big',
      description,
    }));
    const query = '{ product(id: "halo") { name } sections { name } browse { totalCount } }';
    await shop.storefront.data(query, {}, { server: shop.servers.length - 1 });
    await expect(shop.importProducts(filler, ['--replace'])).rejects.toThrow('remove 2 of 2');
    await shop.importProducts([
      ...filler,
      { ...PRODUCTS[0], name: 'Halo II', sections: [['New']] },
    ]);
    await seen(query, {
      product: { name: 'Halo II' },
      sections: [{ name: 'Sale' }, { name: 'New' }],
      browse: { totalCount: 46 },
    });
  });

  test('a sale shows in the price, with the catalog price struck through', async () => {
    await shop.admin.data(`mutation { saleSave(input: {
      name: "Now", startsAt: "2000-01-01T00:00:00Z", endsAt: "2100-01-01T00:00:00Z"
      items: [{ variantId: "halo-w", price: 99 }] }) { userErrors { code } } }`);
    await seen('{ variant(id: "halo-w") { price { amount } compareAtPrice { amount } } }', {
      variant: { price: { amount: '99.00' }, compareAtPrice: { amount: '129.90' } },
    });
  });

  test('an alias feeds a slider from attributes in different units', async () => {
    await shop.importProducts([{ id: 'wide', name: 'Wide', attributes: { 'Ширина, мм': 1200 } }]);
    await shop.admin.data(`mutation {
      attributeAliasSave(input: { attribute: "width", unit: "cm", sources: [{ name: "Ширина, мм" }] }) { alias { unit } } }`);
    await eventually(async () => {
      const { filterSave } = await shop.admin.data(`mutation {
        filterSave(input: { slug: "w", name: "Width", kind: RANGE, attribute: "width" }) { userErrors { message } } }`);
      expect(filterSave.userErrors).toEqual([]);
    });
    await seen(
      '{ browse(filters: [{ filter: "w", min: 41, max: 120 }]) { hits { product { id } } } }',
      {
        browse: { hits: [{ product: { id: 'wide' } }] },
      },
    );
  });
});
