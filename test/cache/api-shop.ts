import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startShop } from '../support/shop.js';

export const SEARCH = `query ($text: String!) {
  aggregatedSearch(text: $text) { items { title } sources { name layer stale } }
}`;

export async function startShopWithSources(sources, options = {}) {
  const folder = await mkdtemp(join(tmpdir(), 'storegraph-sources-'));
  const file = join(folder, 'sources.json');
  await writeFile(file, JSON.stringify({ sources }));
  const shop = await startShop({ workers: 0, ...options, args: ['--sources', file] });
  const stop = () => Promise.all([shop.stop(), rm(folder, { recursive: true })]);
  return { ...shop, stop };
}

export const queryPath = (query, variables = {}) =>
  `/graphql?${new URLSearchParams({ query, variables: JSON.stringify(variables) })}`;
