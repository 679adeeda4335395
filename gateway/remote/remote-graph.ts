import { parse } from 'graphql';
import { UsageError } from '#platform/errors';
import { loadComposition } from '#schema/composition/stored';
import { subgraphNames } from '#schema/sdl';
import { standaloneSchema } from '../execution/bind-resolvers.js';
import type { LocalSubgraph } from '../execution/execution.js';
import { graphOf, type UseGraph } from '../graph.js';
import type { Server } from '../http/server.js';
import { limitEntities } from '../limits/entities.js';
import { followExtraSubgraphs } from './extra-subgraphs.js';
import { federate, type Member } from './federated.js';
import { RemoteSubgraph } from './transport.js';

export async function loadRemoteGraph(
  { settings, platform, teardown }: Server,
  locals: readonly LocalSubgraph[],
  use: UseGraph,
): Promise<void> {
  const remotes = [...settings.SUBGRAPH_URLS].map(
    ([name, url]) => new RemoteSubgraph(name, url, settings.SUBGRAPH_TIMEOUT_MS, platform),
  );
  teardown.add(() => Promise.all(remotes.map((remote) => remote.close())));
  const { MAX_ENTITIES } = settings;
  const members = new Map<string, Member>();
  for (const local of locals) {
    members.set(local.subgraph.name, limitEntities(standaloneSchema(local), MAX_ENTITIES));
  }
  for (const remote of remotes) members.set(remote.name, remote);
  const ours = subgraphNames().filter((name) => members.has(name));
  const extras = remotes.filter(({ name }) => !ours.includes(name));
  const stop = await followExtraSubgraphs(extras, platform.log, async (schemas) => {
    const composition = await loadComposition(ours, schemas).catch((error: Error) => {
      throw new UsageError(error.message);
    });
    const { supergraph } = composition;
    await use(graphOf(composition, parse(supergraph), federate(supergraph, members, MAX_ENTITIES)));
  });
  teardown.add(stop);
}
