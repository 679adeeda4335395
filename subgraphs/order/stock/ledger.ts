import { and, desc, eq, lt } from 'drizzle-orm';
import { z } from 'zod';
import type { Database } from '#platform/database/database';
import type { Actor } from '#platform/identity/actor';
import { ledger, variants } from '../storage/stock-tables.js';
import { isStorable } from '../support/input.js';
import { type Page, type PageArguments, readPage } from '../support/page.js';
import { requireStockPermission } from './stock-editor.js';

export type LedgerEntry = Omit<typeof ledger.$inferSelect, 'variantId' | 'availableChange'>;

const OPENING_ID = 0;
const paging = { shape: z.int().min(OPENING_ID), position: ({ id }: LedgerEntry) => id };

/** The first imported figure lives in the variant's row, which saves an import a row for each. */
async function openingEntry(db: Database, variantId: string): Promise<LedgerEntry[]> {
  const [variant] = await db
    .select({ at: variants.openedAt, stock: variants.openingStock })
    .from(variants)
    .where(eq(variants.id, variantId));
  if (!variant || variant.stock === null) return [];
  const { at, stock } = variant;
  const figures = { onHandChange: stock, reservedChange: 0, available: Math.max(0, stock) };
  const cause = { reason: 'IMPORTED' as const, orderIds: [], author: null, note: null };
  return [{ id: OPENING_ID, at, ...figures, ...cause }];
}

export function readLedger(
  db: Database,
  actor: Actor,
  { variantId, ...page }: PageArguments & { variantId: string },
): Promise<Page<LedgerEntry>> {
  requireStockPermission(actor);
  return readPage(page, paging, async (limit, afterId) => {
    if (afterId === OPENING_ID || !isStorable(variantId)) return [];
    const entries = await db
      .select()
      .from(ledger)
      .where(and(eq(ledger.variantId, variantId), afterId ? lt(ledger.id, afterId) : undefined))
      .orderBy(desc(ledger.id))
      .limit(limit);
    return entries.length === limit
      ? entries
      : [...entries, ...(await openingEntry(db, variantId))];
  });
}
