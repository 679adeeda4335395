import axe from 'axe-core';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';
import { findProgram, isInstalled } from './programs.js';

export const hasChromium = isInstalled('chromium');
export const PHONE = { viewport: { width: 375, height: 740 } };

export function launchBrowser(): Promise<Browser> {
  return chromium.launch({
    executablePath: findProgram('chromium'),
    args: ['--disable-gpu', '--disable-quic', '--disable-background-networking'],
  });
}

export async function expectAccessible(page: Page): Promise<void> {
  // Evaluated, because the content security policy refuses an added script element.
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate<axe.AxeResults>('axe.run()');
  const serious = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html).join(' ')}`);
  expect(serious).toEqual([]);
}

/** Call inside a test, which then fails on a console error or if its last page is inaccessible. */
export async function openPage(browser: Browser, options: BrowserContextOptions = {}) {
  const viewport = { width: 1360, height: 900 };
  const context = await browser.newContext({ viewport, locale: 'en-US', ...options });
  context.setDefaultTimeout(20_000);
  const errors: string[] = [];
  context.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  context.on('weberror', (error) => errors.push(error.error().message));
  const page = await context.newPage();
  onTestFinished(async () => {
    try {
      expect(errors).toEqual([]);
      await expectAccessible(page);
    } finally {
      await context.close();
    }
  });
  return page;
}
