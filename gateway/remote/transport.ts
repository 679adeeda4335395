import { type ExecutionResult, GraphQLError, type GraphQLFormattedError } from 'graphql';
import { createClient } from 'graphql-ws';
import { Agent, request } from 'undici';
import { WebSocket } from 'ws';
import { ClientError } from '#platform/errors';
import type { Platform } from '#platform/platform';
import type { CacheLimit } from '#platform/subgraph';
import { currentTrace, traced } from '#platform/tracing';
import { subgraphNames } from '#schema/sdl';
import { ENDPOINT_HEADER } from '../access.js';
import type { Execution, Variables, Visitor } from '../execution/execution.js';
import { mapEvents } from '../execution/map-events.js';

export interface RemoteRequest {
  query: string;
  variables?: Variables | undefined;
}

interface Reply {
  data?: Record<string, unknown> | null;
  errors?: readonly GraphQLFormattedError[];
  extensions?: { cacheLimit?: CacheLimit };
}

const MAX_REPLY_BYTES = 64 * 1024 * 1024;
// Giving up on a mutation leaves its caller unsure whether it happened, so it gets longer.
const MUTATION_PATIENCE = 10;
const STAND_IN_TOKEN_SECONDS = 60;

/** A subgraph that is reached by URL. */
export class RemoteSubgraph {
  readonly name: string;
  readonly #url: string;
  readonly #timeoutMs: number;
  readonly #platform: Platform;
  readonly #isOurs: boolean;
  readonly #agent = new Agent({ maxResponseSize: MAX_REPLY_BYTES });

  constructor(name: string, url: string, timeoutMs: number, platform: Platform) {
    this.name = name;
    this.#url = url;
    this.#timeoutMs = timeoutMs;
    this.#platform = platform;
    this.#isOurs = subgraphNames().includes(name);
  }

  async fetchSdl(): Promise<string> {
    const reply = await this.#post({ query: '{ _service { sdl } }' }, {}, this.#timeoutMs);
    const sdl = (reply.data?._service as { sdl?: unknown } | undefined)?.sdl;
    if (typeof sdl !== 'string') throw new Error('It did not answer `_service { sdl }`.');
    return sdl;
  }

  async execute(
    sent: RemoteRequest,
    isMutation: boolean,
    execution: Execution,
  ): Promise<ExecutionResult> {
    const timeoutMs = this.#timeoutMs * (isMutation ? MUTATION_PATIENCE : 1);
    try {
      const reply = await traced(
        `subgraph ${this.name}`,
        { 'storegraph.subgraph': this.name },
        async () => this.#post(sent, await this.#headers(execution.visitor), timeoutMs),
      );
      execution.restrictCaching(reply.extensions?.cacheLimit);
      return this.#result(reply);
    } catch (error) {
      return { errors: [this.#outage(error, execution.visitor)] };
    }
  }

  async subscribe(
    sent: RemoteRequest,
    { visitor }: Execution,
  ): Promise<AsyncIterable<ExecutionResult>> {
    const client = createClient({
      url: this.#url.replace(/^http/, 'ws'),
      webSocketImpl: WebSocket,
      connectionParams: await this.#headers(visitor),
      connectionAckWaitTimeout: this.#timeoutMs,
      retryAttempts: 0,
    });
    return mapEvents(
      client.iterate<Record<string, unknown>, Reply['extensions']>(sent),
      (reply) => this.#result(reply),
      (failure) =>
        Array.isArray(failure)
          ? this.#result({ errors: failure })
          : { errors: [this.#outage(failure, visitor)] },
    );
  }

  close(): Promise<void> {
    return this.#agent.destroy();
  }

  async #headers(visitor: Visitor): Promise<Record<string, string>> {
    const { actor, scopes } = visitor;
    const traceparent = currentTrace();
    // Only the gateway knows partner keys, so a subgraph is sent a token in their place.
    const needsToken = actor.role !== 'anonymous' && (scopes || !visitor.authorization);
    const authorization = needsToken
      ? `Bearer ${await this.#platform.identity.sign({ role: actor.role, subject: actor.subject ?? '', permissions: [...actor.permissions], lifetimeSeconds: STAND_IN_TOKEN_SECONDS })}`
      : visitor.authorization;
    return {
      [ENDPOINT_HEADER]: visitor.endpoint,
      'x-request-id': visitor.requestId,
      'x-forwarded-for': visitor.address,
      ...(authorization && { authorization }),
      ...(traceparent && { traceparent }),
    };
  }

  async #post(
    sent: RemoteRequest,
    headers: Record<string, string>,
    timeoutMs: number,
  ): Promise<Reply> {
    const { statusCode, body } = await request(this.#url, {
      method: 'POST',
      headers: { ...headers, 'content-type': 'application/json', accept: 'application/json' },
      body: JSON.stringify(sent),
      signal: AbortSignal.timeout(timeoutMs),
      dispatcher: this.#agent,
    });
    const reply = (await body.json()) as Reply | null;
    if (statusCode < 500 && (reply?.data || Array.isArray(reply?.errors))) return reply;
    throw new Error(`It answered ${statusCode} without a GraphQL result.`);
  }

  /** An error is for clients only when the subgraph gave it a code. Others' details are dropped. */
  #result({ data, errors }: Reply): ExecutionResult {
    const revived = errors?.map(({ message, path, extensions = {} }) => {
      const { code } = extensions;
      const readable = typeof code === 'string' && code !== 'INTERNAL_SERVER_ERROR';
      const originalError = readable
        ? new ClientError(code, message, this.#isOurs ? extensions : {})
        : new GraphQLError(`${this.name}: ${message}`);
      return new GraphQLError(message, { path, originalError });
    });
    return { data, errors: revived };
  }

  #outage(cause: unknown, { requestId }: Visitor): GraphQLError {
    this.#platform.log.warn(
      { reason: String(cause), subgraph: this.name, requestId },
      'a subgraph did not answer',
    );
    const originalError = new ClientError(
      'SUBGRAPH_UNAVAILABLE',
      'A part of the shop is not answering. Try again shortly.',
    );
    return new GraphQLError(originalError.message, { originalError });
  }
}
