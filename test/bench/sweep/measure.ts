import { once } from 'node:events';
import { percentile } from '../timing.js';
import type { Case, Timings } from './case.js';
import type { Scene } from './scene.js';

const MOST_RUNS = 8;
const LIMIT_MS = 120_000;
const LONG_LIMIT_MS_PER_PRODUCT = 1;

export interface Result {
  name: string;
  mode: string;
  products: number;
  failure?: string;
  runs?: number;
  firstMs?: number;
  /** Of the runs after the first, if there were any. */
  medianMs?: number;
}

async function repeat(one: Case, scene: Scene, seconds: number, signal: AbortSignal) {
  const runs: Timings[] = [];
  let spentMs = 0;
  do {
    runs.push(await one.time({ ...scene, turn: runs.length, signal }));
    // A cold run that is only somewhat slow still gets a warm one.
    spentMs += Math.max(...Object.values(runs.at(-1))) / (runs.length === 1 ? 40 : 1);
  } while (!one.once && !signal.aborted && runs.length < MOST_RUNS && spentMs < seconds * 1000);
  return runs;
}

/** Never throws: a case that fails or times out is a result with its `failure`. */
export async function measure(
  one: Case,
  scene: Scene,
  seconds: number,
  stopped: AbortSignal,
): Promise<Result[]> {
  const { mode, products } = scene;
  const limitMs = LIMIT_MS + (one.isLong ? products * LONG_LIMIT_MS_PER_PRODUCT : 0);
  const timeout = new AbortController();
  const timer = setTimeout(() => timeout.abort(), limitMs);
  const signal = AbortSignal.any([stopped, timeout.signal]);
  const givenUp = once(signal, 'abort').then(() => {
    throw new Error(stopped.aborted ? 'Interrupted.' : `Timed out after ${limitMs / 1000} s.`);
  });
  try {
    const runs = await Promise.race([repeat(one, scene, seconds, signal), givenUp]);
    return Object.keys(runs[0]).map((part) => {
      const [firstMs, ...laterMs] = runs.map((timings) => timings[part]);
      const name = part ? `${one.name}: ${part}` : one.name;
      if (firstMs instanceof Error) return { name, mode, products, failure: firstMs.message };
      const medianMs = percentile(laterMs, 50) ?? firstMs;
      return { name, mode, products, runs: runs.length, firstMs, medianMs };
    });
  } catch (error) {
    if (!stopped.aborted) await scene.revive();
    return [{ name: one.name, mode, products, failure: error.message }];
  } finally {
    clearTimeout(timer);
  }
}
