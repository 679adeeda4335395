import type { DocumentNode, ExecutionResult, GraphQLSchema } from 'graphql';
import type { Actor } from '#platform/identity/actor';
import type { MaybePromise } from '#platform/maybe-promise';
import type { CacheLimit, Caller, Endpoint, Subgraph } from '#platform/subgraph';
import { restrict } from '../caching/cache-policy.js';

export type Variables = Record<string, unknown>;

/** Who is asking, as established before any GraphQL is read. */
export interface Visitor {
  readonly actor: Actor;
  readonly endpoint: Endpoint;
  readonly address: string;
  readonly requestId: string;
  /** The header as it was sent, for subgraphs that check it themselves. */
  readonly authorization?: string | undefined;
  readonly traceparent?: string | undefined;
  /** What a partner key may read. Absent for everyone else. */
  readonly scopes?: readonly string[] | undefined;
}

export interface LocalSubgraph {
  /** Its place among the subgraphs of this process. */
  readonly index: number;
  readonly subgraph: Subgraph;
  readonly schema: GraphQLSchema;
}

/** The state of one running operation, and the context of the gateway's own resolvers. */
export class Execution {
  readonly visitor: Visitor;
  /** What subgraphs have asked of caches for this one answer. */
  cacheLimit: CacheLimit | undefined;
  entityCount = 0;
  readonly #caller: Caller;
  #contexts: unknown[] = [];

  constructor(visitor: Visitor) {
    const { actor, endpoint, address, requestId } = visitor;
    const restrictCaching = (limit: CacheLimit): void => this.restrictCaching(limit);
    this.visitor = visitor;
    this.#caller = { actor, endpoint, address, requestId, restrictCaching };
  }

  restrictCaching(limit: CacheLimit | undefined): void {
    if (limit) this.cacheLimit = restrict(this.cacheLimit ?? {}, limit);
  }

  contextFor({ index, subgraph }: LocalSubgraph): unknown {
    this.#contexts[index] ??= subgraph.createContext(this.#caller);
    return this.#contexts[index];
  }

  /** Forgets every loader, so that what follows reads what has been written since. */
  resetContexts(): void {
    this.#contexts = [];
  }
}

export type Run = (execution: Execution, variables: Variables) => MaybePromise<ExecutionResult>;

/** Runs validated documents that hold one operation, against one contract. */
export interface Executor {
  readonly schema: GraphQLSchema;
  prepare(document: DocumentNode): Run;
  subscribe(
    document: DocumentNode,
    execution: Execution,
    variables: Variables,
  ): Promise<ExecutionResult | AsyncGenerator<ExecutionResult, void, void>>;
}
