import { createHash } from 'node:crypto';
import { brotliCompressSync, constants, gzipSync } from 'node:zlib';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { CachePolicy } from '../caching/cache-policy.js';
import { type Encoding, preferredEncoding } from './negotiation.js';

/** A finished response. It may be sent many times, so what is derived from it is kept on it. */
export interface Answer {
  readonly status: number;
  readonly headers: Readonly<Record<string, string>>;
  readonly body: string;
  readonly policy: CachePolicy;
  etag?: string;
  encoded?: Partial<Record<Encoding, Buffer>>;
}

export interface Delivery {
  readonly answer: Answer;
  readonly source: 'hit' | 'shared' | 'miss' | 'bypass';
  readonly ageSeconds: number;
}

const MIN_COMPRESSED_LENGTH = 1_024;
const STALE_WHILE_REVALIDATE_SECONDS = 30;
const STALE_IF_ERROR_SECONDS = 86_400;

const CACHE_STATUS = {
  hit: 'Storegraph; hit',
  shared: 'Storegraph; fwd=miss; collapsed',
  miss: 'Storegraph; fwd=miss',
  bypass: 'Storegraph; fwd=bypass',
};

// The fastest levels: an answer is compressed while its client waits, and JSON shrinks well anyway.
const COMPRESS: Record<Encoding, (body: string) => Buffer> = {
  br: (body) => brotliCompressSync(body, { params: { [constants.BROTLI_PARAM_QUALITY]: 1 } }),
  gzip: (body) => gzipSync(body, { level: 1 }),
};

export function cacheControl({ maxAge, staleAllowed }: CachePolicy): string {
  if (maxAge <= 0) return 'no-store';
  const stale = staleAllowed
    ? `stale-while-revalidate=${STALE_WHILE_REVALIDATE_SECONDS}, stale-if-error=${STALE_IF_ERROR_SECONDS}`
    : 'must-revalidate';
  return `public, max-age=0, s-maxage=${Math.floor(maxAge)}, ${stale}`;
}

export function sendAnswer(request: FastifyRequest, reply: FastifyReply, delivery: Delivery): void {
  const { answer, source, ageSeconds } = delivery;
  reply.code(answer.status).headers(answer.headers);
  const isGet = request.method === 'GET';
  if (isGet || source !== 'bypass') reply.header('cache-status', CACHE_STATUS[source]);
  if (isGet && source !== 'bypass' && answer.policy.maxAge > 0) {
    answer.etag ??= `"${createHash('sha1').update(answer.body).digest('base64url')}"`;
    const vary = [reply.getHeader('vary') ?? [], 'Accept, Accept-Encoding, Authorization'].flat();
    reply.header('cache-control', cacheControl(answer.policy)).header('vary', vary.join(', '));
    // Weak, because it stands for every encoding of the body.
    reply.header('etag', `W/${answer.etag}`);
    // Rounded down, a one-second answer could be reused for nearly two.
    if (source === 'hit') reply.header('age', Math.ceil(ageSeconds));
    if (request.headers['if-none-match']?.includes(answer.etag)) {
      reply.code(304).send();
      return;
    }
  } else {
    reply.header('cache-control', 'no-store');
  }
  const encoding =
    answer.body.length >= MIN_COMPRESSED_LENGTH &&
    preferredEncoding(request.headers['accept-encoding']);
  if (!encoding) {
    reply.send(answer.body);
    return;
  }
  answer.encoded ??= {};
  answer.encoded[encoding] ??= COMPRESS[encoding](answer.body);
  reply.header('content-encoding', encoding).send(answer.encoded[encoding]);
}
