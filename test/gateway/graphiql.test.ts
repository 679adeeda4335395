import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';
import { openTestPlatform } from '../support/platform.js';
import { findProgram, isInstalled } from '../support/programs.js';
import { startProbe } from './probe.js';

test.runIf(isInstalled('chromium'))(
  'GraphiQL runs a query with nothing but what the server sends',
  async () => {
    const platform = await openTestPlatform();
    onTestFinished(() => platform.close());
    const gateway = await startProbe(platform);
    onTestFinished(() => gateway.close());
    const browser = await chromium.launch({ executablePath: findProgram('chromium') });
    onTestFinished(() => browser.close());
    const page = await browser.newPage();
    const problems = [];
    page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
    page.on(
      'request',
      (request) =>
        /^(data:|http:\/\/127\.0\.0\.1)/.test(request.url()) || problems.push(request.url()),
    );

    await page.goto(gateway.address);
    await page.getByText('totalCount').waitFor();
    await page.getByRole('button', { name: /Execute query/ }).click();
    await page.getByText('Product 2').waitFor();
    expect(problems).toEqual([]);
    for (const path of ['admin', 'partner']) {
      await page.goto(`${gateway.url}/${path}/graphql`);
      await page.getByText('"Authorization"').waitFor();
    }
  },
);
