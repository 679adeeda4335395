import { and, eq, ne } from 'drizzle-orm';
import type { Database } from '#platform/database/database';
import { type Actor, requirePermission } from '#platform/identity/actor';
import type { Platform } from '#platform/platform';
import type { Finding } from '#platform/subgraph';
import { filterIndexed } from '#schema/events/catalog';
import { filters } from '../storage/settings-tables.js';
import { type Filter, selectFilters } from './filter-views.js';
import { filtersChanged, type SettingsCache } from './settings-cache.js';

const isLive = eq(filters.deleted, false);

/** News of an earlier version is ignored, and so is a failure that arrives after its retry. */
export function followIndexing({ db, events }: Platform, cache: SettingsCache): void {
  events.subscribe(filterIndexed, 'filter-settings', async (batch) => {
    for (const { filterId, version, failure } of batch) {
      await db
        .update(filters)
        .set({ status: failure === null ? 'PROCESSED' : 'FAILED', failure })
        .where(
          and(
            eq(filters.slug, filterId),
            eq(filters.version, version),
            ne(filters.status, 'PROCESSED'),
          ),
        );
    }
    await cache.forget('filters');
  });
}

/**
 * Signals only wake the watcher, which then compares what is stored with what it has sent. So a
 * signal that is merged or lost cannot hide one filter's change behind another's.
 */
export async function watchStatuses(
  { db, signals }: Platform,
  actor: Actor,
  slug: string | null,
): Promise<AsyncIterableIterator<Filter>> {
  requirePermission(actor, 'filters');
  const sent = new Map<string, string>();
  async function news(): Promise<Filter[]> {
    return (await selectFilters(db, isLive)).filter((filter) => {
      const state = `${filter.version} ${filter.status}`;
      const isNews = sent.get(filter.slug) !== state;
      sent.set(filter.slug, state);
      return isNews && (slug === null || filter.slug === slug);
    });
  }
  if (slug === null) await news();
  const wakeUps = signals.stream(filtersChanged, () => true);
  const changes = (async function* () {
    try {
      do yield* await news();
      while (!(await wakeUps.next()).done);
    } finally {
      await wakeUps.return?.();
    }
  })();
  const finish = changes.return.bind(changes);
  // A generator that is waiting does not hear `return`, so its wait is ended first.
  changes.return = async () => {
    await wakeUps.return?.();
    return finish();
  };
  return changes;
}

export async function diagnoseStatuses(db: Database): Promise<Finding[]> {
  const unfinished = await db
    .select()
    .from(filters)
    .where(and(isLive, ne(filters.status, 'PROCESSED')));
  if (unfinished.length === 0) {
    return [{ subject: 'Filters', ok: true, message: 'Listings reflect every filter.' }];
  }
  return unfinished.map(({ slug, failure }) => ({
    subject: `Filter "${slug}"`,
    ok: false,
    message: failure
      ? `${failure} Correct it and save it again.`
      : 'It is still processing. If that lasts, check that a worker is running.',
  }));
}
