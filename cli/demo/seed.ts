import { existsSync } from 'node:fs';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import type { UserError } from '#platform/errors';
import { SYSTEM } from '#platform/identity/actor';
import type { ReadRecord } from '#subgraphs/catalog-facet/import/native-product';
import { importCatalog } from '#subgraphs/catalog-facet/import/pipeline/import-catalog';
import type { CatalogFacet } from '#subgraphs/catalog-facet/index';
import type { Server } from '../server.js';
import { generateProducts } from './products.js';
import { SETUP_MUTATION, setupVariables } from './setup.js';

const PRODUCT_COUNT = 3000;

/** Fills a shop that has no products and no filters, or finishes a filling that was interrupted. */
export async function seedDemo(server: Server): Promise<void> {
  const { config, db } = server.runtime.platform;
  if (config.mode !== 'cluster') return fill(server);
  // Servers that start together take turns, so all but the first find the shop filled.
  const turn = await db.$client.connect();
  try {
    await turn.query(`select pg_advisory_lock(hashtext('demo'))`);
    await fill(server);
  } finally {
    // Closing the connection releases the lock.
    turn.release(true);
  }
}

async function fill({ runtime, gateway }: Server): Promise<void> {
  const { platform, subgraphs } = runtime;
  const catalogFacet = subgraphs.find((one): one is CatalogFacet => one.name === 'catalog-facet');
  if (!catalogFacet) return;

  async function ask<Data>(query: string, variables = {}): Promise<Data> {
    const { data, errors } = await gateway.execute(query, variables, SYSTEM);
    if (errors) throw new Error(`The demo shop could not be made: ${errors[0]?.message}`);
    return data as Data;
  }

  const unfinished = join(platform.config.dataDir, 'demo-unfinished');
  const held = await ask<Record<string, { totalCount: number }>>(
    '{ products(first: 0) { totalCount } filters(first: 0) { totalCount } }',
  );
  const isEmpty = Object.values(held).every(({ totalCount }) => totalCount === 0);
  if (!isEmpty && !existsSync(unfinished)) return;

  await mkdir(platform.config.dataDir, { recursive: true });
  await writeFile(unfinished, '');
  const products = [...generateProducts({ count: PRODUCT_COUNT })];
  const records = products.map(
    (product, at): ReadRecord => ({ kind: 'product', line: at + 1, product }),
  );
  await importCatalog(catalogFacet.services.catalog, SYSTEM, Readable.from([records]));
  const payloads = await ask<Record<string, { userErrors: UserError[] }>>(
    SETUP_MUTATION,
    setupVariables(products, new Date()),
  );
  const [refusal] = Object.values(payloads).flatMap((payload) => payload.userErrors);
  if (refusal) throw new Error(`The demo's settings were refused: ${refusal.message}`);
  await platform.events.settled();
  await rm(unfinished, { force: true });
}
