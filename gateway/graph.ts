import { buildSchema, type GraphQLSchema, parse } from 'graphql';
import { UsageError } from '#platform/errors';
import type { Endpoint, Subgraph } from '#platform/subgraph';
import type { Composition } from '#schema/composition/compose';
import { CONTRACTS } from '#schema/composition/contracts';
import { loadComposition } from '#schema/composition/stored';
import { scalars } from '#schema/scalars';
import { subgraphNames } from '#schema/sdl';
import { type CacheHints, readCacheHints } from './caching/cache-policy.js';
import { bindResolvers, standaloneSchema } from './execution/bind-resolvers.js';
import type { Executor } from './execution/execution.js';
import { inProcessExecutor } from './execution/in-process.js';
import { buildLocalSubgraph } from './execution/local-subgraph.js';
import { readOwnership } from './execution/ownership.js';
import type { Server } from './http/server.js';

/** The composed subgraphs, ready to execute. */
export interface Graph {
  readonly executors: ReadonlyMap<Endpoint, Executor>;
  readonly hints: CacheHints;
}

function contractSchema(sdl: string): GraphQLSchema {
  const schema = buildSchema(sdl, { noLocation: true, assumeValidSDL: true });
  for (const { name, serialize, parseValue, parseLiteral } of Object.values(scalars)) {
    Object.assign(schema.getType(name) ?? {}, { serialize, parseValue, parseLiteral });
  }
  return schema;
}

function graphOf(
  composition: Composition,
  hints: CacheHints,
  executorFor: (contract: GraphQLSchema) => Executor,
): Graph {
  const schemas = CONTRACTS.filter((name) => composition[name].includes('type Query {'));
  return {
    hints,
    executors: new Map(
      schemas.map((name) => [name, executorFor(contractSchema(composition[name]))]),
    ),
  };
}

/** Calls `use` with the graph, and again whenever a subgraph joins it. */
export async function loadGraph(
  server: Server,
  subgraphs: readonly Subgraph[],
  use: (graph: Graph) => Promise<void>,
): Promise<void> {
  const { settings, platform } = server;
  const urls = settings.SUBGRAPH_URLS;
  const here = subgraphs.filter(({ name }) => !urls.has(name));
  const locals = here.map((subgraph, index) => buildLocalSubgraph(subgraph, index));
  const names = here.map(({ name }) => name);
  if (urls.size === 0) {
    const composition = await loadComposition(names);
    const supergraph = parse(composition.supergraph, { noLocation: true });
    const ownership = readOwnership(supergraph);
    return use(
      graphOf(composition, readCacheHints(supergraph), (schema) => {
        bindResolvers(schema, ownership, locals, settings.MAX_ENTITIES);
        return inProcessExecutor(schema);
      }),
    );
  }

  const [{ federate }, { RemoteSubgraph }, { followExtraSubgraphs }] = await Promise.all([
    import('./remote/federated.js'),
    import('./remote/transport.js'),
    import('./remote/extra-subgraphs.js'),
  ]);
  const remotes = [...urls].map(
    ([name, url]) => new RemoteSubgraph(name, url, settings.SUBGRAPH_TIMEOUT_MS, platform),
  );
  server.teardown.add(() => Promise.all(remotes.map((remote) => remote.close())));
  const members = new Map([
    ...locals.map((local) => [local.subgraph.name, standaloneSchema(local)] as const),
    ...remotes.map((remote) => [remote.name, remote] as const),
  ] as [string, GraphQLSchema | (typeof remotes)[number]][]);
  const ours = subgraphNames().filter((name) => members.has(name));
  const extras = remotes.filter(({ name }) => !ours.includes(name));
  const stop = await followExtraSubgraphs(extras, platform.log, async (schemas) => {
    const composition = await loadComposition(ours, schemas).catch((error: Error) => {
      throw new UsageError(error.message);
    });
    const hints = readCacheHints(parse(composition.supergraph));
    await use(graphOf(composition, hints, federate(composition.supergraph, members)));
  });
  server.teardown.add(stop);
}
