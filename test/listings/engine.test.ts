import { describe, expect, test } from 'vitest';
import { Random } from '#cli/demo/random';
import { countBitPositions, padded } from '#subgraphs/catalog-facet/facets/bit-counter';
import { CHUNK_PRODUCTS, chunkOf } from '#subgraphs/catalog-facet/facets/chunk';
import { FacetIndex } from '#subgraphs/catalog-facet/facets/facet-index';
import { mergeChunks } from '#subgraphs/catalog-facet/indexing/merge-chunks';
import { decodePart, encodePart } from '#subgraphs/catalog-facet/indexing/parts';
import { chunkOfProducts, held, matching, RULES, randomProduct, SECTIONS } from './plain-index.js';

const compare = (a, b) => (a < b ? -1 : a > b ? 1 : 0);
const cost = (variant) => variant.price ?? Infinity;
const digestOf = (chunk) => encodePart(chunk, undefined).digest;
const ORDERS = {
  RELEVANCE: ({ product }) => product.ordinal,
  NEWEST: ({ product }) => -product.ordinal,
  NAME: ({ product }) => product.name,
  PRICE_ASC: ({ variant }) => cost(variant),
  PRICE_DESC: ({ variant }) => (variant.price === null ? Infinity : -variant.price),
};

function sourcesFor(rules) {
  return [
    { kind: 'rules', filterId: 'ruled', keys: rules.map(({ key }) => key) },
    ...['tag', 'brand', 'color'].map((attribute) => ({
      kind: 'attribute',
      filterId: attribute,
      attribute,
    })),
    ...['price', 'width'].map((attribute) => ({ kind: 'range', filterId: attribute, attribute })),
  ];
}

function randomQuery(random: Random, { products, sources }) {
  const chosen = random.chance(0.2)
    ? []
    : random.several(
        sources.toSorted(() => random.next() - 0.5),
        3,
      );
  const selections = chosen.map((source) => {
    const min = random.between(0, 140) / 2;
    if (source.kind === 'range')
      return { source, min, max: random.pick([min, min + 30, Infinity]) };
    const holders = random.several(products, source.attribute === 'brand' ? 90 : 5);
    return {
      source,
      keys: holders.flatMap((product) => held(product, product.variants[0], source)),
    };
  });
  const sectionIds = random.chance(0.5) ? null : random.several(SECTIONS, 3);
  return { sectionIds, search: null, selections, inStock: random.chance(0.3) };
}

function checkFacet(answers, found, source) {
  const owned = found.map(({ product, variants }) =>
    variants.flatMap((one) => held(product, one, source)),
  );
  if (source.kind !== 'range') {
    const expected = {};
    for (const key of owned.flatMap((keys) => [...new Set(keys)]))
      expected[key] = (expected[key] ?? 0) + 1;
    const { keys, counts } = answers.valueCounts(source);
    const counted = Array.from(counts, (count, slot) => [keys[slot], count]).filter(
      ([, count]) => count,
    );
    return expect(Object.fromEntries(counted), source.filterId).toEqual(expected);
  }
  const all = owned.flat();
  expect(answers.bounds(source)).toEqual(
    all.length ? { min: Math.min(...all), max: Math.max(...all) } : null,
  );
  const within = (inside) => owned.filter((numbers) => numbers.some(inside)).length;
  expect([...answers.histogram(source, [5, 20.5, 60])]).toEqual([
    within((number) => number >= 5 && number < 20.5),
    within((number) => number >= 20.5 && number <= 60),
  ]);
}

function checkPages(answers, found, sort) {
  const expected = found
    .map(({ product, variants }) => ({
      product,
      variant: variants.toSorted((a, b) => compare(cost(a), cost(b)))[0],
    }))
    .sort(
      (a, b) => compare(ORDERS[sort](a), ORDERS[sort](b)) || compare(a.product.id, b.product.id),
    );
  const read = [];
  for (let page = 0; page < 4; page++) {
    read.push(
      ...answers.page({ sort, size: 9, after: read.at(-1)?.position ?? null, without: [] }),
    );
  }
  expect(
    read.map((hit) => [hit.productId, hit.variantOrdinal]),
    sort,
  ).toEqual(expected.slice(0, 36).map(({ product, variant }) => [product.id, variant.ordinal]));
}

