import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import {
  expectAccessible,
  hasChromium,
  launchBrowser,
  openPage,
  PHONE,
} from '../support/browser.js';
import { eventually } from '../support/eventually.js';
import { type Shop, startShop } from '../support/shop.js';

const MARKUP = '<img src=x onerror="document.title=1"><b>Bold</b> lamp';
const PRODUCT_ID = 'lamps/50% #1';
const PRODUCT_PAGE = `/products/edit?${new URLSearchParams({ id: PRODUCT_ID })}`;

describe.skipIf(!hasChromium)("the console's back office", () => {
  let shop: Shop;
  let browser;

  beforeAll(async () => {
    [shop, browser] = await Promise.all([startShop({ args: ['--demo'] }), launchBrowser()]);
    const variants = [{ id: 'lamp', price: '40', stock: 50 }];
    await shop.admin.data(
      'mutation ($input: ProductSaveInput!) { productSave(input: $input) { product { id } } }',
      { input: { id: PRODUCT_ID, name: MARKUP, variants } },
    );
  });
  afterAll(() => Promise.all([browser?.close(), shop?.stop()]));

  async function open(path: string, options = {}) {
    const page = await openPage(browser, options);
    page.on('dialog', (dialog) => dialog.accept());
    await page.goto(`${shop.url}/console${path}`);
    await page.getByLabel('Admin or staff token').fill(await shop.token('admin'));
    await page.keyboard.press('Enter');
    const press = (name: string) => page.getByRole('button', { name, exact: true }).click();
    const field = (label: string) => page.getByLabel(label, { exact: true });
    return { page, press, field };
  }

  async function placeOrder(): Promise<string> {
    const token = await shop.token('customer', randomUUID());
    const { shippingMethods } = await shop.admin.data('{ shippingMethods { id } }');
    const input = {
      idempotencyKey: randomUUID(),
      lines: [{ variantId: 'lamp', quantity: 2 }],
      contact: { email: 'ada@example.com' },
      address: { name: 'Ada Byron', line1: '1 Mill Lane', city: 'Berlin', country: 'DE' },
      shippingMethodId: shippingMethods[0].id,
    };
    return eventually(async () => {
      const { orderPlace } = await shop.storefront.data(
        'mutation ($input: OrderPlaceInput!) { orderPlace(input: $input) { order { id } userErrors { message } } }',
        { input },
        { token },
      );
      expect(orderPlace.userErrors).toEqual([]);
      return orderPlace.order.id;
    });
  }

  test('imports a dropped file after a dry run and a corrected column', async () => {
    const { page, press } = await open('/import');
    const stored = async () =>
      (await shop.admin.data('{ product(id: "k1") { variants { sku } } }')).product;
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], 'kettles.csv'));
      return transfer;
    }, 'id,name,price,Shelf mark\nk1,Kettle,19.90,KET-1\nk2,Teapot,-5,TEA-1\n');
    await page.getByText('Drop catalog files here').dispatchEvent('drop', { dataTransfer });
    expect(await page.getByRole('table', { name: 'Rejected rows' }).innerText()).toMatch(
      /3\s.*price/i,
    );
    await expectAccessible(page);

    await page.getByLabel('Shelf mark').selectOption('sku');
    await press('Repeat dry run');
    await page.getByRole('heading', { name: 'Dry run' }).waitFor();
    expect(await stored()).toBeNull();
    await press('Import');
    await page.getByRole('heading', { name: 'Import finished' }).waitFor();
    expect(await stored()).toEqual({ variants: [{ sku: 'KET-1' }] });
  });

  test.each([
    ['name;price\nKettle;1,234\n', 'utf8', 'decimal mark in the options below'],
    ['name,price\nCafé crème,5\n', 'latin1', 'in the Encoding option'],
    ['Shelf,price\nKettle,5\n', 'utf8', 'Choose Name for one of the columns'],
  ])('words the advice on %j for its own controls', async (text, encoding, advice) => {
    const { page, field } = await open('/import');
    const file = { name: 'shop.csv', mimeType: 'text/csv', buffer: Buffer.from(text, encoding) };
    await field('Catalog files').setInputFiles(file);
    const shown = await page.getByRole('alert').innerText();
    expect(shown).toContain(advice);
    expect(shown).not.toContain('--');
  });

  test('asks before dropping unsaved edits, and not once they are saved', async () => {
    const { page, press, field } = await open('/orders');
    const go = (name) => page.getByRole('link', { name, exact: true }).click();
    const asked = [];
    page.removeAllListeners('dialog');
    page.on('dialog', (dialog) => dialog.dismiss().then(() => asked.push(dialog.type())));
    await go('Coupons');
    await press('New coupon');
    await field('Code').fill('WINTER');
    const exits = [
      () => go('Sales'),
      () => page.evaluate(() => history.back()),
      () => press('Close'),
      () => press('Sign out'),
      () => page.getByRole('button', { name: 'Edit' }).first().click(),
      () => page.evaluate(() => location.reload()),
    ];
    for (const [at, leave] of exits.entries()) {
      await leave();
      await eventually(() => expect(asked).toHaveLength(at + 1));
      expect(await field('Code').inputValue()).toBe('WINTER');
    }
    expect(page.url()).toMatch(/coupons$/);

    await field('Discount').fill('5');
    await press('Save coupon');
    await page.getByRole('row', { name: 'WINTER' }).waitFor();
    await go('Sales');
    await page.getByRole('heading', { name: 'Sales' }).waitFor();
    expect(asked).toHaveLength(exits.length);
  });

  test('records a payment, ships, and refunds one unit', async () => {
    const id = await placeOrder();
    const { page, press, field } = await open(`/orders/${id}`);
    await press('Record payment…');
    await press('Mark as paid');
    await press('Ship…');
    await field('Tracking code').fill('TRACK-7');
    await page.keyboard.press('Enter');
    await page.getByRole('list', { name: 'Timeline' }).getByText('Shipped').waitFor();
    await press('Refund…');
    await page.getByLabel('Units of').fill('1');
    await press('Refund order');
    await page.getByText('2 (1 refunded)').waitFor();
    const { order } = await shop.admin.data(
      `{ order(id: "${id}") { state shipment { trackingCode } } }`,
    );
    expect(order).toEqual({ state: 'SHIPPED', shipment: { trackingCode: 'TRACK-7' } });
  });

  test('cancels an order', async () => {
    const id = await placeOrder();
    const { page, press } = await open(`/orders/${id}`);
    await press('Cancel order');
    await page.getByRole('list', { name: 'Timeline' }).getByText('Cancelled').first().waitFor();
    const { order } = await shop.admin.data(`{ order(id: "${id}") { state } }`);
    expect(order.state).toBe('CANCELLED');
  });

  test('edits a product and its stock, and shows markup in its name as text', async () => {
    const { page, press, field } = await open('/products');
    await page.getByRole('link', { name: MARKUP }).click();
    await page.getByRole('heading', { name: MARKUP }).waitFor();
    await field('Units').fill('77');
    await press('Update stock');
    await page.getByText('Stock updated.').waitFor();
    await field('SKU').fill('LAMP-1');
    await press('Save variant');
    await page.getByRole('cell', { name: 'LAMP-1' }).waitFor();
    await press('Add attribute');
    await field('Name of attribute 1').fill('style');
    await field('Values of style').fill('loft\nmodern');
    await press('Save product');
    await page.getByText('Saved.').nth(1).waitFor();
    expect(await page.locator('main img').count()).toBe(0);
    const { variant } = await shop.admin.data(
      '{ variant(id: "lamp") { stock { onHand } product { name attributes { values } } } }',
    );
    expect(variant).toEqual({
      stock: { onHand: 77 },
      product: { name: MARKUP, attributes: [{ values: ['loft', 'modern'] }] },
    });
  });

  test('unpublishes a product and publishes it again', async () => {
    const { nodes } = (
      await shop.admin.data('{ products(first: 9, published: true) { nodes { id } } }')
    ).products;
    const { id } = nodes.at(-1);
    const { page, press, field } = await open(`/products/edit?${new URLSearchParams({ id })}`);
    const listed = async () =>
      (await shop.storefront.data(`{ product(id: "${id}") { id } }`)).product !== null;
    for (const published of [false, true]) {
      await field('Published').setChecked(published);
      await press('Save product');
      await page.getByText('Saved.').waitFor();
      await eventually(async () => expect(await listed()).toBe(published));
    }
  });

  test('creates a coupon, and a sale whose stock is charted', async () => {
    const { page, press, field } = await open('/coupons');
    await press('New coupon');
    await field('Code').fill('AUTUMN');
    await field('Discount').fill('150');
    await press('Save coupon');
    await page.getByRole('alert').waitFor();
    await field('Discount').fill('15');
    await press('Save coupon');
    expect(await page.getByRole('row', { name: 'AUTUMN' }).innerText()).toContain('15%');

    await page.getByRole('link', { name: 'Sales', exact: true }).click();
    await press('New sale');
    await field('Name').fill('Lamp hour');
    await field('Add products').fill(PRODUCT_ID);
    await press(`Add ${MARKUP}`);
    await page.getByLabel('Sale price of').fill('25');
    await press('Save sale');
    await page.getByRole('link', { name: 'Lamp hour' }).click();
    await page.getByRole('img', { name: /^Stock, peaking at [1-9]/ }).waitFor();
    expect(await page.getByRole('table', { name: 'On sale' }).innerText()).toContain('25.00');
  });

  test('issues a partner key and revokes it', async () => {
    const { page, press, field } = await open('/partners');
    await press('New key');
    await field('Partner').fill('Acme');
    await press('Create key');
    const token = await field('Secret').inputValue();
    const ask = () => shop.partner('{ __typename }', {}, { token });
    expect((await ask()).errors).toBeUndefined();
    await press('Revoke');
    await page.getByText('Revoked').waitFor();
    await eventually(async () => expect((await ask()).errors).toHaveLength(1));
  });

  test('charts cache reads and purges a source', async () => {
    await shop.storefront.data('{ aggregatedSearch(text: "lamp") { totalCount } }');
    const { page } = await open('/cache');
    await page.getByRole('img', { name: /^Reads each minute, peaking at [1-9]/ }).waitFor();
    await page.getByRole('button', { name: 'Purge', exact: true }).first().click();
    expect(await page.getByText('Purged.').innerText()).toMatch(/deleted: \d/);
  });

  test('fits every page to a phone, accessibly', async () => {
    const { page } = await open('/import', PHONE);
    const lists = [
      '/import',
      '/products',
      '/orders',
      '/sales',
      '/coupons',
      '/cache',
      '/queues',
      '/partners',
    ];
    for (const path of [...lists, PRODUCT_PAGE, `/orders/${await placeOrder()}`]) {
      await page.goto(`${shop.url}/console${path}`);
      await page.locator('main h1').waitFor();
      await page.waitForFunction(() => !document.querySelector('.loading'));
      expect(await page.getByRole('alert').allInnerTexts(), path).toEqual([]);
      expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(375);
      await expectAccessible(page);
    }
  });
});
