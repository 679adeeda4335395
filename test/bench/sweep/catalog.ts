import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { DEMO_FILTERS, DEMO_SETTINGS_FILE } from '#cli/demo/settings';
import { benchProducts } from '../listing-workload.js';

export const DESIGNERS = 20_000;
export const WIDE = { section: 'made-to-order', products: 24, variants: 200, firstNumber: 101 };
/** Only the product with this number has the word. */
export const RARE = { word: 'zeppelin', number: 77 };
export const LOWEST_HEIGHT_LIMIT = 60;
const WRITE_CHARACTERS = 2 ** 20;

export const HEIGHT_FILTERS = Array.from({ length: 43 }, (_, step) => ({
  slug: `height-${step}`,
  name: `Height ${step}`,
  kind: 'CHECKBOX',
  values: [{ slug: 'low', label: 'Low', rule: `height <= ${LOWEST_HEIGHT_LIMIT + step}` }],
}));

const slugs = (filters) => filters.map(({ slug }) => slug);
export const FIFTY_FILTERS = slugs([...DEMO_FILTERS, ...HEIGHT_FILTERS]).slice(0, 50);

/** The demo's 23 filters show everywhere, and 50 filters in Furniture. */
export const SETTINGS_FILE = JSON.stringify({
  ...JSON.parse(DEMO_SETTINGS_FILE),
  filters: [
    ...DEMO_FILTERS,
    ...HEIGHT_FILTERS,
    { slug: 'designer', name: 'Designer', kind: 'CHECKBOX', attribute: 'Designer' },
  ],
  bindings: [
    { section: '', filters: slugs(DEMO_FILTERS) },
    { section: 'furniture', filters: FIFTY_FILTERS },
  ],
});

/** The usual generated products, with the awkward shapes added. Those are the same at every size. */
function* sweptProducts(count: number) {
  const designersEach = Math.ceil(DESIGNERS / count);
  let number = 0;
  for (const product of benchProducts(count)) {
    product.attributes.Designer = Array.from(
      { length: designersEach },
      (_, at) => `Studio ${(number * designersEach + at) % DESIGNERS}`,
    );
    number++;
    if (number === RARE.number) product.name += ` ${RARE.word}`;
    if (number >= WIDE.firstNumber && number < WIDE.firstNumber + WIDE.products) {
      const [model] = product.variants;
      product.sections.push(['Made to order']);
      product.variants = Array.from({ length: WIDE.variants }, (_, at) => ({
        ...model,
        id: `${product.id}-${at + 1}`,
        sku: `WIDE-${number}-${at + 1}`,
        price: `${100 + at}.00`,
        attributes: { ...model.attributes, Length: 50 + at },
      }));
    }
    yield product;
  }
}

const COUNTED = {
  all: () => true,
  lighting: ({ sections }) => sections[0][0] === 'Lighting',
  furniture: ({ sections }) => sections[0][0] === 'Furniture',
  low: ({ attributes }) => attributes.Height <= LOWEST_HEIGHT_LIMIT,
  chandeliers: ({ name }) => name.includes('chandelier'),
  whiteInStock: ({ variants }) =>
    variants.some(({ attributes, stock }) => stock > 0 && /White|Ivory/.test(attributes.Color)),
};

/**
 * Writes the catalog. Returns counts made without the index, and the rows of a price list that
 * changes every tenth product.
 */
export async function writeCatalog(file: string, count: number) {
  const tests = Object.entries(COUNTED);
  const counts = Object.fromEntries(tests.map(([name]) => [name, 0]));
  const priceRows: string[] = [];
  await pipeline(function* () {
    let text = '';
    for (const product of sweptProducts(count)) {
      for (const [name, passes] of tests) if (passes(product)) counts[name]++;
      const [{ sku, price }] = product.variants;
      if (counts.all % 10 === 0) priceRows.push(`${sku},${Math.floor(Number(price)) + 1}`);
      text += `${JSON.stringify(product)}\n`;
      if (text.length < WRITE_CHARACTERS) continue;
      yield text;
      text = '';
    }
    yield text;
  }, createWriteStream(file));
  return { counts, priceRows };
}