/** Versions of an index over four chunks. Each edits one chunk, and some change the rules. */
function* versions(random: Random, count: number) {
  const products = new Map();
  const chunks = new Map();
  let rules = RULES.slice(0, 3);
  let index: FacetIndex;
  const inChunk = (number) =>
    [...products.values()].filter(({ ordinal }) => chunkOf(ordinal) === number);
  for (let step = 0; step < count; step++) {
    const number = step < 4 ? 3 - step : random.between(0, 3);
    const emptying = step > 4 && random.chance(0.2);
    const ordinals = emptying
      ? new Set(inChunk(number).map(({ ordinal }) => ordinal))
      : new Set(
          Array.from({ length: 120 }, () => number * CHUNK_PRODUCTS + random.between(0, 200)),
        );
    for (const ordinal of ordinals) products.delete(ordinal);
    const fresh = [...ordinals]
      .filter(() => !emptying && random.chance(0.8))
      .map((it) => randomProduct(random, it));
    for (const product of fresh) products.set(product.ordinal, product);
    const stored = chunks.get(number) ?? chunkOfProducts([], rules);
    const merged = mergeChunks(stored, ordinals, chunkOfProducts(fresh, rules));
    const rebuilt = encodePart(chunkOfProducts(inChunk(number), rules), undefined);
    expect(digestOf(merged), 'a merged chunk').toBe(rebuilt.digest);
    chunks.set(number, decodePart(rebuilt));
    if (step % 3 === 2) {
      rules = RULES.filter(() => random.chance(0.7));
      for (const [key, chunk] of chunks) {
        chunks.set(key, {
          ...chunk,
          'sets:ruled': chunkOfProducts(inChunk(key), rules)['sets:ruled'],
        });
      }
    }
    index = new FacetIndex(chunks, index);
    yield { index, products: [...products.values()], sources: sourcesFor(rules) };
  }
}

describe('the in-memory engine over several chunks', () => {
  test.each([1, 2, 3])(
    'equals a plain model as versions come and old ones are still read, seed %i',
    (seed) => {
      const random = new Random(seed, 0);
      const open = [];
      for (const version of versions(random, 10)) {
        for (let count = 0; count < 5; count++) {
          const query = randomQuery(random, version);
          const listing = { ...version, query, answers: version.index.match(query) };
          open.push(listing);
          const found = matching(version.products, query);
          expect(listing.answers.total()).toBe(found.length);
          checkPages(listing.answers, found, random.pick(Object.keys(ORDERS)));
          for (const source of version.sources) {
            // Another listing, perhaps of an older version, gets in between this one's answers.
            for (const { answers, products, query, sources } of [
              listing,
              ...(random.chance(0.3) ? [random.pick(open)] : []),
            ]) {
              const own = sources.find(({ filterId }) => filterId === source.filterId);
              checkFacet(answers, matching(products, query, own), own);
            }
          }
          const groups = [['1', '2'], ['3'], ['unknown']];
          expect([...listing.answers.sectionCounts(groups)]).toEqual(
            groups.map(
              (ids) =>
                found.filter(({ product }) => product.sectionIds.some((id) => ids.includes(id)))
                  .length,
            ),
          );
        }
      }
    },
  );

  test('an edit in place shares the parts that it leaves alone, and no others', () => {
    const random = new Random(4, 0);
    const products = Array.from({ length: 40 }, (_, ordinal) => randomProduct(random, ordinal));
    const stored = chunkOfProducts(products);
    const inEach = (change) => ({
      variants: products[7].variants.map((one) => ({ ...one, ...change })),
    });
    const edits = [
      [inEach({ price: 0.25 }), []],
      [inEach({ attributes: new Map([['color', [{ folded: 'new', number: null }]]]) }), ['own']],
      [{ name: 'new', text: { name: 'new', description: '' } }, ['rows', 'nameWords']],
      [
        { sectionIds: ['9'], text: { name: products[7].name, description: 'x' } },
        ['sections', 'detailWords'],
      ],
    ];
    for (const [edit, copied] of edits) {
      const edited = { ...products[7], ...edit };
      const merged = mergeChunks(stored, new Set([7]), chunkOfProducts([edited]));
      const large = ['rows', 'sections', 'shared', 'own', 'nameWords', 'detailWords'];
      expect(large.filter((name) => merged[name] !== stored[name])).toEqual(copied);
      expect(digestOf(merged)).toBe(digestOf(chunkOfProducts(products.with(7, edited))));
    }
  });

  test.each([0, 1, 16, 4081, 70_000])(
    'counts the bit positions of %i words without overflow',
    (size) => {
      const random = new Random(size, 1);
      const words = Int32Array.from(
        { length: size + 1 },
        (_, place) => place && (random.next() * 2 ** 32) | 0x80000001,
      );
      const places = Int32Array.from({ length: padded(size) }, (_, place) =>
        place < size ? place + 1 : 0,
      );
      const counts = new Int32Array(32);
      countBitPositions(words, places, size, counts);
      expect([...counts]).toEqual(
        Array.from(counts, (_, bit) => words.filter((word) => (word >>> bit) & 1).length),
      );
    },
  );
});
