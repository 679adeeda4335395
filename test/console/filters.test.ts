import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { anyMode } from '../support/backend.js';
import {
  expectAccessible,
  hasChromium,
  launchBrowser,
  openPage,
  PHONE,
} from '../support/browser.js';
import { eventually } from '../support/eventually.js';
import { type Shop, startShop } from '../support/shop.js';

describe.skipIf(!hasChromium)('filters in the console', () => {
  let shop: Shop;
  let browser;

  beforeAll(async () => {
    [shop, browser] = await Promise.all([
      startShop({ mode: anyMode, args: ['--demo'] }),
      launchBrowser(),
    ]);
  });
  afterAll(() => Promise.all([browser?.close(), shop?.stop()]));

  async function signedIn(path: string, options = {}) {
    const page = await openPage(browser, options);
    await page.goto(`${shop.url}/console${path}`);
    await page.getByLabel('Admin or staff token').fill(await shop.token('admin'));
    await page.getByRole('button', { name: 'Sign in' }).click();
    return page;
  }

  const button = (page, name: string) => page.getByRole('button', { name, exact: true });

  async function preview(rule: string) {
    const query =
      'query ($rule: String!) { rulePreview(rule: $rule) { matchCount sample { id } } }';
    return (await shop.admin.data(query, { rule })).rulePreview;
  }

  test('the printed link signs in once, and leaves no code in the address', async () => {
    const [link, code] = await shop.servers[0].printed(/http\S+#code=(\S+)\n/);
    const page = await openPage(browser);
    await page.goto(link.trim());
    await page.getByRole('link', { name: 'Price', exact: true }).waitFor();
    expect(page.url()).toBe(`${shop.url}/console/filters`);

    const again = await fetch(`${shop.url}/admin/console-session`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ code }),
    });
    expect(again.status).toBe(401);
  });

  test('a rule is checked as it is typed, and shows in the storefront once bound', async () => {
    const page = await signedIn('/filters/new');
    await page.getByLabel('Name', { exact: true }).fill('Mood');
    await page.getByLabel('Label').fill('<b>Calm</b>');
    const editor = page.getByRole('textbox', { name: 'Rule' });
    await editor.fill('colr = "sage"');
    await page.locator('.cm-lintRange-error', { hasText: 'colr' }).waitFor();

    await editor.fill('color = ');
    await editor.pressSequentially('"sa');
    await page.getByRole('option', { name: /sage/i }).click();
    const { matchCount } = await preview('color = "sage"');
    expect(matchCount).toBeGreaterThan(0);
    await page.getByText(`Matches ${matchCount} products`).waitFor();
    await page.getByText(/color: burgundy/i).waitFor();
    await expectAccessible(page);
    await button(page, 'Save filter').click();
    await page.getByText('Processed', { exact: true }).waitFor();

    await page.getByRole('link', { name: 'Choose where it appears' }).click();
    await button(page, 'Add Mood').click();
    await button(page, 'Save filters').click();
    await page.getByText('Saved', { exact: true }).waitFor();
    await expectAccessible(page);

    await eventually(async () => {
      await page.goto(`${shop.url}/shop/mood=b-calm-b`);
      await page
        .getByRole('checkbox', { name: `<b>Calm</b> ${matchCount}`, checked: true })
        .waitFor({ timeout: 5000 });
    });
  });

  test('a missing product is explained, its rule mended, and the change undone', async () => {
    const { sample } = await preview('color = "burgundy"');
    const { version } = (await shop.admin.data('{ filter(slug: "color") { version } }')).filter;
    const page = await signedIn('/explain');
    let missing;
    for (const { id } of sample) {
      const query = `{ explain(productId: "${id}", filters: [{ filter: "color", values: ["red"] }]) { listed } }`;
      if (!(await shop.admin.data(query)).explain.listed) missing = id;
    }
    await page.getByLabel('Storefront address').fill(`${shop.url}/shop/color=red`);
    await page.getByLabel('Product').fill(missing);
    await page.getByRole('button', { name: new RegExp(` ${missing}$`) }).click();
    await page.getByText('is not in the listing.').waitFor();
    await page
      .getByText(/This product: .*burgundy/i)
      .first()
      .waitFor();
    await expectAccessible(page);

    await page
      .getByRole('link', { name: /Edit the rule for .*Red/ })
      .first()
      .click();
    const editor = page.getByRole('textbox', { name: 'Rule' });
    await editor.press('ControlOrMeta+a');
    await page.keyboard.insertText('color in ("terracotta", "blush", "burgundy")');
    await page.getByText(/products would join/).waitFor();
    await button(page, 'Save filter').click();
    await page
      .locator('summary', { hasText: new RegExp(`Version ${version + 1} .*Current`) })
      .waitFor();
    await page.getByText('Processed', { exact: true }).waitFor();
    await page.goBack();
    await page.getByText('is in the listing.').waitFor();

    await page.goForward();
    await page.getByText(`Version ${version}`, { exact: true }).click();
    await button(page, `Restore version ${version}`).click();
    await eventually(async () =>
      expect(await editor.innerText()).toBe('color in ("terracotta", "blush")'),
    );
  });

  test('on a phone, a section overrides its filters and inherits again', async () => {
    const page = await signedIn('/sections?section=lighting/pendants', PHONE);
    const mark = page.getByRole('link', { name: 'Pendants Overrides' });
    await button(page, 'Remove Price').click();
    await button(page, 'Save filters').click();
    await mark.waitFor();
    await button(page, 'Inherit again').click();
    await mark.waitFor({ state: 'detached' });
    await button(page, 'Remove Price').waitFor();
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(PHONE.viewport.width);
  });

  test('a group is made and moved, and a deleted filter comes back', async () => {
    const page = await signedIn('/groups');
    await page.getByRole('form', { name: 'New group' }).getByLabel('Heading').fill('Care');
    await button(page, 'Add group').click();
    await button(page, 'Move Care up').click();
    await eventually(async () => {
      const { filterGroups } = await shop.admin.data('{ filterGroups { slug } }');
      expect(filterGroups.at(-2).slug).toBe('care');
    });

    await page.goto(`${shop.url}/console/filters/edit/brand`);
    page.once('dialog', (dialog) => dialog.accept());
    await button(page, 'Delete').click();
    await page.getByRole('link', { name: 'Price', exact: true }).waitFor();
    await page.getByLabel('Show deleted filters').check();
    expect(await page.getByRole('button', { name: 'Restore version' }).count()).toBeLessThan(2);
    await page.getByRole('button', { name: 'Restore version' }).click();
    await page.getByText('No filters found.').waitFor();
    await page.getByLabel('Show deleted filters').uncheck();
    await page.getByRole('link', { name: 'Brand', exact: true }).waitFor();
  });
});
