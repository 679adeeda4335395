import proxyAddress from '@fastify/proxy-addr';
import { z } from 'zod';
import { type Environment, readSettings } from '#platform/config';
import type { Endpoint } from '#platform/subgraph';

const count = (preset: number, min = 1) => z.coerce.number().int().min(min).default(preset);
const list = z.string().transform((text) => text.split(',').map((item) => item.trim()));

function trustedProxies(ranges: string[], context: z.RefinementCtx) {
  try {
    return proxyAddress.compile(ranges);
  } catch {
    context.addIssue('expected addresses or ranges, such as 10.0.0.0/8, separated by commas');
    return z.NEVER;
  }
}

function urlsByName(pairs: string[], context: z.RefinementCtx): Map<string, string> {
  const entries = pairs.map((pair) => /^([a-z][a-z0-9-]*)=(https?:\/\/\S+)$/.exec(pair) ?? []);
  if (!entries.every(([, , url = '']) => URL.canParse(url))) {
    context.addIssue('expected NAME=URL pairs, such as order=http://order:4000/graphql');
  }
  return new Map(entries.map(([, name = '', url = '']) => [name, url]));
}

const gatewaySettings = z.object({
  MAX_BODY_BYTES: count(256 * 1024),
  MAX_ADMIN_BODY_BYTES: count(16 * 1024 * 1024),
  MAX_TOKENS: count(10_000),
  MAX_DEPTH: count(20),
  MAX_ALIASES: count(100),
  MAX_COST: count(25_000),
  MAX_ENTITIES: count(250_000),
  MAX_BATCH_SIZE: count(10),
  MAX_SUBSCRIPTIONS_PER_CLIENT: count(100),
  MAX_SOCKETS: count(10_000),
  MAX_REQUESTS_IN_FLIGHT: count(10_000),
  MAX_EVENT_LOOP_DELAY_MS: count(1_000),
  RATE_LIMIT_PER_MINUTE: count(6_000),
  TRUSTED_PROXIES: list.transform(trustedProxies).optional(),
  CORS_ORIGINS: list.optional(),
  TRUSTED_DOCUMENTS: z.string().optional(),
  ANSWER_CACHE_SECONDS: count(5, 0),
  SLOW_OPERATION_MS: count(100),
  DRAIN_TIMEOUT_MS: count(10_000),
  SUBGRAPH_URLS: list.transform(urlsByName).default(new Map()),
  SUBGRAPH_TIMEOUT_MS: count(1_000),
});

export type Settings = z.infer<typeof gatewaySettings>;

export function readGatewaySettings(environment: Environment): Settings {
  return readSettings(gatewaySettings, environment);
}

export interface Limits {
  readonly maxBodyBytes: number;
  readonly maxTokens: number;
  readonly maxDepth: number;
  readonly maxAliases: number;
  readonly maxCost: number;
}

/** Staff save in bulk, and are known before their request is read. */
const ADMIN_ALLOWANCE = 10;
/** Partners copy whole products, a few hundred to a page. */
const PARTNER_COST_ALLOWANCE = 4;

export function limitsAt(endpoint: Endpoint, settings: Settings): Limits {
  const allowance = endpoint === 'admin' ? ADMIN_ALLOWANCE : 1;
  return {
    maxBodyBytes: endpoint === 'admin' ? settings.MAX_ADMIN_BODY_BYTES : settings.MAX_BODY_BYTES,
    maxTokens: settings.MAX_TOKENS * allowance,
    maxDepth: settings.MAX_DEPTH,
    maxAliases: settings.MAX_ALIASES * allowance,
    maxCost: settings.MAX_COST * (endpoint === 'partner' ? PARTNER_COST_ALLOWANCE : allowance),
  };
}
