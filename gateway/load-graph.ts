import { parse } from 'graphql';
import type { Subgraph } from '#platform/subgraph';
import { loadComposition } from '#schema/composition/stored';
import { bindResolvers } from './execution/bind-resolvers.js';
import { inProcessExecutor } from './execution/in-process.js';
import { buildLocalSubgraph } from './execution/local-subgraph.js';
import { readOwnership } from './execution/ownership.js';
import { graphOf, type UseGraph } from './graph.js';
import type { Server } from './http/server.js';

/** Calls `use` with the graph, and again whenever a subgraph joins it. */
export async function loadGraph(
  server: Server,
  subgraphs: readonly Subgraph[],
  use: UseGraph,
): Promise<void> {
  const { SUBGRAPH_URLS, MAX_ENTITIES } = server.settings;
  const here = subgraphs.filter(({ name }) => !SUBGRAPH_URLS.has(name));
  const locals = here.map((subgraph, index) => buildLocalSubgraph(subgraph, index));
  if (SUBGRAPH_URLS.size > 0) {
    const { loadRemoteGraph } = await import('./remote/remote-graph.js');
    return loadRemoteGraph(server, locals, use);
  }
  const composition = await loadComposition(here.map(({ name }) => name));
  const supergraph = parse(composition.supergraph, { noLocation: true });
  const ownership = readOwnership(supergraph);
  return use(
    graphOf(composition, supergraph, (schema) => {
      bindResolvers(schema, ownership, locals, MAX_ENTITIES);
      return inProcessExecutor(schema);
    }),
  );
}
