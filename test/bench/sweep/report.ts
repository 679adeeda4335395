import { figure } from '../rows.js';
import type { Row } from '../run.js';
import type { Result } from './measure.js';

const SLOWEST_SHOWN = 15;
const FAILURE_CHARACTERS = 600;
/** Growth within this factor of the catalog's, or to a time below the floor, may be noise. */
const GROWTH_MARGIN = 1.3;
const GROWTH_FLOOR_MS = 20;

const column = (ms: number) => ms.toFixed(1).padStart(10);
const fullName = ({ name, mode, products }: Result) => `${name} (${mode}, ${products})`;

export function describeResult({ name, failure, firstMs, medianMs, runs }: Result): string {
  if (!failure)
    return `${column(firstMs)} ${column(medianMs)} ${String(runs).padStart(5)}  ${name}`;
  return `${'FAILED'.padStart(27)}  ${name}: ${failure.replace(/\s+/g, ' ').slice(0, FAILURE_CHARACTERS)}`;
}

export function toRows(result: Result): Row[] {
  const name = fullName(result);
  if (result.failure) return [figure(name, 'failed', null)];
  const cold = result.runs > 1 ? [figure(`${name}, first run`, 'ms', result.firstMs)] : [];
  return [figure(name, 'ms', result.medianMs), ...cold];
}

function outgrowingCatalog(measured: Result[]): string[] {
  return measured.flatMap((large) => {
    const small = measured.findLast(
      ({ name, mode, products }) =>
        name === large.name && mode === large.mode && products < large.products,
    );
    if (!small || large.medianMs < GROWTH_FLOOR_MS) return [];
    const [growth, allowed] = [large.medianMs / small.medianMs, large.products / small.products];
    if (growth <= allowed * GROWTH_MARGIN) return [];
    return `${column(growth)} times as long for ${allowed} times the products: ${fullName(large)}`;
  });
}

export function summarise(results: Result[]): string {
  const measured = results.filter(({ failure }) => !failure);
  const sizes = new Set(results.map(({ products }) => products));
  // A case is listed once, by its longest part.
  const caseOf = (result: Result) => fullName({ ...result, name: result.name.split(':')[0] });
  const slowest = (wanted: (result: Result) => boolean) =>
    measured
      .filter(wanted)
      .sort((a, b) => b.medianMs - a.medianMs)
      .filter((one, at, all) => all.findIndex((other) => caseOf(other) === caseOf(one)) === at)
      .slice(0, SLOWEST_SHOWN)
      .map((result) => `${column(result.medianMs)} ms  ${fullName(result)}`);
  const isCommand = ({ name }: Result) => name.startsWith('storegraph ');
  const lists = {
    'Slowest commands': slowest(isCommand),
    'Slowest requests': slowest((result) => !isCommand(result)),
    ...(sizes.size > 1 && { 'Growing faster than the catalog': outgrowingCatalog(measured) }),
    Failed: results.filter(({ failure }) => failure).map((result) => `  ${fullName(result)}`),
  };
  return Object.entries(lists)
    .map(([title, lines]) => `\n${title}\n${lines.join('\n') || '  None'}`)
    .join('\n');
}
