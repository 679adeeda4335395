import type { Actor } from '#platform/identity/actor';
import type { AuditLog } from './audit-log.js';
import type { PartnerKeys } from './partner-keys.js';
import type { Queues } from './queues.js';

export interface OperationsContext {
  readonly actor: Actor;
  readonly services: {
    readonly partnerKeys: PartnerKeys;
    readonly auditLog: AuditLog;
    readonly queues: Queues;
  };
}
