import { randomUUID } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import type { Actor } from '#platform/identity/actor';
import { answersOutdated } from '#platform/signals';
import type { Endpoint, Subgraph } from '#platform/subgraph';
import { AnswerCache } from './caching/answer-cache.js';
import type { CacheHints } from './caching/cache-policy.js';
import { PersistedDocuments, readTrustedDocuments } from './documents/persisted.js';
import { GraphQLEndpoint } from './endpoint.js';
import { type PublicResult, Refusal, refusalResult } from './errors.js';
import type { Executor, Variables } from './execution/execution.js';
import { startApollo } from './http/apollo.js';
import { serveConsole, serveStorefront } from './http/apps.js';
import { allowCrossOrigin } from './http/cors.js';
import { serveGraphQL } from './http/graphql-route.js';
import type { Mount } from './http/mount.js';
import { type Listening, type Server, type ServerOptions, startServer } from './http/server.js';
import { loadGraph } from './load-graph.js';
import { auditedMutations, auditRoutes } from './operations/auditing.js';
import { isOperations, type OperationsSubgraph } from './operations/index.js';
import { checkScopes } from './operations/partner-scopes.js';
import { limitsAt } from './settings.js';

export interface GatewayOptions extends ServerOptions {
  /** Those that run in this process. Others are named in `SUBGRAPH_URLS`. */
  subgraphs: readonly Subgraph[];
  /** Also serves the example storefront, at `/`. */
  storefront?: boolean | undefined;
  routes?(http: FastifyInstance): void | Promise<void>;
}

export interface Gateway extends Listening {
  /** Runs an operation of the admin contract from inside this process. */
  execute(query: string, variables: Variables, actor: Actor): Promise<PublicResult>;
}

const PATHS: Record<Endpoint, string> = {
  storefront: '/graphql',
  admin: '/admin/graphql',
  partner: '/partner/graphql',
};

function createAnswerCache({ settings, platform, teardown }: Server): AnswerCache | undefined {
  if (settings.ANSWER_CACHE_SECONDS === 0) return undefined;
  const answers = new AnswerCache(settings.ANSWER_CACHE_SECONDS);
  teardown.add(platform.signals.on(answersOutdated, () => answers.clear()));
  teardown.add(platform.signals.onMissed(() => answers.clear()));
  return answers;
}

function createEndpoint(
  { settings, metrics, platform: { log } }: Server,
  audience: Endpoint,
  contract: { executor: Executor; hints: CacheHints },
  operations: OperationsSubgraph | undefined,
): GraphQLEndpoint {
  const manifest = audience === 'storefront' && settings.TRUSTED_DOCUMENTS;
  return new GraphQLEndpoint({
    ...{ ...contract, settings, metrics, log },
    limits: limitsAt(audience, settings),
    persisted: new PersistedDocuments(manifest ? readTrustedDocuments(manifest) : undefined),
    authorize: checkScopes,
    runStaffMutation: operations && auditedMutations(operations.auditLog, contract.executor, log),
  });
}

export async function startGateway(options: GatewayOptions): Promise<Gateway> {
  const { platform, subgraphs } = options;
  const operations = subgraphs.find(isOperations);
  const mounts = new Map<Endpoint, Mount>();

  const listening = await startServer(
    { ...options, partnerKeys: operations?.partnerKeys },
    async (server) => {
      const answers = createAnswerCache(server);
      await loadGraph(server, subgraphs, async ({ executors, hints }) => {
        for (const [audience, executor] of executors) {
          const endpoint = createEndpoint(server, audience, { executor, hints }, operations);
          const serving = { endpoint, answerWithApollo: await startApollo(endpoint) };
          const place = {
            path: PATHS[audience],
            limits: endpoint.options.limits,
            answers,
            audience: () => audience,
          };
          mounts.set(audience, Object.assign(mounts.get(audience) ?? place, serving));
        }
      });
      allowCrossOrigin(server, [PATHS.storefront, PATHS.partner]);
      serveGraphQL(server, [...mounts.values()]);
      serveConsole(server.http);
      if (options.storefront) serveStorefront(server.http);
      for (const owner of [...subgraphs, options]) {
        server.http.register(async (scope) => {
          if (operations && owner !== options) auditRoutes(scope, operations.auditLog, platform);
          await owner.routes?.(scope);
        });
      }
    },
  );

  async function execute(query: string, variables: Variables, actor: Actor): Promise<PublicResult> {
    const { endpoint } = mounts.get('admin') as Mount;
    const visitor = {
      actor,
      endpoint: 'admin',
      address: '127.0.0.1',
      requestId: randomUUID(),
    } as const;
    try {
      return (await endpoint.run(endpoint.read(query, undefined, variables), variables, visitor))
        .result;
    } catch (error) {
      if (error instanceof Refusal) return refusalResult(error, visitor.requestId);
      throw error;
    }
  }

  return { ...listening, execute };
}
