import { expect, it } from 'vitest';
import { summarise } from './report.js';

const atTwoSizes = (name: string, smallMs: number, largeMs: number) => [
  { name, mode: 'cluster', products: 3000, medianMs: smallMs },
  { name, mode: 'cluster', products: 30_000, medianMs: largeMs },
];

it('names the cases that outgrow the catalog, and those that failed', () => {
  const summary = summarise([
    ...atTwoSizes('linear', 10, 100),
    ...atTwoSizes('quadratic', 10, 1000),
    ...atTwoSizes('too quick to tell', 0.1, 5),
    { name: 'broken', mode: 'cluster', products: 3000, failure: 'Timed out.' },
  ]);
  expect(summary.split('Growing faster than the catalog\n')[1]).toBe(
    '     100.0 times as long for 10 times the products: quadratic (cluster, 30000)\n\n' +
      'Failed\n  broken (cluster, 3000)',
  );
});
