import { randomUUID } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import { buildSchema, parse, validate } from 'graphql';
import type { Actor } from '#platform/identity/actor';
import type { Platform } from '#platform/platform';
import { answersOutdated } from '#platform/signals';
import type { Endpoint, Subgraph } from '#platform/subgraph';
import { loadComposition } from '#schema/composition/stored';
import { AnswerCache } from './caching/answer-cache.js';
import { readCacheHints } from './caching/cache-policy.js';
import { PersistedDocuments, readTrustedDocuments } from './documents/persisted.js';
import { GraphQLEndpoint } from './endpoint.js';
import type { PublicResult } from './errors.js';
import { bindResolvers } from './execution/bind-resolvers.js';
import type { Variables } from './execution/execution.js';
import { inProcessExecutor } from './execution/in-process.js';
import { buildLocalSubgraph } from './execution/local-subgraph.js';
import { readOwnership } from './execution/ownership.js';
import { serveGraphQL } from './http/graphql-route.js';
import { createServer, type Listening, listen } from './http/server.js';
import { limitsAt } from './settings.js';

export interface GatewayOptions {
  platform: Platform;
  /** Those that run in this process. */
  subgraphs: readonly Subgraph[];
  host: string;
  port: number;
  isReady(): boolean | Promise<boolean>;
  routes?(http: FastifyInstance): void | Promise<void>;
}

export interface Gateway extends Listening {
  /** Runs an operation of the admin contract in this process, without the limits of HTTP. */
  execute(query: string, variables: Variables, actor: Actor): Promise<PublicResult>;
}

const PATHS: Record<Endpoint, string> = {
  storefront: '/graphql',
  admin: '/admin/graphql',
  partner: '/partner/graphql',
};

export async function startGateway(options: GatewayOptions): Promise<Gateway> {
  const { platform, subgraphs } = options;
  const server = createServer(platform, options.isReady);
  const { http, settings, metrics } = server;
  const composition = await loadComposition(subgraphs.map(({ name }) => name));
  const supergraph = parse(composition.supergraph, { noLocation: true });
  const ownership = readOwnership(supergraph);
  const hints = readCacheHints(supergraph);
  const locals = subgraphs.map((subgraph, index) => buildLocalSubgraph(subgraph, index));
  const answers =
    settings.ANSWER_CACHE_SECONDS > 0 ? new AnswerCache(settings.ANSWER_CACHE_SECONDS) : undefined;
  const stops = [
    platform.signals.on(answersOutdated, () => answers?.clear()),
    platform.signals.onMissed(() => answers?.clear()),
  ];
  http.addHook('onClose', async () => {
    for (const stop of stops) stop();
  });

  const endpoints = {} as Record<Endpoint, GraphQLEndpoint>;
  for (const audience of Object.keys(PATHS) as Endpoint[]) {
    if (!composition[audience].includes('type Query')) continue;
    const schema = buildSchema(composition[audience], { noLocation: true, assumeValidSDL: true });
    bindResolvers(schema, ownership, locals, settings.MAX_ENTITIES);
    const trusted = audience === 'storefront' && settings.TRUSTED_DOCUMENTS;
    const endpoint = new GraphQLEndpoint({
      executor: inProcessExecutor(schema),
      hints,
      limits: limitsAt(audience, settings),
      persisted: new PersistedDocuments(trusted ? readTrustedDocuments(trusted) : undefined),
      settings,
      metrics,
      log: platform.log,
    });
    endpoints[audience] = endpoint;
    await serveGraphQL(server, { path: PATHS[audience], audience, endpoint, answers });
  }
  for (const owner of [...subgraphs, options]) {
    if (owner.routes) http.register(async (scope) => owner.routes?.(scope));
  }

  async function execute(query: string, variables: Variables, actor: Actor): Promise<PublicResult> {
    const { admin } = endpoints;
    let operation = admin.operations.find(query, undefined, variables);
    if (!operation) {
      const document = parse(query);
      const errors = validate(admin.options.executor.schema, document);
      if (errors.length > 0) return { errors: errors.map((error) => error.toJSON()) };
      operation = admin.operations.add(query, document, undefined, variables);
    }
    if (!operation) throw new Error('Expected a document with one operation.');
    const visitor = {
      actor,
      endpoint: 'admin',
      address: '127.0.0.1',
      requestId: randomUUID(),
    } as const;
    return (await admin.run(operation, variables, visitor)).result;
  }

  return { ...(await listen(server, options.host, options.port)), execute };
}
