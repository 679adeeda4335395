import type { Platform } from '#platform/platform';
import { filterIndexed } from '#schema/events/catalog';
import { settingsChanged } from '#schema/events/filter-settings';
import { salePricesChanged, stockChanged } from '#schema/events/order';
import { storeCopies } from './copies.js';
import type { Indexer } from './indexer.js';
import { checkboxesChanged, everythingChanged, rangesChanged, rulesChanged } from './jobs.js';

const CONSUMER = 'catalog-facet';

/** An event may stand for a whole commit of an import, and a rule edit waits for one call. */
const LARGE_EVENTS = { batchSize: 4 };

export function subscribeToChanges({ db, events }: Platform, run: Indexer['run']): void {
  for (const topic of [rangesChanged, checkboxesChanged]) {
    const handle = async (jobs: { ordinals: number[] }[]) => {
      await run({ ordinals: jobs.flatMap(({ ordinals }) => ordinals) });
    };
    events.subscribe(topic, CONSUMER, handle, LARGE_EVENTS);
  }
  events.subscribe(rulesChanged, CONSUMER, async () => {
    await run({ settings: true });
  });
  events.subscribe(everythingChanged, CONSUMER, async () => {
    await run({ everything: true });
  });

  events.subscribe(settingsChanged, CONSUMER, async (edits) => {
    const filters = edits.flatMap((edit) => edit.filters);
    const bindings = edits.flatMap((edit) => edit.bindings);
    await db.transaction(async (tx) => {
      await storeCopies(tx, 'filter', filters);
      await storeCopies(tx, 'binding', bindings);
    });
    const report = async (failureOf: (filterId: string) => string | undefined) => {
      for (const { id, version } of filters.filter(({ state }) => state)) {
        await events.publish(db, filterIndexed, {
          filterId: id,
          version,
          failure: failureOf(id) ?? null,
        });
      }
    };
    const { failures } = await run({ settings: true }).catch(async (error: unknown) => {
      await report(() => 'Indexing failed, and is being tried again. The log has the cause.');
      throw error;
    });
    await report((id) => new Map(failures).get(id));
  });

  events.subscribe(stockChanged, CONSUMER, async (batch) => {
    const variants = batch.flatMap((event) => event.variants);
    await storeCopies(db, 'stock', variants);
    await run({ stockOfVariants: variants.map(({ id }) => id) });
  });
  events.subscribe(salePricesChanged, CONSUMER, async (batch) => {
    await storeCopies(
      db,
      'sale',
      batch.flatMap((event) => event.variants),
    );
    await run({ sales: true });
  });
}
