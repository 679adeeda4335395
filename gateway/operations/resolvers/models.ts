import type { DeadLetter } from '#platform/events/events';
import type { AuditRow } from '../audit-log.js';
import type { PartnerKeyRow } from '../partner-keys.js';

export type PartnerKeyModel = PartnerKeyRow;
export type AuditEntryModel = AuditRow;
export type DeadLetterModel = DeadLetter;
