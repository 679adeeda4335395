import { expect, onTestFinished, test } from 'vitest';
import { startDemoSuppliers } from '#cli/demo/suppliers';
import { FOR_ITEM } from '#subgraphs/cache-aggregator/aggregation/enrichers';
import { eventually } from '../support/eventually.js';
import { openAggregatorPlatform, openServices } from './in-process.js';

test('the demo suppliers share wares, and have a feed and reviews', async () => {
  const [platform, suppliers] = await Promise.all([openAggregatorPlatform(), startDemoSuppliers()]);
  const { aggregator, enrichers, stop } = openServices(platform, suppliers.sources);
  onTestFinished(() => stop().then(() => Promise.all([suppliers.stop(), platform.close()])));

  await eventually(async () => {
    const lists = await Promise.all([aggregator.search('lamp'), aggregator.feed('popular')]);
    const bestSources = lists.map(({ items }) =>
      items[0].offers.map(({ source }) => source).sort(),
    );
    expect(bestSources).toEqual(Array(2).fill(['Homestead', 'Northlight']));
    const { enrichment } = await enrichers.lookUp(lists[0].items[0], FOR_ITEM);
    expect(enrichment.rating).toBeGreaterThan(3);
  }, 60_000);
});
