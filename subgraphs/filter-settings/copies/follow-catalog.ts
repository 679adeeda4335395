import { sql } from 'drizzle-orm';
import type { Database } from '#platform/database/database';
import type { Platform } from '#platform/platform';
import { attributesChanged, sectionsChanged } from '#schema/events/catalog';
import type { Versioned } from '#schema/events/topic';
import type { SettingsCache } from '../reading/settings-cache.js';
import { attributes, attributeValues, sections } from '../storage/copy-tables.js';
import { SUBGRAPH } from '../subgraph-name.js';

/** A longer key may not fit PostgreSQL's index. Such a value is shown in its folded form. */
const MAX_VALUE_BYTES = 2000;

export function followCatalog({ db, events }: Platform, cache: SettingsCache): void {
  events.subscribe(sectionsChanged, SUBGRAPH, async (batch) => {
    await keepNewest(
      db,
      sections,
      batch.flatMap((event) => event.sections),
    );
    await cache.forget('layout');
  });

  events.subscribe(
    attributesChanged,
    SUBGRAPH,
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

/** Rows are written in key order, so that two workers cannot deadlock. */
async function keepNewest(
  db: Database,
  table: typeof sections | typeof attributes | typeof attributeValues,
  rows: Versioned<unknown>[],
): Promise<void> {
  if (rows.length === 0) return;
  const key = sql.raw(table === attributeValues ? 'attribute_id, id' : 'id');
  await db.execute(sql`
    insert into ${table} as kept (${key}, version, state)
    select distinct on (${key}) ${key}, version, state
    from rows from (
      json_to_recordset(${JSON.stringify(rows)}::json)
        as ("attributeId" text, id text, version bigint, state jsonb)
    ) as incoming (attribute_id, id, version, state)
    order by ${key}, version desc
    on conflict (${key}) do update set version = excluded.version, state = excluded.state
    where excluded.version > kept.version`);
}
