import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Endpoint } from '#platform/subgraph';
import type { Admitted } from '../access.js';
import type { AnswerCache } from '../caching/answer-cache.js';
import type { Operation } from '../documents/operations.js';
import type { GraphQLEndpoint } from '../endpoint.js';
import { Refusal } from '../errors.js';
import { chain, isPromise, type MaybePromise } from '../execution/maybe-promise.js';
import { type Answer, type Delivery, sendAnswer } from './answer.js';
import { startApollo } from './apollo.js';
import { HTML_TYPE, preferredMediaType } from './negotiation.js';
import { documentTexts, type Parameters, readParameters } from './parameters.js';
import type { Server } from './server.js';

export interface Route {
  readonly path: string;
  readonly endpoint: GraphQLEndpoint;
  readonly audience: Endpoint;
  readonly answers?: AnswerCache | undefined;
}

// V8 hashes longer strings by their length alone, which would make the cache a list.
const MAX_KEY_LENGTH = 16_000;

declare module 'fastify' {
  interface FastifyRequest {
    admitted: Admitted;
  }
}

function cacheKey(
  { text, operationName, variables }: Parameters,
  mediaType: string,
): string | undefined {
  const key = `${JSON.stringify([mediaType, operationName, variables])}${text}`;
  return key.length <= MAX_KEY_LENGTH ? key : undefined;
}

function attempt<Value>(
  work: () => MaybePromise<Value>,
  done: (value: Value) => void,
  fail: (error: Error) => void,
): void {
  try {
    const value = work();
    if (isPromise(value)) value.then(done).catch(fail);
    else done(value);
  } catch (error) {
    fail(error as Error);
  }
}

async function responder(
  server: Server,
  { endpoint, answers }: Route,
): Promise<(request: FastifyRequest) => MaybePromise<Delivery>> {
  const answerWithApollo = await startApollo(endpoint);

  async function answerNew(request: FastifyRequest): Promise<Answer> {
    const size = Array.isArray(request.body) ? request.body.length : 1;
    const limit = server.settings.MAX_BATCH_SIZE;
    if (size > limit) {
      throw new Refusal(400, 'LIMIT_EXCEEDED', `A batch holds at most ${limit} operations.`, {
        limit: 'batch',
      });
    }
    for (let charged = 1; charged < size; charged++) await server.access.charge(request.admitted);
    for (const text of documentTexts(request)) endpoint.screen(text);
    return answerWithApollo(request, request.admitted);
  }

  /** An operation that Apollo Server has already validated goes straight to execution. */
  function answerKnown(
    operation: Operation,
    { variables }: Parameters,
    visitor: Admitted,
    mediaType: string,
  ): MaybePromise<Answer> {
    return chain(endpoint.run(operation, variables, visitor), ({ result, policy }) => ({
      status: result.data === undefined ? 400 : 200,
      headers: { 'content-type': mediaType },
      body: JSON.stringify(result),
      policy,
    }));
  }

  return (request) => {
    const visitor = request.admitted;
    const mediaType = preferredMediaType(request.headers.accept);
    const sent =
      mediaType && mediaType !== HTML_TYPE
        ? readParameters(request, endpoint.options.persisted)
        : undefined;
    const known = sent && endpoint.operations.find(sent.text, sent.operationName, sent.variables);
    const direct = known && (request.method === 'POST' || known.definition.operation === 'query');
    const produce = direct
      ? () => answerKnown(known, sent, visitor, mediaType)
      : () => answerNew(request);
    const shareable = visitor.authorization === undefined && (!known || known.policy.maxAge > 0);
    const key = answers && shareable && sent && cacheKey(sent, mediaType);
    if (key) return (known && answers.find(key)) ?? answers.fill(key, produce);
    return chain(produce(), (answer) => ({
      answer,
      source: shareable ? 'miss' : 'bypass',
      ageSeconds: 0,
    }));
  };
}

export async function serveGraphQL(server: Server, route: Route): Promise<void> {
  const { http, access, shedder, metrics } = server;
  const respond = await responder(server, route);
  http.route({
    method: ['GET', 'POST'],
    url: route.path,
    exposeHeadRoute: false,
    bodyLimit: route.endpoint.options.limits.maxBodyBytes,
    // Before the body is read, so that a refused request costs little.
    onRequest(request, reply, done) {
      reply.header('x-request-id', request.id);
      const { authorization, traceparent } = request.headers as Record<string, string | undefined>;
      const admit = (): MaybePromise<Admitted> => {
        shedder.check();
        return access.admit({
          endpoint: route.audience,
          address: request.ip,
          requestId: request.id,
          authorization,
          traceparent,
        });
      };
      const proceed = (admitted: Admitted): void => {
        request.admitted = admitted;
        done();
      };
      attempt(admit, proceed, done);
    },
    handler(request: FastifyRequest, reply: FastifyReply) {
      shedder.inFlight++;
      const send = (delivery: Delivery): void => {
        if (delivery.source !== 'bypass') metrics.answers.inc({ result: delivery.source });
        sendAnswer(request, reply, delivery);
        shedder.inFlight--;
      };
      attempt(
        () => respond(request),
        send,
        (error) => {
          shedder.inFlight--;
          reply.send(error);
        },
      );
    },
  });
}
