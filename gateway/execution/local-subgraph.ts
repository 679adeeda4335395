import { buildSubgraphSchema } from '@apollo/subgraph';

import type { Subgraph } from '#platform/subgraph';
import { scalars } from '#schema/scalars';
import { subgraphTypeDefs } from '#schema/sdl';
import type { LocalSubgraph } from './execution.js';

export function buildLocalSubgraph(subgraph: Subgraph, index: number): LocalSubgraph {
  const schema = buildSubgraphSchema({
    typeDefs: subgraphTypeDefs(subgraph.name),
    resolvers: { ...subgraph.resolvers, ...scalars },
  });
  return { index, subgraph, schema };
}
