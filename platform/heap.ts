import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';

const SERVER_GARBAGE_PERCENT = 20;
const BUSY_CORES = 3;

let limitPercent = 0;
let bulkJobs = 0;

function apply(): void {
  const bulk = bulkJobs > 0;
  // At 0, V8 chooses.
  setFlagsFromString(`--heap-growing-percent=${bulk ? 0 : limitPercent}`);
  // Having seen one batch outlive a collection, V8 would put all later ones in the old generation.
  setFlagsFromString(`--${bulk ? 'no-' : ''}allocation-site-pretenuring`);
  // A bulk job keeps that many cores busy. With none to spare, helpers only add to the work.
  const alone = bulk && availableParallelism() <= BUSY_CORES;
  setFlagsFromString(`--${alone ? 'no-' : ''}parallel-scavenge`);
}

/**
 * V8 lets garbage grow to several times what is live before it collects, which beside a large catalog
 * is hundreds of megabytes. Call this once started: set earlier, it slows the start.
 */
export function limitGarbage(percentOfLiveHeap = SERVER_GARBAGE_PERCENT): void {
  limitPercent = percentOfLiveHeap;
  apply();
}

/** Tunes the collector for a job that works through batches, which the limit would slow by a fifth. */
export async function withRoomForGarbage<Result>(job: () => Promise<Result>): Promise<Result> {
  bulkJobs++;
  apply();
  try {
    return await job();
  } finally {
    bulkJobs--;
    apply();
  }
}
