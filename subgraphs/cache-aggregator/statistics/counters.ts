import type { Reading } from '../layers/origin.js';
import { oneLine } from '../sources/values.js';

export const COUNTS = [
  'memory',
  'redis',
  'database',
  'upstream',
  'failed',
  'stale',
  'calls',
  'failures',
  'latencyMs',
] as const;
export type Counts = Record<(typeof COUNTS)[number], number>;

export function zeroCounts(): Counts {
  return Object.fromEntries(COUNTS.map((name) => [name, 0])) as Counts;
}

export function addCounts(total: Counts, more: Counts): Counts {
  for (const name of COUNTS) total[name] += more[name];
  return total;
}

/** What this process has seen of one source since it last reported. */
export class Counters {
  readonly source: string;
  counts = zeroCounts();
  lastError: string | null = null;
  lastErrorAt: Date | null = null;
  lastSuccessAt: Date | null = null;
  pausedUntil: Date | null = null;

  constructor(source: string) {
    this.source = source;
  }

  read<Data>(reading: Reading<Data> | null): Reading<Data> | null {
    const { counts } = this;
    if (reading === null) counts.failed++;
    else if (reading.layer === 'MEMORY') counts.memory++;
    else if (reading.layer === 'REDIS') counts.redis++;
    else if (reading.layer === 'DATABASE') counts.database++;
    else counts.upstream++;
    if (reading?.stale) counts.stale++;
    return reading;
  }

  called(latencyMs: number, error: string | null): void {
    this.counts.calls++;
    this.counts.latencyMs += latencyMs;
    if (error === null) {
      this.lastSuccessAt = new Date();
      return;
    }
    this.counts.failures++;
    this.lastError = oneLine(error, 300);
    this.lastErrorAt = new Date();
  }

  paused(until: number): void {
    this.pausedUntil = new Date(until);
  }
}
