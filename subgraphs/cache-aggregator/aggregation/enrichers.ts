import { all, chain, type MaybePromise } from '#platform/maybe-promise';
import type { Patience } from '../layers/flight.js';
import type { LayeredCache } from '../layers/layered-cache.js';
import type { Reading } from '../layers/origin.js';
import { barcode, oneLine } from '../sources/values.js';
import { combine, type Enrichment } from './enrichment.js';
import { barcodeKey, type Subject } from './identity.js';
import { type EnrichOrigin, enrichOrigin, type Upstream } from './origins.js';

/** A catalog listing waits for stored copies alone. The upstream's answer serves the next visitor. */
export const FOR_PRODUCT: Patience = { ms: 100, forUpstream: false };
export const FOR_ITEM: Patience = { ms: 500, forUpstream: true };

export interface Enriched {
  enrichment: Enrichment | null;
  /** False when an enricher failed or has not answered yet. */
  complete: boolean;
}

const NOTHING: Enriched = { enrichment: null, complete: true };

/** What the enricher is asked and the name of its answer, or null when it cannot be asked. */
function question(origin: EnrichOrigin, subject: Subject): [string, Subject] | null {
  if (origin.by === 'barcode') {
    const asked = { barcode: barcode(subject.barcode) };
    return asked.barcode ? [barcodeKey(asked), asked] : null;
  }
  const title = oneLine(subject.title ?? '', 300);
  const brand = oneLine(subject.brand ?? '', 100);
  const { year } = subject;
  return title ? [`${title}|${brand}|${year ?? ''}`.toLowerCase(), { title, brand, year }] : null;
}

/** Lookups made together share one snapshot query, and one request where the source allows it. */
export class Enrichers {
  readonly #layers: LayeredCache;
  readonly #origins: EnrichOrigin[];

  constructor(upstreams: Upstream[], layers: LayeredCache) {
    this.#layers = layers;
    this.#origins = upstreams.flatMap((upstream) => {
      const { enrich } = upstream.declaration;
      return enrich ? [enrichOrigin(upstream, enrich)] : [];
    });
  }

  lookUp(subject: Subject, patience: Patience): Enriched | Promise<Enriched> {
    if (this.#origins.length === 0) return NOTHING;
    const reads = this.#origins.flatMap((origin) => {
      const [name, asked] = question(origin, subject) ?? [];
      if (!asked) return [];
      const key = `${origin.counters.source}:enrichment:${name}`;
      return [this.#layers.read(origin, key, asked, patience)];
    });
    return chain(all<MaybePromise<Reading<Enrichment | null> | null>[]>(reads), (readings) => ({
      enrichment: combine(readings.map((reading) => reading?.copy.data)),
      complete: !readings.includes(null),
    }));
  }
}
