import { createReadStream } from 'node:fs';
import { rm, writeFile } from 'node:fs/promises';
import { benchProducts } from '../../listing-workload.js';
import type { Turn } from '../case.js';
import { SETTINGS_FILE } from '../catalog.js';
import { commands } from '../command.js';
import { send } from '../requests.js';

const FEW = 100;
const NEWLINE = 10;

async function written({ file }: Turn, name: string, lines: string[]): Promise<string> {
  await writeFile(file(name), lines.join('\n'));
  return file(name);
}

const catalog = ({ file }: Turn) => [file('catalog.jsonl'), '--json'];

async function priceList(turn: Turn, rows: string[], cents: string) {
  const lines = ['sku,price', ...rows.map((row) => `${row}.${cents}`)];
  return [await written(turn, 'prices.csv', lines), '--json'];
}

/** Edits by earlier cases make some products differ from the file. */
function findsCatalogStored(stdout: string, { products }: Turn): boolean {
  const { changed, unchanged } = JSON.parse(stdout);
  return changed + unchanged === products && changed < 500;
}

async function listsCatalog(turn: Turn): Promise<boolean> {
  const { totalCount } = await send(turn, 'storefront', '{ browse { totalCount } }');
  return totalCount >= turn.products;
}

const exporting = (format: string) => ({
  name: `export --format ${format}`,
  given: ({ file }: Turn) => [file('export')],
  async check(_, { file, products }: Turn) {
    let lines = 0;
    for await (const chunk of createReadStream(file('export'))) {
      for (let at = chunk.indexOf(NEWLINE); at >= 0; at = chunk.indexOf(NEWLINE, at + 1)) lines++;
    }
    await rm(file('export'));
    return lines >= products;
  },
});

export const filling = commands({ fillsShop: true, once: true, isLong: true, settles: true }, [
  {
    name: 'import, into an empty shop',
    given: catalog,
    browsing: true,
    check: (stdout, turn) => JSON.parse(stdout).added === turn.products && listsCatalog(turn),
  },
  {
    name: 'import --filters --replace, 67 filters',
    given: async (turn) => [await written(turn, 'filters.json', [SETTINGS_FILE])],
    check: (_, turn) => send(turn, 'admin', '{ filter(slug: "designer") { id } }'),
  },
]);

export const smallCommands = commands({ once: true }, [
  { name: 'token --role admin', check: (stdout) => stdout.split('.').length === 3 },
  { name: 'schema', check: (stdout) => stdout.includes('type Query') },
  { name: 'schema supergraph', check: (stdout) => stdout.includes('join__Graph') },
  { name: 'source test north lamp', check: (stdout) => stdout.includes('lamp 0') },
  { name: 'export --filters', check: (stdout) => JSON.parse(stdout).filters.length > 50 },
  {
    name: `import, ${FEW} prices`,
    given: (turn) => priceList(turn, turn.priceRows.slice(0, FEW), '25'),
    settles: true,
    isLong: true,
    check: (stdout) => JSON.parse(stdout).changed === FEW,
  },
  {
    name: `import --seller north --replace, ${FEW} products`,
    async given(turn) {
      const lines = [...benchProducts(FEW)].map((product) => JSON.stringify(product));
      return [await written(turn, 'seller.jsonl', lines), '--json'];
    },
    settles: true,
    isLong: true,
    check: (stdout) => JSON.parse(stdout).added === FEW,
  },
]);

export const nightlyCommands = commands({ once: true, isLong: true }, [
  { name: 'doctor', check: (stdout) => stdout.startsWith('ok') },
  exporting('jsonl'),
  { name: 'import --dry-run', given: catalog, check: findsCatalogStored },
  { name: 'import, the same file again', given: catalog, settles: true, check: findsCatalogStored },
  {
    name: 'import, a price of every tenth product',
    given: (turn) => priceList(turn, turn.priceRows, '50'),
    settles: true,
    browsing: true,
    check: (stdout, { priceRows }) => JSON.parse(stdout).changed === priceRows.length,
  },
]);

export const rareCommands = commands({ once: true, isLong: true }, [
  { name: 'reindex', browsing: true, check: (_, turn) => listsCatalog(turn) },
  exporting('csv'),
]);
