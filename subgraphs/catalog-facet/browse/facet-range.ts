import { ClientError } from '#platform/errors';
import { chain, type MaybePromise } from '#platform/maybe-promise';
import type { Matches, RangeSource } from './engine.js';

export interface Bucket {
  min: number;
  max: number;
  count: number;
}

const MAX_BUCKETS = 100;

export class FacetRange {
  readonly min: number;
  readonly max: number;
  readonly #matches: Matches;
  readonly #source: RangeSource;

  constructor(matches: Matches, source: RangeSource, { min, max }: { min: number; max: number }) {
    this.min = min;
    this.max = max;
    this.#matches = matches;
    this.#source = source;
  }

  histogram(buckets: number | null | undefined): MaybePromise<Bucket[]> {
    if (!buckets || buckets < 1 || buckets > MAX_BUCKETS) {
      const message = `\`buckets\` must be from 1 to ${MAX_BUCKETS}, not ${buckets}.`;
      throw new ClientError('BAD_USER_INPUT', message);
    }
    const edges = edgesBetween(this.min, this.max, buckets);
    return chain(this.#matches.histogram(this.#source, edges), (counts) =>
      edges.slice(1).map((max, index) => ({ min: edges[index]!, max, count: counts[index] ?? 0 })),
    );
  }
}

/** Inner edges are rounded before anything is counted, so a count is true of the edges shown. */
function edgesBetween(min: number, max: number, buckets: number): number[] {
  const width = (max - min) / buckets;
  const scale = 10 ** Math.min(15, Math.max(2, 1 - Math.floor(Math.log10(width))));
  const edges = [min];
  for (let bucket = 1; bucket < buckets; bucket++) {
    const edge = Math.round((min + bucket * width) * scale) / scale;
    if (edge > edges[edges.length - 1]! && edge < max) edges.push(edge);
  }
  return [...edges, max];
}
