import { eq } from 'drizzle-orm';
import type { Transaction } from '#platform/database/database';
import type { UserError } from '#platform/errors';
import { type Actor, requirePermission } from '#platform/identity/actor';
import type { Platform } from '#platform/platform';
import { rulesChanged } from '../indexing/jobs.js';
import { synonyms } from '../storage/index-tables.js';
import { MAX_SYNONYM_WORDS } from './search-query.js';
import { queryWords } from './words.js';

export type SynonymGroup = typeof synonyms.$inferSelect;

export interface SynonymOutcome {
  group: SynonymGroup | null;
  userErrors: UserError[];
}

const MAX_GROUPS = 5000;
const MAX_PHRASES = 20;
const MAX_PHRASE_LENGTH = 100;

export function listSynonyms({ db }: Platform, actor: Actor): Promise<SynonymGroup[]> {
  requirePermission(actor, 'catalog');
  return db.select().from(synonyms).orderBy(synonyms.id);
}

export async function saveSynonyms(
  platform: Platform,
  actor: Actor,
  id: string | null,
  given: readonly string[],
): Promise<SynonymOutcome> {
  requirePermission(actor, 'catalog');
  const phrases = [...new Set(given.map((phrase) => phrase.trim()))];
  const problem = problemWith(phrases);
  if (problem) return refusal('INVALID', problem, 'phrases');
  if (id === null && (await platform.db.$count(synonyms)) >= MAX_GROUPS) {
    return refusal('TOO_MANY', `A shop may have up to ${MAX_GROUPS} groups of synonyms.`, 'id');
  }
  return change(platform, id, (tx) =>
    id === null
      ? tx.insert(synonyms).values({ phrases }).returning()
      : tx.update(synonyms).set({ phrases }).where(withId(id)).returning(),
  );
}

export function deleteSynonyms(
  platform: Platform,
  actor: Actor,
  id: string,
): Promise<SynonymOutcome> {
  requirePermission(actor, 'catalog');
  return change(platform, id, (tx) => tx.delete(synonyms).where(withId(id)).returning());
}

function change(
  { db, events }: Platform,
  id: string | null,
  write: (tx: Transaction) => Promise<SynonymGroup[]>,
): Promise<SynonymOutcome> {
  return db.transaction(async (tx) => {
    const [group] = await write(tx);
    if (!group) return refusal('NOT_FOUND', `There is no group of synonyms "${id}".`, 'id');
    await events.publish(tx, rulesChanged, {});
    return { group, userErrors: [] };
  });
}

function problemWith(phrases: string[]): string | null {
  if (phrases.length < 2 || phrases.length > MAX_PHRASES) {
    return `A group needs from 2 to ${MAX_PHRASES} different phrases, not ${phrases.length}.`;
  }
  if (phrases.some((phrase) => phrase.length > MAX_PHRASE_LENGTH)) {
    return `A phrase may have up to ${MAX_PHRASE_LENGTH} characters.`;
  }
  const odd = phrases.find((phrase) => {
    const { length } = queryWords(phrase);
    return length === 0 || length > MAX_SYNONYM_WORDS;
  });
  return odd === undefined ? null : `"${odd}" must have from 1 to ${MAX_SYNONYM_WORDS} words.`;
}

function withId(id: string) {
  return eq(synonyms.id, /^\d{1,9}$/.test(id) ? Number(id) : 0);
}

function refusal(code: string, message: string, field: string): SynonymOutcome {
  return { group: null, userErrors: [{ code, message, field: [field] }] };
}
