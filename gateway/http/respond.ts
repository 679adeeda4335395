import type { FastifyRequest } from 'fastify';
import { chain, type MaybePromise } from '#platform/maybe-promise';
import type { Admitted } from '../access.js';
import type { Outcome } from '../endpoint.js';
import { overLimit } from '../errors.js';
import type { Answer, Delivery } from './answer.js';
import type { Mount } from './mount.js';
import { HTML_TYPE, preferredMediaType } from './negotiation.js';
import { documentTexts, type Parameters, readParameters } from './parameters.js';
import type { Server } from './server.js';

// V8 hashes longer strings by their length alone, which would make the cache a list.
const MAX_KEY_LENGTH = 16_000;

/**
 * Answers from the cache, or runs an operation that Apollo Server has already validated, or else
 * hands the request to Apollo Server.
 */
export function respond(
  server: Server,
  mount: Mount,
  request: FastifyRequest,
  visitor: Admitted,
): MaybePromise<Delivery> {
  const { endpoint, answers } = mount;
  const mediaType = preferredMediaType(request.headers.accept);
  const acceptsJson = mediaType !== '' && mediaType !== HTML_TYPE;
  const sent = acceptsJson ? readParameters(request, endpoint.options.persisted) : undefined;
  const known = sent && endpoint.operations.find(sent.text, sent.operationName, sent.variables);
  const produce =
    known && (request.method === 'POST' || known.definition.operation === 'query')
      ? () =>
          chain(endpoint.run(known, sent.variables, visitor), (outcome) =>
            answerOf(outcome, mediaType),
          )
      : () => answerWithApollo(server, mount, request, visitor);

  const isPublic = visitor.authorization === undefined && (!known || known.policy.maxAge > 0);
  const key = answers && isPublic && sent && cacheKey(sent, mediaType);
  if (key) return (known && answers.find(key)) ?? answers.fill(key, produce);
  const source = isPublic && request.method === 'GET' ? 'miss' : 'bypass';
  return chain(produce(), (answer) => {
    // Subgraphs announce their changes, but an editor must see theirs without waiting for that.
    if (visitor.endpoint === 'admin' && known?.definition.operation !== 'query') answers?.clear();
    return { answer, source, ageSeconds: 0 };
  });
}

function answerOf({ result, policy }: Outcome, mediaType: string): Answer {
  const status = result.data === undefined ? 400 : 200;
  return { status, headers: { 'content-type': mediaType }, body: JSON.stringify(result), policy };
}

async function answerWithApollo(
  { settings, access }: Server,
  mount: Mount,
  request: FastifyRequest,
  visitor: Admitted,
): Promise<Answer> {
  const size = Array.isArray(request.body) ? request.body.length : 1;
  if (size > settings.MAX_BATCH_SIZE) {
    throw overLimit('batch', `A batch holds at most ${settings.MAX_BATCH_SIZE} operations.`);
  }
  for (let charged = 1; charged < size; charged++) await access.charge(visitor);
  for (const text of documentTexts(request)) mount.endpoint.screen(text);
  return mount.answerWithApollo(request, visitor);
}

function cacheKey(
  { text, operationName, variables }: Parameters,
  mediaType: string,
): string | undefined {
  try {
    const key = JSON.stringify([mediaType, operationName, variables]) + text;
    return key.length <= MAX_KEY_LENGTH ? key : undefined;
  } catch {
    // Variables nested too deeply to write out, which execution goes on to refuse.
    return undefined;
  }
}
