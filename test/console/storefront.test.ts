import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { KINDS } from '#cli/demo/kinds';
import {
  expectAccessible,
  hasChromium,
  launchBrowser,
  openPage,
  PHONE,
} from '../support/browser.js';
import { eventually } from '../support/eventually.js';
import { startShop } from '../support/shop.js';

const MARKUP = '<img src=x onerror="document.title=1"><b>Zebrawood</b> lamp';

describe.runIf(hasChromium)('the example storefront', { timeout: 60_000 }, () => {
  let shop;
  let browser;

  beforeAll(async () => {
    [shop, browser] = await Promise.all([startShop({ args: ['--demo'] }), launchBrowser()]);
    await shop.importProducts([
      {
        id: 'zebra',
        slug: 'zebra',
        name: MARKUP,
        variants: [{ id: 'zebra-1', price: '100', stock: 5 }],
      },
    ]);
    await eventually(async () => expect(await countAt('/?q=zebrawood')).toBe(1));
  }, 90_000);
  afterAll(() => Promise.all([browser?.close(), shop?.stop()]));

  async function countAt(path) {
    const query = 'query ($path: String!) { listingAt(path: $path) { totalCount } }';
    return (await shop.storefront.data(query, { path })).listingAt.totalCount;
  }

  async function expectListing(page, path) {
    await page.waitForURL(`${shop.url}/shop${path}`);
    const count = (await countAt(path)).toLocaleString('en-US');
    await page.getByText(`${count} products`, { exact: true }).waitFor();
  }

  const scrollsSideways = (page) =>
    page.evaluate('document.documentElement.scrollWidth > innerWidth');

  it('keeps filters in the address, through reload and Back', async () => {
    const page = await openPage(browser);
    await page.goto(shop.url);
    await page.getByLabel('Departments').getByRole('link', { name: 'Lighting' }).click();
    await expectListing(page, '/lighting');

    const count = await countAt('/lighting/color=black');
    const black = page.getByRole('checkbox', { name: `Black ${count}`, exact: true });
    await black.click();
    await expectListing(page, '/lighting/color=black');

    const slider = page.getByRole('slider', { name: 'Price up to' });
    await slider.fill('200');
    await slider.blur();
    await expectListing(page, '/lighting/color=black/price=..200');
    await page.reload();
    await expectListing(page, '/lighting/color=black/price=..200');
    expect(await slider.inputValue()).toBe('200');

    await page.goBack();
    await expectListing(page, '/lighting/color=black');
    expect(await black.isChecked()).toBe(true);
    await page.goBack();
    await expectListing(page, '/lighting');
    expect(await black.isChecked()).toBe(false);

    await page.getByRole('button', { name: 'Show more' }).click();
    await eventually(async () => expect(await page.getByRole('article').count()).toBe(48));
  });

  it('finds a product by keyboard, and shows markup in its name as text', async () => {
    const page = await openPage(browser);
    const response = await page.goto(`${shop.url}/favourites`);
    expect(response.headers()['content-security-policy']).toContain("script-src 'self';");
    expect(response.headers()['content-security-policy']).not.toContain('unsafe');

    await page.getByRole('combobox', { name: 'Search products' }).fill('zebraw');
    await page.getByRole('option', { name: MARKUP }).waitFor();
    await expectAccessible(page);
    for (const _ of await page.getByRole('option').all()) await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await page.getByRole('heading', { name: MARKUP }).waitFor();

    await page.getByRole('button', { name: 'Favourite' }).press('Enter');
    await page.getByRole('button', { name: 'Favourite', pressed: true }).waitFor();
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Favourites' }).press('Enter');
    await page.getByRole('article').getByRole('link', { name: MARKUP }).waitFor();
    expect(await page.locator('img[src=x], b').count()).toBe(0);
  });

  it('sells on a phone, and shows the order shipping without a reload', async () => {
    const page = await openPage(browser, PHONE);
    await page.goto(`${shop.url}/shop?q=zebrawood`);
    await page.getByRole('link', { name: MARKUP }).click();
    await page.getByRole('button', { name: 'Add to cart' }).click();
    await page.getByRole('link', { name: 'View cart' }).click();
    await page.getByRole('button', { name: 'One more' }).click();
    await page.getByRole('link', { name: 'Cart 2' }).waitFor();
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Check out' }).click();

    const details = {
      'Full name': 'Ada Byron',
      Email: 'ada@example.com',
      'Street address': '1 Mill Lane',
      City: 'Leeds',
      'Country code': 'gb',
      'Coupon code': 'HELLO10',
    };
    for (const [label, text] of Object.entries(details)) await page.getByLabel(label).fill(text);
    await page.getByRole('button', { name: 'Apply' }).click();
    await page.getByRole('radio', { name: 'Next-day' }).click();
    await page.getByText('$204.00').waitFor();
    await expectAccessible(page);
    expect(await scrollsSideways(page)).toBe(false);
    await page.getByRole('button', { name: 'Place order' }).click();

    await page.getByRole('button', { name: /delivery/i }).click();
    await page.getByText('Payment pending').waitFor();
    await page.getByRole('link', { name: 'Cart 0' }).waitFor();
    const input = { orderId: page.url().split('/').at(-1), trackingCode: 'TRACK-1' };
    const { orderShip } = await shop.admin.data(
      'mutation ($input: OrderShipInput!) { orderShip(input: $input) { order { state } } }',
      { input },
    );
    expect(orderShip.order.state).toBe('SHIPPED');
    await page.getByText('Shipped', { exact: true }).waitFor();
    await page.getByText('TRACK-1').waitFor();
    expect(await scrollsSideways(page)).toBe(false);
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Orders' }).click();
    await page.getByRole('listitem').filter({ hasText: 'Shipped' }).getByText('$204.00').waitFor();
  });

  it('shows a failed request, and recovers from it', async () => {
    const page = await openPage(browser);
    const json = { errors: [{ message: 'The shop is busy.' }] };
    await page.route('**/graphql', (route) => route.fulfill({ json }));
    await page.goto(`${shop.url}/products/zebra`);
    await page.getByRole('alert').getByText('The shop is busy.').waitFor();
    await page.unrouteAll();
    await page.getByRole('button', { name: 'Try again' }).click();
    await page.getByRole('heading', { name: MARKUP }).waitFor();
  });

  it('has a picture for every kind of demo product', async () => {
    for (const { id } of KINDS) {
      const response = await fetch(`${shop.url}/demo/images/${id}-sage.svg`);
      expect(response.headers.get('content-type')).toContain('image/svg+xml');
    }
    expect((await fetch(`${shop.url}/demo/images/sofa-plaid.svg`)).status).toBe(404);
  });

  it('searches suppliers, and says when an address names nothing', async () => {
    const page = await openPage(browser);
    await page.goto(`${shop.url}/shop/no-such-section`);
    await page.getByRole('heading', { name: 'Not found' }).waitFor();
    await page.getByRole('link', { name: 'Supplier search' }).click();
    await page.getByLabel('Search suppliers').fill('lamp');
    await page.keyboard.press('Enter');
    await page.getByRole('article').filter({ hasText: 'lamp' }).first().waitFor();
  });
});
