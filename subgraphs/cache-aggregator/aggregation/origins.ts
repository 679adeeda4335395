import DataLoader from 'dataloader';
import { fingerprint, type Origin } from '../layers/origin.js';
import type { Declaration, EnrichDeclaration, ListingDeclaration } from '../sources/declaration.js';
import type { SourceItem } from '../sources/mapping.js';
import { Source } from '../sources/source.js';
import type { Counters } from '../statistics/counters.js';
import type { Guard } from '../upstream/guard.js';
import { combine, type Enrichment } from './enrichment.js';
import { itemId, type Subject } from './identity.js';
import { searchKey } from './search-text.js';

const HOUR_MS = 3_600_000;
const BATCH_WINDOW_MS = 10;

export interface Upstream {
  declaration: Declaration;
  guard: Guard;
  counters: Counters;
}

export type ListOrigin = Origin<string, SourceItem[]>;
export type EnrichOrigin = Origin<Subject, Enrichment | null> & Pick<EnrichDeclaration, 'by'>;

function basics({ declaration, counters }: Upstream, part: ListingDeclaration | EnrichDeclaration) {
  const { url, currency, ratingScale, items, fields } = declaration;
  const { shelfLifeHours, ...asked } = part;
  return {
    counters,
    declaration: fingerprint(JSON.stringify([url, currency, ratingScale, items, fields, asked])),
    shelfLifeMs: shelfLifeHours * HOUR_MS,
  };
}

/** A search, or with `feedName` a feed. */
export function listOrigin(
  upstream: Upstream,
  listing: ListingDeclaration,
  feedName?: string,
): ListOrigin {
  const source = new Source(upstream.declaration, upstream.guard.caller('visitor'));
  const kind = feedName ? 'feed' : 'search';
  return {
    ...basics(upstream, listing),
    refreshes: true,
    fetch: (text) => source.list(listing, text),
    // The first two lead from an item's id back to this list.
    tags: (text) => [kind, `${kind}:${feedName ?? searchKey(text)}`, ...upstream.declaration.tags],
    itemIds: (items) => items.map((item) => itemId(item)),
  };
}

export function enrichOrigin(upstream: Upstream, enrich: EnrichDeclaration): EnrichOrigin {
  const source = new Source(upstream.declaration, upstream.guard.caller('background'));
  const batches = new DataLoader<Subject, SourceItem | null>(
    (subjects) => source.find(enrich, subjects),
    {
      cache: false,
      maxBatchSize: enrich.batchSize,
      batchScheduleFn: (dispatch) => setTimeout(dispatch, BATCH_WINDOW_MS),
    },
  );
  return {
    ...basics(upstream, enrich),
    by: enrich.by,
    refreshes: false,
    fetch: async (subject) => combine([await batches.load(subject)]),
    tags: () => ['enrichment', ...upstream.declaration.tags],
    itemIds: () => [],
  };
}
