import { remember } from '#platform/remember';
import { parseRule } from '#schema/rules/parse';
import { type FacetChunk, type RuleSets, type SetsName, setsName } from '../facets/chunk.js';
import { ChunkReader, type CompiledRule, compileRule } from './evaluate-rule.js';
import type { IndexedFilter, IndexedValue } from './indexed-settings.js';

const compiled = new WeakMap<IndexedValue, CompiledRule>();

export function compiledRule(value: IndexedValue): CompiledRule {
  return remember(compiled, value, () => {
    const { rule } = parseRule(value.rule);
    if (!rule) throw new Error(`An indexed rule cannot be read: ${value.rule}`);
    return compileRule(rule, value.sections);
  });
}

/** Each filter's sets over a chunk. A set that the chunk already holds is not evaluated again. */
export function ruleSets(
  chunk: FacetChunk,
  filters: readonly Pick<IndexedFilter, 'id' | 'values'>[],
): Record<SetsName, RuleSets> {
  const reader = new ChunkReader(chunk);
  const parts = filters.map(({ id, values }) => {
    const held = chunk[setsName(id)];
    const sets = values.map((one) => [one.key, held?.[one.key] ?? compiledRule(one)(reader)]);
    return [setsName(id), Object.fromEntries(sets.sort(([a], [b]) => (a! < b! ? -1 : 1)))];
  });
  return Object.fromEntries(parts);
}

/** The filters whose sets differ between two lists. One that is gone comes with no values. */
export function changedFilters(
  before: readonly IndexedFilter[],
  after: readonly IndexedFilter[],
): Pick<IndexedFilter, 'id' | 'values'>[] {
  const keysOf = (values: IndexedValue[] = []) =>
    values
      .map(({ key }) => key)
      .sort()
      .join();
  const earlier = new Map(before.map(({ id, values }) => [id, values]));
  const later = new Map(after.map(({ id, values }) => [id, values]));
  return [...new Set([...earlier.keys(), ...later.keys()])]
    .filter((id) => keysOf(earlier.get(id)) !== keysOf(later.get(id)))
    .map((id) => ({ id, values: later.get(id) ?? [] }));
}
