import { buildSchema, type DocumentNode, type GraphQLSchema } from 'graphql';
import type { Endpoint } from '#platform/subgraph';
import type { Composition } from '#schema/composition/compose';
import { CONTRACTS } from '#schema/composition/contracts';
import { scalars } from '#schema/scalars';
import { type CacheHints, readCacheHints } from './caching/cache-policy.js';
import type { Executor } from './execution/execution.js';

/** The composed subgraphs, ready to execute. */
export interface Graph {
  readonly executors: ReadonlyMap<Endpoint, Executor>;
  readonly hints: CacheHints;
}

export type UseGraph = (graph: Graph) => Promise<void>;

function executableContract(sdl: string): GraphQLSchema {
  const schema = buildSchema(sdl, { noLocation: true, assumeValidSDL: true });
  for (const { name, serialize, parseValue, parseLiteral } of Object.values(scalars)) {
    Object.assign(schema.getType(name) ?? {}, { serialize, parseValue, parseLiteral });
  }
  return schema;
}

export function graphOf(
  composition: Composition,
  supergraph: DocumentNode,
  executorFor: (contract: GraphQLSchema) => Executor,
): Graph {
  const executors = new Map<Endpoint, Executor>();
  for (const name of CONTRACTS) {
    const schema = executableContract(composition[name]);
    executors.set(name, executorFor(schema));
  }
  return { executors, hints: readCacheHints(supergraph) };
}
