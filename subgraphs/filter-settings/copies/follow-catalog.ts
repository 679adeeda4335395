import type { Platform } from '#platform/platform';
import { attributesChanged, filtersProposed, sectionsChanged } from '#schema/events/catalog';
import type { Editor } from '../editing/editor.js';
import type { SettingsCache } from '../reading/settings-cache.js';
import { attributes, attributeValues } from '../storage/copy-tables.js';
import { keepNewest } from './catalog-copy.js';

/** A longer key may not fit PostgreSQL's index. Such a value is shown in its folded form. */
const MAX_VALUE_BYTES = 2000;

export function followCatalog(
  { db, events }: Platform,
  cache: SettingsCache,
  editor: Editor,
): void {
  events.subscribe(sectionsChanged, 'filter-settings', (batch) =>
    editor.acceptSections(batch.flatMap((event) => event.sections)),
  );

  events.subscribe(filtersProposed, 'filter-settings', (batch) =>
    editor.acceptProposals(batch.flatMap((event) => event.filters)),
  );

  events.subscribe(
    attributesChanged,
    'filter-settings',
    async (batch) => {
      const values = batch
        .flatMap((event) => event.values)
        .filter(({ id }) => Buffer.byteLength(id) <= MAX_VALUE_BYTES);
      await keepNewest(
        db,
        attributes,
        batch.flatMap((event) => event.attributes),
      );
      await keepNewest(db, attributeValues, values);
      if (values.length > 0) await cache.forget('values');
    },
    { batchSize: 5 },
  );
}
