import type { AttributeModel } from './attribute-model.js';
import { addCount, commonest } from './tally.js';
import { findUnit, type Unit } from './units.js';
import type { AttributeDelta, AttributeRow } from './vocabulary.js';

type Counts = [string, number][];

function summed(stored: Counts | undefined, delta: ReadonlyMap<string, number>): Counts {
  const counts = new Map(stored);
  for (const [key, count] of delta) addCount(counts, key, count);
  return [...counts].filter(([, count]) => count > 0);
}

const total = (counts: Counts) => counts.reduce((sum, [, count]) => sum + count, 0);
const dimensionOf = (symbol: string | null) => findUnit(symbol)?.dimension ?? '';

/**
 * The commonest unit of the commonest dimension, or null where bare numbers outnumber it. A unit
 * stays while its dimension leads, so that a slider's scale does not change with each import.
 */
function learnUnit(units: Counts, previous: string | null): Unit | null {
  const dimensions = new Map([[dimensionOf(previous), 0]]);
  for (const [symbol, count] of units) addCount(dimensions, dimensionOf(symbol), count);
  const bare = dimensions.get('') ?? 0;
  dimensions.delete('');
  const leading = commonest(dimensions);
  if (leading === undefined || bare > (dimensions.get(leading) ?? 0)) return null;
  if (leading === dimensionOf(previous)) return findUnit(previous);
  return findUnit(commonest(units.filter(([symbol]) => dimensionOf(symbol) === leading)));
}

/** How many values give a number, and how many are quantities that cannot be compared with those. */
export function countNumbers({ units, unit }: Pick<AttributeRow, 'units' | 'unit'>): {
  comparable: number;
  leftOut: number;
} {
  const fits = ([symbol]: Counts[number]) => !symbol || dimensionOf(symbol) === dimensionOf(unit);
  const comparable = total(units.filter(fits));
  return { comparable, leftOut: total(units) - comparable };
}

export function describeAttribute(
  id: string,
  old: AttributeRow | undefined,
  delta: AttributeDelta,
  model: AttributeModel,
): AttributeRow {
  const names = summed(old?.names, delta.names);
  const units = summed(old?.units, delta.units);
  const uses = total(names);
  const unit = (model.declaredUnit(id) ?? learnUnit(units, old?.unit ?? null))?.symbol ?? null;
  const numeric = uses > 0 && countNumbers({ units, unit }).comparable * 2 >= uses;
  return { id, name: commonest(names) ?? id, numeric, unit, uses, names, units };
}
