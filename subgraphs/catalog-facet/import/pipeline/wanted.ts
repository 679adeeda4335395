import { type CleanRecord, firstSku } from './clean-record.js';
import type { Group } from './group.js';
import { mergeRecords } from './merge-records.js';

/** What a group asks for: at most one full record, then the partial ones in order. */
export interface Wanted {
  id: string | null;
  bySku: boolean;
  full: CleanRecord | undefined;
  partials: CleanRecord[];
}

/** Whether rows are each a variant, rather than updates of one thing from a price and a stock list. */
function listVariants(rows: readonly CleanRecord[]): boolean {
  if (new Set(rows.flatMap((row) => firstSku(row) ?? [])).size > 1) return true;
  const priced = rows.every(({ variants }) => variants?.[0]?.price !== undefined);
  return priced && rows.some(({ name }) => name !== undefined);
}

export function toWanted({ id, bySku }: Group, records: readonly CleanRecord[]): Wanted {
  let partials = records.filter(({ partial }) => partial);
  const fullRecords = records.filter(({ partial }) => !partial);
  if (partials.length > 1 && listVariants(partials)) partials = [mergeRecords(partials)];
  const full = fullRecords.length > 0 ? mergeRecords(fullRecords) : undefined;
  if (!full || full.name !== undefined) return { id, bySku, full, partials };
  // Without a name it cannot be the whole product: variations whose parent is in another file, say.
  return { id, bySku, full: undefined, partials: [full, ...partials] };
}
