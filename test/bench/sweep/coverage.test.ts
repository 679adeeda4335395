import { expect, it } from 'vitest';
import { cases } from './cases/index.js';
import { uncovered } from './coverage.js';

it('has a case for every root field and command', () => {
  expect(uncovered(cases)).toEqual([]);
});

it('names the field and the command that have no case', () => {
  const fewer = cases.filter(({ name }) => !/^(partner currency|storegraph doctor)/.test(name));
  expect(uncovered(fewer)).toEqual(['partner Query.currency', 'command doctor']);
});

it('gives each case a name of its own', () => {
  const names = cases.map(({ name }) => name);
  expect(names.filter((name, at) => names.indexOf(name) !== at)).toEqual([]);
});
