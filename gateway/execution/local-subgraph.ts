import { buildSubgraphSchema } from '@apollo/subgraph';
import type { DocumentNode } from 'graphql';
import type { Subgraph } from '#platform/subgraph';
import { scalars } from '#schema/scalars';
import { subgraphTypeDefs } from '#schema/sdl';
import type { LocalSubgraph } from './execution.js';

export function buildLocalSubgraph(
  subgraph: Subgraph,
  index: number,
  typeDefs: DocumentNode = subgraphTypeDefs(subgraph.name),
): LocalSubgraph {
  const schema = buildSubgraphSchema({
    typeDefs,
    resolvers: { ...subgraph.resolvers, ...scalars },
  });
  return { index, subgraph, schema };
}
