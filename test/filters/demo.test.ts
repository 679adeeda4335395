import { expect, test } from 'vitest';
import { generateProducts } from '#cli/demo/products';
import { DEMO_FILTERS } from '#cli/demo/settings';
import { startShop } from '../support/shop.js';

test('a seed gives one shop, and a larger shop starts like a smaller one', () => {
  const shopOf = (count, seed) => [...generateProducts({ count, seed })];
  expect(shopOf(50, 3).slice(0, 20)).toEqual(shopOf(20, 3));
  expect(shopOf(20, 4)).not.toEqual(shopOf(20, 3));
});

test('the section tree has the size that is asked for', () => {
  const paths = new Set();
  for (const { sections } of generateProducts({ count: 6000, sections: 400 })) {
    for (const path of sections)
      for (const depth of path.keys()) paths.add(path.slice(0, depth + 1).join('/'));
  }
  expect(paths.size).toBe(400);
});

test('`serve --demo` is browsable when ready, and fills a shop only once', async () => {
  const shop = await startShop({ args: ['--demo'] });
  try {
    const greeting = shop.servers[0].output.stdout;
    const { query } = JSON.parse(/-d '(.*)'/.exec(greeting)[1]);
    expect((await shop.storefront.data(query)).browse.hits).toHaveLength(2);

    const token = /eyJ\S+/.exec(greeting)[0];
    for (const { slug, values } of DEMO_FILTERS) {
      const { browse } = await shop.admin.data(
        `query ($slug: String!) { browse { facet(filter: $slug) { filter { status } valueCount range { min } } } }`,
        { slug },
        { token },
      );
      const { filter, valueCount, range } = browse.facet;
      expect([slug, filter.status, range !== null || valueCount > 1]).toEqual([
        slug,
        'PROCESSED',
        true,
      ]);
      if (values) expect(valueCount).toBe(values.length);
    }

    const found = await shop.storefront.data(
      '{ couch: browse(search: "couch") { totalCount } sofas: browse(section: "furniture/sofas") { totalCount } }',
    );
    expect(found.couch).toEqual(found.sofas);

    await shop.admin.data('mutation { filterDelete(slug: "bulb") { userErrors { code } } }');
    await shop.restart();
    expect(
      await shop.storefront.data('{ browse { totalCount } filter(slug: "bulb") { id } }'),
    ).toEqual({
      browse: { totalCount: 3000 },
      filter: null,
    });
  } finally {
    await shop.stop();
  }
});
