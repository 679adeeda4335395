import { bigint, index, integer, pgSchema, text, timestamp } from 'drizzle-orm/pg-core';
import type { AuditOutcome, PartnerScope } from '../generated/resolvers.js';

export const operations = pgSchema('operations');

const serialId = () => bigint({ mode: 'number' }).primaryKey().generatedAlwaysAsIdentity();
const instant = (name: string) => timestamp(name, { withTimezone: true });

export const partnerKeys = operations.table('partner_keys', {
  id: serialId(),
  name: text().notNull(),
  prefix: text().notNull(),
  secretHash: text('secret_hash').notNull().unique(),
  scopes: text().array().$type<PartnerScope[]>().notNull(),
  rateLimitPerMinute: integer('rate_limit_per_minute'),
  createdAt: instant('created_at').notNull().defaultNow(),
  revokedAt: instant('revoked_at'),
});

export const auditEntries = operations.table(
  'audit_entries',
  {
    id: serialId(),
    at: instant('at').notNull().defaultNow(),
    subject: text().notNull(),
    role: text().notNull(),
    action: text().notNull(),
    arguments: text().notNull(),
    outcome: text().$type<AuditOutcome>().notNull(),
    address: text().notNull(),
    requestId: text('request_id').notNull(),
  },
  (table) => [index().on(table.subject, table.id), index().on(table.action, table.id)],
);
