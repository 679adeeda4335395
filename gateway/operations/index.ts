import type { Platform } from '#platform/platform';
import type { Subgraph } from '#platform/subgraph';
import { AuditLog } from './audit-log.js';
import { retentionClock } from './audit-retention.js';
import type { OperationsContext } from './context.js';
import { PartnerKeys } from './partner-keys.js';
import { Queues } from './queues.js';
import { resolvers } from './resolvers/index.js';

/** The gateway's own subgraph. The gateway checks keys and writes the audit log through it. */
export interface OperationsSubgraph extends Subgraph<OperationsContext> {
  readonly partnerKeys: PartnerKeys;
  readonly auditLog: AuditLog;
}

const NAME = 'operations';

export function isOperations(subgraph: Subgraph): subgraph is OperationsSubgraph {
  return subgraph.name === NAME;
}

export function createOperations(platform: Platform): OperationsSubgraph {
  const partnerKeys = new PartnerKeys(platform);
  const auditLog = new AuditLog(platform.db);
  const services = { partnerKeys, auditLog, queues: new Queues(platform.events) };
  const retention = retentionClock(platform);
  return {
    name: NAME,
    migrations: new URL('./storage/migrations', import.meta.url),
    resolvers,
    partnerKeys,
    auditLog,
    createContext: ({ actor }) => ({ actor, services }),
    async start({ worker }) {
      if (worker) retention?.start();
    },
    async stop() {
      await retention?.stop();
      partnerKeys.close();
    },
  };
}
