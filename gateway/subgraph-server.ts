import type { IncomingHttpHeaders } from 'node:http';
import type { Platform } from '#platform/platform';
import type { Endpoint, Subgraph } from '#platform/subgraph';
import { CONTRACTS, isHidden } from '#schema/composition/contracts';
import { collectTags } from '#schema/composition/tags';
import { subgraphTypeDefs } from '#schema/sdl';
import { denial, ENDPOINT_HEADER } from './access.js';
import { PersistedDocuments } from './documents/persisted.js';
import { GraphQLEndpoint } from './endpoint.js';

import { standaloneSchema } from './execution/bind-resolvers.js';
import { inProcessExecutor } from './execution/in-process.js';
import { buildLocalSubgraph } from './execution/local-subgraph.js';
import { startApollo } from './http/apollo.js';
import { serveGraphQL } from './http/graphql-route.js';
import { type Listening, type ServerOptions, startServer } from './http/server.js';
import { limitEntities } from './limits/entities.js';
import { limitsAt } from './settings.js';

export interface SubgraphServerOptions extends ServerOptions {
  platform: Platform;
  subgraph: Subgraph;
}

function audience(headers: IncomingHttpHeaders): Endpoint | undefined {
  return CONTRACTS.find((name) => name === headers[ENDPOINT_HEADER]);
}

/** Serves one subgraph at `/graphql` as a Federation 2 service, for any router. */
export function startSubgraphServer(options: SubgraphServerOptions): Promise<Listening> {
  const { subgraph, platform } = options;
  return startServer({ ...options, behindRouter: true }, async (server) => {
    const { settings, metrics, http } = server;
    const tags = collectTags([subgraphTypeDefs(subgraph.name)]);
    // A router merges several of its clients' requests into one, and has limited each already.
    const limits = limitsAt('admin', settings);
    const endpoint = new GraphQLEndpoint({
      executor: inProcessExecutor(
        limitEntities(standaloneSchema(buildLocalSubgraph(subgraph, 0)), settings.MAX_ENTITIES),
      ),
      hints: new Map(),
      limits,
      persisted: new PersistedDocuments(),
      settings,
      metrics,
      log: platform.log,
      reportsCacheLimit: true,
      // Another router knows nothing of our contracts, so they are enforced here too.
      authorize({ coordinates }, visitor) {
        for (const coordinate of coordinates) {
          if (!isHidden(tags, visitor.endpoint, coordinate)) continue;
          throw denial(visitor.actor, `${coordinate} is not open to this caller.`);
        }
      },
    });
    serveGraphQL(server, [
      {
        path: '/graphql',
        limits,
        audience,
        endpoint,
        answerWithApollo: await startApollo(endpoint),
      },
    ]);
    if (subgraph.routes) http.register(async (scope) => subgraph.routes?.(scope));
  });
}
