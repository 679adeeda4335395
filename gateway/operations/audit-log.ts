import { and, desc, eq, inArray, lt } from 'drizzle-orm';
import type { Database } from '#platform/database/database';
import { type Actor, requirePermission } from '#platform/identity/actor';
import type { Page } from '#platform/paging';
import type { Visitor } from '../execution/execution.js';
import type { AuditOutcome, QueryAuditLogArgs } from './generated/resolvers.js';
import { readPage } from './paging.js';
import { auditEntries } from './storage/operations-tables.js';

export type AuditRow = typeof auditEntries.$inferSelect;

export interface Action {
  name: string;
  arguments: unknown;
}

const MAX_ARGUMENTS_LENGTH = 10_000;
const SECRET_NAME = /secret|token|password/i;

function describe(values: unknown): string {
  const text = JSON.stringify(values, (name, value) => {
    if (typeof value === 'string' && SECRET_NAME.test(name)) return '[hidden]';
    // The rest of a longer list would be cut off anyway.
    return Array.isArray(value) ? value.slice(0, MAX_ARGUMENTS_LENGTH / 2) : value;
  });
  return text.slice(0, MAX_ARGUMENTS_LENGTH);
}

export class AuditLog {
  readonly #db: Database;

  constructor(db: Database) {
    this.#db = db;
  }

  /**
   * Records actions before they run, so that no change is ever missing from the log. The function
   * it returns records how each ended.
   */
  async begin(
    { actor, address, requestId }: Pick<Visitor, 'actor' | 'address' | 'requestId'>,
    actions: readonly Action[],
  ): Promise<(outcomes: readonly AuditOutcome[]) => Promise<void>> {
    const who = { subject: actor.subject ?? '', role: actor.role, address, requestId };
    const entries = actions.map((action) => ({
      ...who,
      action: action.name,
      arguments: describe(action.arguments),
      outcome: 'STARTED' as const,
    }));
    const rows = await this.#db
      .insert(auditEntries)
      .values(entries)
      .returning({ id: auditEntries.id });
    return async (outcomes) => {
      for (const outcome of new Set(outcomes)) {
        const ids = rows.filter((_, at) => outcomes[at] === outcome).map(({ id }) => id);
        await this.#db.update(auditEntries).set({ outcome }).where(inArray(auditEntries.id, ids));
      }
    };
  }

  list(actor: Actor, { subject, action, ...page }: QueryAuditLogArgs): Promise<Page<AuditRow>> {
    requirePermission(actor, 'operations');
    return readPage(page, (limit, afterId) =>
      this.#db
        .select()
        .from(auditEntries)
        .where(
          and(
            subject ? eq(auditEntries.subject, subject) : undefined,
            action ? eq(auditEntries.action, action) : undefined,
            afterId === undefined ? undefined : lt(auditEntries.id, afterId),
          ),
        )
        .orderBy(desc(auditEntries.id))
        .limit(limit),
    );
  }
}
