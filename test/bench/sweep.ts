import assert from 'node:assert/strict';
import type { BenchOptions, Row } from './run.js';
import { cases } from './sweep/cases/index.js';
import { uncovered } from './sweep/coverage.js';
import { measure, type Result } from './sweep/measure.js';
import { describeResult, summarise, toRows } from './sweep/report.js';
import { openScene } from './sweep/scene.js';

const SIZES = [3000, 300_000, 3_000_000];
const MODES = ['embedded', 'cluster'];
const FEWEST_PRODUCTS = 3000;

export const printsItsRows = true;

async function* sweep(mode, products: number, options: BenchOptions, stopped: AbortSignal) {
  const { only = '', seconds = 0.25 } = options;
  const wanted = cases.filter(
    (one) => (one.fillsShop || new RegExp(only, 'i').test(one.name)) && (one.mode ?? mode) === mode,
  );
  console.log(`\n${products} products, ${mode}\n  first ms  median ms  runs`);
  const scene = await openScene(mode, products);
  try {
    for (const one of wanted) {
      const results = await measure(one, scene, seconds, stopped);
      yield* results;
      if (stopped.aborted || (one.fillsShop && results[0].failure)) return;
    }
  } finally {
    await scene.close();
  }
}

/** `seconds` is what each case may spend on repeats. An interrupt ends the run with what it has. */
export async function run(options: BenchOptions): Promise<Row[]> {
  const { products, mode, only = '' } = options;
  assert.deepEqual(uncovered(cases), [], 'These have no case in test/bench/sweep/cases.');
  assert(!mode || MODES.includes(mode), `--mode is ${MODES.join(' or ')}.`);
  assert((products ?? Infinity) >= FEWEST_PRODUCTS, `--products is at least ${FEWEST_PRODUCTS}.`);
  const isNamed = ({ name }) => new RegExp(only, 'i').test(name);
  assert(cases.some(isNamed), `No case matches ${only}.`);

  const stop = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => stop.abort());
  const results: Result[] = [];
  for (const size of products ? [products] : SIZES) {
    for (const oneMode of mode ? [mode] : MODES) {
      if (stop.signal.aborted) break;
      const started = performance.now();
      for await (const result of sweep(oneMode, size, options, stop.signal)) {
        results.push(result);
        console.log(describeResult(result));
      }
      console.log(`Swept in ${Math.round((performance.now() - started) / 1000)} s.`);
    }
  }
  console.log(summarise(results));
  if (results.some(({ failure }) => failure)) process.exitCode = 1;
  return results.flatMap(toRows);
}
