import { desc, eq } from 'drizzle-orm';
import type { Database } from '#platform/database/database';
import type { ProposedFilter } from '#schema/events/catalog';
import { countNumbers } from '../../attributes/describe-attribute.js';
import { attributes } from '../../storage/catalog-tables.js';
import { counted } from './problems.js';

const MAX_CHECKED = 500;

/** Says where an attribute's values mix units in a way that its ranges cannot settle. */
export async function unitNotes(
  db: Database,
  filters: readonly ProposedFilter[],
): Promise<string[]> {
  const query = db.select().from(attributes).where(eq(attributes.numeric, true));
  const rows = await query.orderBy(desc(attributes.uses)).limit(MAX_CHECKED);
  return rows.flatMap((row) => {
    if (filters.some(({ attribute, kind }) => attribute === row.id && kind !== 'RANGE')) return [];
    const { leftOut } = countNumbers(row);
    const scale = row.unit ?? 'bare numbers';
    const bare = row.units.find(([unit]) => unit === '')?.[1] ?? 0;
    const notes: string[] = [];
    if (leftOut > 0) {
      notes.push(
        `Ranges of ${row.name} leave out ${counted(leftOut, 'value')} not comparable with ${scale}.`,
      );
    }
    if (bare > 0 && row.unit && row.units.length > 1) {
      notes.push(`Ranges of ${row.name} read ${counted(bare, 'bare number')} as ${row.unit}.`);
    }
    return notes;
  });
}
