import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { available, describeModes } from '../support/modes.js';
import { type Shop, startShop } from '../support/shop.js';
import {
  EDITORS,
  expectShopToEqualModel,
  Random,
  randomEdit,
  type ShopModel,
  stockShop,
} from './model/index.js';

// For a longer search: BROWSE_SEED=7 BROWSE_EDITS=300 BROWSE_PRODUCTS=3000 npx vitest run test/browse/properties
const seed = Number(process.env.BROWSE_SEED ?? 1);
const randomEdits = Number(process.env.BROWSE_EDITS ?? 10);
const productCount = Number(process.env.BROWSE_PRODUCTS ?? 200);

describeModes(`listings equal a brute-force model, seed ${seed}`, (mode) => {
  for (const elasticsearch of [false, true]) {
    const engine = elasticsearch ? 'Elasticsearch' : 'the built-in index';
    describe.runIf(!elasticsearch || available.elasticsearch)(engine, { timeout: 600_000 }, () => {
      // Each mode gets another catalog, and both engines get the same one.
      const random = new Random(seed, mode.length);
      let shop: Shop;
      let model: ShopModel;
      beforeAll(async () => {
        shop = await startShop({ mode, elasticsearch });
        model = await stockShop(shop, random, productCount);
      }, 120_000);
      afterAll(() => shop?.stop());

      test('after an import', async () => {
        const totals = await expectShopToEqualModel(shop, model, random, 30);
        expect(totals.filter((total) => total > 1).length).toBeGreaterThan(10);
      });

      test('after each kind of edit', async () => {
        for (const editor of Object.values(EDITORS)) {
          await editor(random, model)(shop.admin.data);
          await expectShopToEqualModel(shop, model, random, 2);
        }
      });

      test('after bursts of random edits', async () => {
        for (let edit = 1; edit <= randomEdits; edit++) {
          await randomEdit(random, model)(shop.admin.data);
          if (edit % 5 === 0) await expectShopToEqualModel(shop, model, random);
        }
      });
    });
  }
});

// Past a few thousand products the index works in several parts, and keeps totals for sections.
test(`a large catalog equals the model before and after edits, seed ${seed}`, {
  timeout: 600_000,
}, async () => {
  const shop = await startShop();
  onTestFinished(() => shop.stop());
  const random = new Random(seed, 0);
  const model = await stockShop(shop, random, 4500);
  await expectShopToEqualModel(shop, model, random);
  for (const editor of Object.values(EDITORS)) await editor(random, model)(shop.admin.data);
  await expectShopToEqualModel(shop, model, random);
});
