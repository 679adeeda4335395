import fc from 'fast-check';
import { expect, test } from 'vitest';
import { itemId } from '#subgraphs/cache-aggregator/aggregation/identity';
import { findMerged, merge } from '#subgraphs/cache-aggregator/aggregation/merge';

const lists = (...items) => items.map((own, at) => ({ source: `s${at}`, items: [own].flat() }));
const groups = (...items) =>
  merge(lists(...items), '')
    .map((item) =>
      item.offers
        .map((offer) => offer.source)
        .sort()
        .join(),
    )
    .sort();

test.each([
  ['case, spacing and punctuation', { title: 'Spider-Man:  Lamp' }, { title: 'SPIDERMAN lamp' }],
  ['accents and width', { title: 'Café Ｅ27' }, { title: 'cafe e27' }],
  ['spaces in Chinese', { title: '星际 牛仔' }, { title: '星际牛仔' }],
  ['a year that only one gives', { title: 'Dune', year: 2021 }, { title: 'Dune' }],
  [
    'the spelling of a brand',
    { title: 'Halo', brand: 'Lumo & Co' },
    { title: 'Halo', brand: 'LUMO and co.' },
  ],
  [
    'titles, given a barcode',
    { title: 'A', barcode: '036000291452' },
    { title: 'B', barcode: '0036000291452' },
  ],
  ['a barcode that only one gives', { title: 'Halo' }, { title: 'Halo', barcode: '12345678' }],
])('merges despite %s', (_, one, other) => {
  expect(groups(one, other)).toEqual(['s0,s1']);
});

test.each([
  ['years', { title: 'Dune', year: 1984 }, { title: 'Dune', year: 2021 }],
  ['brands', { title: 'Halo', brand: 'Aster' }, { title: 'Halo', brand: 'Moku' }],
  ['barcodes', { title: 'Halo', barcode: '12345678' }, { title: 'Halo', barcode: '87654321' }],
  ['sizes', { title: 'Cord 1.5 m' }, { title: 'Cord 15 m' }],
  ['models', { title: 'S9' }, { title: 'S9+' }],
  ['symbols', { title: '★' }, { title: '☂' }],
])('keeps different %s apart', (_, one, other) => {
  expect(groups(one, other)).toEqual(['s0', 's1']);
});

test('ranks by title, then by agreement, and puts the cheapest offer first', () => {
  const usd = (amount) => ({ amount, currency: 'USD' });
  const items = merge(
    lists(
      [{ title: 'Shade' }, { title: 'Tall lamp' }, { title: 'Red lamp', price: usd('100.00') }],
      [{ title: 'Red lamp', price: usd('99.00') }, { title: 'Lamp' }],
    ),
    'lamp',
  );
  expect(items.map((item) => item.title)).toEqual(['Lamp', 'Red lamp', 'Tall lamp', 'Shade']);
  expect(items[1].offers.map((offer) => offer.price.amount)).toEqual(['99.00', '100.00']);
});

test('no offer is lost, no id repeats, and nothing that disagrees is merged', () => {
  const maybe = (...values) => fc.constantFrom(undefined, ...values);
  const record = fc.record({
    title: fc.constantFrom('Halo', 'HALO', 'Dune'),
    brand: maybe('a', 'b'),
    year: maybe(1984, 2021),
    barcode: maybe(undefined, '11111111', '22222222'),
  });
  const property = fc.property(fc.array(record, { maxLength: 12 }), (records) => {
    const given = lists(...records);
    const items = merge(given, 'halo');
    expect(items.flatMap((item) => item.offers)).toHaveLength(records.length);
    expect(new Set(items.map((item) => item.id)).size).toBe(items.length);
    for (const item of items) {
      const members = item.offers.map((offer) => records[offer.source.slice(1)]);
      const distinct = (field, from) => new Set(from.flatMap((it) => it[field] ?? [])).size;
      const byTitle = members.filter((member) => !member.barcode);
      expect(distinct('barcode', members)).toBeLessThanOrEqual(1);
      expect(Math.max(distinct('year', byTitle), distinct('brand', byTitle))).toBeLessThanOrEqual(
        1,
      );
      for (const member of members) {
        expect(findMerged(given, itemId(member)).offers).toEqual(item.offers);
      }
    }
  });
  fc.assert(property, { seed: 5, numRuns: 500 });
});
