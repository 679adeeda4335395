import { composeServices } from '@theguild/federation-composition';
import { buildASTSchema, type DocumentNode, printSchema } from 'graphql';
import { CONTRACTS, type Contract, contractSchema } from './contracts.js';
import { collectTags } from './tags.js';

export interface SubgraphSchema {
  name: string;
  typeDefs: DocumentNode;
}

/** The SDL of the supergraph and of each contract. */
export type Composition = Record<'supergraph' | Contract, string>;

// Every subgraph adds to these types, so none of them describes them.
const ROOT_DESCRIPTIONS = {
  Query: 'What can be read.',
  Mutation: 'What can be changed. The fields of one request run in order.',
  Subscription: 'What can be followed over a WebSocket, with the graphql-ws protocol.',
};

export function compose(subgraphs: readonly SubgraphSchema[]): Composition {
  const services = subgraphs.map((subgraph) => ({
    ...subgraph,
    url: `http://${subgraph.name}:4000/graphql`,
  }));
  const result = composeServices(services);
  if (result.errors) {
    const problems = result.errors.map(({ message }) => `- ${message}`).join('\n');
    throw new Error(`The subgraphs do not compose:\n${problems}`);
  }
  const whole = buildASTSchema(result.publicDocumentNode);
  for (const [name, description] of Object.entries(ROOT_DESCRIPTIONS)) {
    Object.assign(whole.getType(name) ?? {}, { description });
  }
  const tags = collectTags(subgraphs.map(({ typeDefs }) => typeDefs));
  const contracts = CONTRACTS.map((name) => [
    name,
    `${printSchema(contractSchema(whole, tags, name))}\n`,
  ]);
  return { supergraph: `${result.supergraphSdl.trim()}\n`, ...Object.fromEntries(contracts) };
}
