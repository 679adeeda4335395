import { randomUUID } from 'node:crypto';
import type { AddressInfo } from 'node:net';
import Fastify, { type FastifyError, type FastifyInstance } from 'fastify';
import { ClientError, UsageError } from '#platform/errors';
import type { Platform } from '#platform/platform';
import { Access } from '../access.js';
import { INTERNAL_MESSAGE, Refusal, refusalResult } from '../errors.js';
import { LoadShedder } from '../limits/overload.js';
import { Metrics } from '../observability/metrics.js';
import { readGatewaySettings, type Settings } from '../settings.js';

/** What the gateway and a subgraph served alone have in common. */
export interface Server {
  readonly platform: Platform;
  readonly settings: Settings;
  readonly http: FastifyInstance;
  readonly access: Access;
  readonly shedder: LoadShedder;
  readonly metrics: Metrics;
}

export interface Listening {
  readonly url: string;
  /** Takes no new requests, and resolves once those in flight are answered. */
  close(): Promise<void>;
}

const STATUS_BY_CODE: Record<string, number> = {
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  NOT_FOUND: 404,
};
const BACKLOG = 4_096;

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
  const { statusCode = 500 } = error;
  if (statusCode === 413) {
    return new Refusal(413, 'LIMIT_EXCEEDED', `The body is larger than ${bodyLimit} bytes.`, {
      limit: 'body',
    });
  }
  const aboutRequest = statusCode < 500 && error.code?.startsWith('FST_');
  return aboutRequest ? new Refusal(statusCode, 'BAD_REQUEST', error.message) : undefined;
}

export function createServer(
  platform: Platform,
  isReady: () => boolean | Promise<boolean>,
): Server {
  const settings = readGatewaySettings(platform);
  const http = Fastify({
    genReqId: () => randomUUID(),
    trustProxy: settings.TRUSTED_PROXIES ?? false,
    forceCloseConnections: 'idle',
    // A request that arrives on an open connection during a drain is answered, then closed.
    return503OnClosing: false,
  });
  const shedder = new LoadShedder(settings);
  const metrics = new Metrics(() => shedder.inFlight);
  http.decorateRequest('admitted');
  http.addHook('onClose', async () => shedder.stop());

  http.setErrorHandler((error: FastifyError, request, reply) => {
    let refusal = asRefusal(error, request.routeOptions.bodyLimit);
    if (!refusal) platform.log.error({ err: error, requestId: request.id }, 'A request failed');
    refusal ??= new Refusal(500, 'INTERNAL_SERVER_ERROR', INTERNAL_MESSAGE);
    metrics.refusals.inc({ code: refusal.code });
    if (refusal.extensions.retryAfter) reply.header('retry-after', refusal.extensions.retryAfter);
    if (refusal.status === 401) reply.header('www-authenticate', 'Bearer');
    reply
      .code(refusal.status)
      .header('cache-control', 'no-store')
      .send(refusalResult(refusal, request.id));
  });

  http.get('/livez', (_, reply) => reply.header('cache-control', 'no-store').send('ok\n'));
  http.get('/readyz', async (_, reply) => {
    const ready = http.server.listening && (await isReady());
    reply.code(ready ? 200 : 503).header('cache-control', 'no-store');
    return ready ? 'ok\n' : 'not ready\n';
  });
  const access = new Access(platform, settings.RATE_LIMIT_PER_MINUTE);
  return { platform, settings, http, access, shedder, metrics };
}

export async function listen(
  { http, settings }: Server,
  host: string,
  port: number,
): Promise<Listening> {
  try {
    await http.listen({ host, port, backlog: BACKLOG });
  } catch (error) {
    await http.close();
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    throw new UsageError(`Port ${port} is in use. Choose another with --port.`);
  }
  const bound = (http.server.address() as AddressInfo).port;
  const reachable = { '0.0.0.0': '127.0.0.1', '::': '::1' }[host] ?? host;
  return {
    url: `http://${reachable.includes(':') ? `[${reachable}]` : reachable}:${bound}`,
    async close() {
      // A connection stays open after its last answer, so idle ones are closed as they appear.
      const sweep = setInterval(() => http.server.closeIdleConnections(), 50);
      const deadline = setTimeout(
        () => http.server.closeAllConnections(),
        settings.DRAIN_TIMEOUT_MS,
      );
      await http.close();
      clearInterval(sweep);
      clearTimeout(deadline);
    },
  };
}
