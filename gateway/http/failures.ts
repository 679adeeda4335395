import type { FastifyError } from 'fastify';
import { ClientError } from '#platform/errors';
import { INTERNAL_MESSAGE, overLimit, Refusal, refusalResult } from '../errors.js';
import type { Server } from './server.js';

const STATUS_BY_CODE: Record<string, number> = {
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
};

function asRefusal(error: FastifyError, bodyLimit: number): Refusal | undefined {
  if (error instanceof Refusal) return error;
  if (error instanceof ClientError) {
    return new Refusal(
      STATUS_BY_CODE[error.code] ?? 400,
      error.code,
      error.message,
      error.extensions,
    );
  }
  const { statusCode = 500, code = '' } = error;
  if (statusCode === 413)
    return overLimit('body', `The body is larger than ${bodyLimit} bytes.`, 413);
  if (statusCode >= 500) return undefined;
  return new Refusal(
    statusCode,
    'BAD_REQUEST',
    code.startsWith('FST_') ? error.message : 'The request could not be read.',
  );
}

/** Whatever fails outside execution is answered in the shape of a GraphQL error. */
export function answerFailures({ http, platform, metrics }: Server): void {
  http.setNotFoundHandler(() => {
    throw new Refusal(404, 'NOT_FOUND', 'Nothing is here. The API takes GET and POST at /graphql.');
  });
  http.setErrorHandler((error: FastifyError, request, reply) => {
    let refusal = asRefusal(error, request.routeOptions.bodyLimit);
    if (!refusal) platform.log.error({ err: error, requestId: request.id }, 'a request failed');
    refusal ??= new Refusal(500, 'INTERNAL_SERVER_ERROR', INTERNAL_MESSAGE);
    metrics.refusals.inc({ code: refusal.code });
    if (refusal.extensions.retryAfter) reply.header('retry-after', refusal.extensions.retryAfter);
    if (refusal.status === 401) reply.header('www-authenticate', 'Bearer');
    reply.code(refusal.status).header('cache-control', 'no-store').type('application/json');
    reply.send(refusalResult(refusal, request.id));
  });
}
