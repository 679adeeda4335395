import { resolve } from 'node:path';
import { type ZodType, z } from 'zod';
import { UsageError } from './errors.js';

export type Environment = Record<string, string | undefined>;
export type Mode = 'embedded' | 'single' | 'cluster';

const CLUSTER_SETTINGS = ['DATABASE_URL', 'REDIS_URL', 'AMQP_URL', 'JWT_SECRET'] as const;

const address = (...schemes: string[]) =>
  z
    .url({
      protocol: new RegExp(`^(${schemes.join('|')})$`),
      error: `expected an address that starts with ${schemes[0]}://`,
    })
    .optional();

const platformSettings = z.object({
  DATABASE_URL: address('postgres', 'postgresql'),
  DATABASE_REPLICA_URL: address('postgres', 'postgresql'),
  DATABASE_POOL_SIZE: z.coerce.number().int().min(2).max(500).default(10),
  REDIS_URL: address('redis', 'rediss'),
  AMQP_URL: address('amqp', 'amqps'),
  ELASTICSEARCH_URL: address('http', 'https'),
  JWT_SECRET: z.string().min(32, 'expected at least 32 characters').optional(),
  NAMESPACE: z
    .string()
    .regex(/^[a-z][a-z0-9_-]{0,39}$/, 'expected up to 40 lower-case letters, digits, - or _')
    .default('storegraph'),
  EVENT_MAX_ATTEMPTS: z.coerce.number().int().min(1).max(100).default(12),
  LOG_LEVEL: z.enum(['debug', 'info', 'warn', 'error', 'silent']).default('info'),
});

export interface Config {
  readonly mode: Mode;
  readonly dataDir: string;
  readonly databaseUrl: string | undefined;
  readonly replicaUrl: string | undefined;
  readonly poolSize: number;
  readonly redisUrl: string | undefined;
  readonly amqpUrl: string | undefined;
  readonly elasticsearchUrl: string | undefined;
  readonly jwtSecret: string | undefined;
  /** Starts every Redis key, queue and index name, so that shops can share those services. */
  readonly namespace: string;
  readonly eventMaxAttempts: number;
  readonly logLevel: string;
  readonly environment: Environment;
}

/** An empty variable counts as unset, which is how compose files pass one that is missing. */
export function readSettings<Settings>(shape: ZodType<Settings>, from: Environment): Settings {
  const parsed = shape.safeParse(Object.fromEntries(Object.entries(from).filter(([, v]) => v)));
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map((issue) => {
    const name = String(issue.path[0] ?? 'Settings');
    const shown = from[name] && !/SECRET|KEY|URL|PASSWORD|TOKEN/.test(name);
    return `${name}: ${issue.message}${shown ? ` (got "${from[name]}")` : ''}`;
  });
  throw new UsageError(problems.join('\n'));
}

export function readConfig(dataDir: string, environment: Environment): Config {
  const settings = readSettings(platformSettings, environment);
  const clustered = Boolean(settings.REDIS_URL ?? settings.AMQP_URL);
  const missing = CLUSTER_SETTINGS.filter((name) => !settings[name]);
  if (clustered && missing.length > 0) {
    throw new UsageError(
      `A cluster needs ${CLUSTER_SETTINGS.join(', ')}. Not set: ${missing.join(', ')}.`,
    );
  }
  return {
    mode: clustered ? 'cluster' : settings.DATABASE_URL ? 'single' : 'embedded',
    dataDir: resolve(dataDir),
    databaseUrl: settings.DATABASE_URL,
    replicaUrl: settings.DATABASE_REPLICA_URL,
    poolSize: settings.DATABASE_POOL_SIZE,
    redisUrl: settings.REDIS_URL,
    amqpUrl: settings.AMQP_URL,
    elasticsearchUrl: settings.ELASTICSEARCH_URL,
    jwtSecret: settings.JWT_SECRET,
    namespace: settings.NAMESPACE,
    eventMaxAttempts: settings.EVENT_MAX_ATTEMPTS,
    logLevel: settings.LOG_LEVEL,
    environment,
  };
}

export function requireCluster(config: Config, feature: string): void {
  if (config.mode === 'cluster') return;
  throw new UsageError(`${feature} needs a cluster: set ${CLUSTER_SETTINGS.join(', ')}.`);
}
