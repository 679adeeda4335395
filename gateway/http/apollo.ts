import { ApolloServer, type ApolloServerOptionsWithGateway, HeaderMap } from '@apollo/server';
import {
  ApolloServerPluginCacheControlDisabled,
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from '@apollo/server/plugin/disabled';
import type { FastifyRequest } from 'fastify';
import { execute, GraphQLError } from 'graphql';
import { NO_STORE } from '../caching/cache-policy.js';
import type { GraphQLEndpoint, Outcome } from '../endpoint.js';
import { asExecutionResult, INTERNAL_MESSAGE, type PublicResult, Refusal } from '../errors.js';
import type { Visitor } from '../execution/execution.js';
import type { Answer } from './answer.js';

interface Exchange {
  readonly visitor: Visitor;
  readonly outcomes: Outcome[];
}

type Gateway = ApolloServerOptionsWithGateway<Exchange>['gateway'];
type GatewayExecutor = NonNullable<Awaited<ReturnType<Gateway['load']>>['executor']>;

export type AnswerWithApollo = (request: FastifyRequest, visitor: Visitor) => Promise<Answer>;

function executorFor(endpoint: GraphQLEndpoint): GatewayExecutor {
  return async ({ source, document, request, context, schema }) => {
    const { visitor, outcomes } = context as Exchange;
    const { operationName, variables = {} } = request;
    try {
      const operation = endpoint.operations.add(source, document, operationName, variables);
      // With no operation to run, the interpreter says why.
      if (!operation) return execute({ schema, document, operationName });
      const outcome = await endpoint.run(operation, variables, visitor);
      outcomes.push(outcome);
      return asExecutionResult(outcome.result);
    } catch (error) {
      if (!(error instanceof Refusal)) {
        endpoint.options.log.error(
          { err: error, requestId: visitor.requestId },
          'a request failed',
        );
        throw new GraphQLError(INTERNAL_MESSAGE);
      }
      endpoint.options.metrics.refusals.inc({ code: error.code });
      throw new GraphQLError(error.message, {
        extensions: { ...error.extensions, http: { status: error.status } },
      });
    }
  };
}

/** Apollo Server reads the HTTP protocol, parses, validates and registers persisted queries. */
export async function startApollo(endpoint: GraphQLEndpoint): Promise<AnswerWithApollo> {
  const { executor, persisted, log } = endpoint.options;
  const hashIn = (key: string): string => key.slice('apq:'.length);
  const server = new ApolloServer<Exchange>({
    gateway: {
      onSchemaLoadOrUpdate(listener) {
        listener({ apiSchema: executor.schema, coreSupergraphSdl: '' });
        return () => {};
      },
      load: async () => ({ executor: executorFor(endpoint) }),
      stop: async () => {},
    },
    persistedQueries: {
      cache: {
        get: async (key) => persisted.find(hashIn(key)),
        set: async (key, text) => persisted.register(hashIn(key), text),
        delete: async () => false,
      },
    },
    // The endpoint keeps validated documents itself.
    documentStore: null,
    // Credentials are never cookies, so a request that another site forges carries none.
    csrfPrevention: false,
    allowBatchedHttpRequests: true,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    stringifyResult: (result) => JSON.stringify(result),
    logger: log,
    plugins: [
      ApolloServerPluginCacheControlDisabled(),
      ApolloServerPluginInlineTraceDisabled(),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await server.start();
  return (request, visitor) => answer(server, request, visitor);
}

async function answer(
  server: ApolloServer<Exchange>,
  request: FastifyRequest,
  visitor: Visitor,
): Promise<Answer> {
  const { method, url, body } = request;
  const headers = new HeaderMap(
    Object.entries(request.headers).map(([name, value]) => [name, String(value)]),
  );
  const search = url.includes('?') ? url.slice(url.indexOf('?')) : '';
  const outcomes: Outcome[] = [];
  const response = await server.executeHTTPGraphQLRequest({
    httpGraphQLRequest: { method, headers, search, body },
    context: async () => ({ visitor, outcomes }),
  });
  const text = response.body.kind === 'complete' ? response.body.string : '';
  const status = response.status ?? 200;
  const single = status === 200 && !Array.isArray(body) ? outcomes[0] : undefined;
  return {
    status,
    headers: Object.fromEntries(response.headers),
    body: single ? text : withRequestId(text, visitor.requestId),
    policy: single?.policy ?? NO_STORE,
  };
}

/** Apollo Server words some errors before any hook could know the request. */
function withRequestId(body: string, requestId: string): string {
  const results: PublicResult | PublicResult[] = JSON.parse(body);
  for (const error of [results].flat().flatMap(({ errors }) => errors ?? [])) {
    Object.assign(error, { extensions: { ...error.extensions, requestId } });
  }
  return JSON.stringify(results);
}
