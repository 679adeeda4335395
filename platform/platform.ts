import type { Redis } from 'ioredis';
import type { Logger } from 'pino';
import type { Connection } from 'rabbitmq-client';
import type { ZodType } from 'zod';
import type { Config } from './config.js';
import type { Database } from './database/database.js';
import type { Events } from './events/events.js';
import type { Identity } from './identity/identity.js';
import type { Signals } from './signals.js';

/** Everything a subgraph or the gateway is handed. An absent service is null, never imitated. */
export interface Platform {
  readonly config: Config;
  readonly log: Logger;
  readonly db: Database;
  /** The read replica, or `db` when there is none. */
  readonly replica: Database;
  readonly events: Events;
  readonly signals: Signals;
  readonly identity: Identity;
  readonly redis: Redis | null;
  readonly amqp: Connection | null;
  redisKey(...parts: (string | number)[]): string;
  /** Validates a part's own environment variables. */
  settings<Settings>(shape: ZodType<Settings>): Settings;
  close(): Promise<void>;
}
