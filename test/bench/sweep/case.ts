import type { Scene } from './scene.js';

/**
 * Milliseconds, by what is added to the case's name. The key '' is the case's own time. An error
 * fails one part and keeps the others.
 */
export type Timings = Record<string, number | Error>;

export interface Turn extends Scene {
  /** From 0, which is the cold run. */
  turn: number;
  /** Aborted when the case has timed out. */
  signal: AbortSignal;
}

export interface Case {
  name: string;
  /** Such as `admin Query.orders` or `command import`. */
  covers?: string[];
  /** The only mode that it runs in. */
  mode?: 'cluster';
  /** The later cases need it, so `--only` never leaves it out. */
  fillsShop?: boolean;
  once?: boolean;
  /** It may work through the whole catalog, so its time limit grows with the catalog. */
  isLong?: boolean;
  /** Prepares, times and checks one run. */
  time(turn: Turn): Promise<Timings>;
}

export async function timed<Value>(work: () => Promise<Value>): Promise<[number, Value]> {
  const started = performance.now();
  const value = await work();
  return [performance.now() - started, value];
}
