import { randomUUID } from 'node:crypto';
import type { IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import proxyAddress from '@fastify/proxy-addr';
import Fastify, { type FastifyInstance } from 'fastify';
import { UsageError } from '#platform/errors';
import type { Platform } from '#platform/platform';
import { Teardown } from '#platform/teardown';
import { Access } from '../access.js';
import { LoadShedder } from '../limits/overload.js';
import { Metrics } from '../observability/metrics.js';
import { serveMetrics } from '../observability/metrics-route.js';
import type { PartnerKeys } from '../operations/partner-keys.js';
import { readGatewaySettings, type Settings } from '../settings.js';
import { answerFailures } from './failures.js';
import { serveGraphiQLAssets } from './graphiql.js';
import { IncomingRequest } from './incoming-request.js';

export interface ServerOptions {
  platform: Platform;
  host: string;
  port: number;
  isReady(): boolean | Promise<boolean>;
}

interface InnerOptions extends ServerOptions {
  partnerKeys?: PartnerKeys | undefined;
  /** The router in front names each request and limits each client's rate. */
  behindRouter?: boolean;
}

/** What the gateway and a subgraph served alone have in common. */
export interface Server {
  readonly platform: Platform;
  readonly settings: Settings;
  readonly http: FastifyInstance;
  readonly access: Access;
  readonly shedder: LoadShedder;
  readonly metrics: Metrics;
  /** Its steps run once the server has drained. */
  readonly teardown: Teardown;
  addressOf(request: IncomingMessage): string;
}

export interface Listening {
  readonly url: string;
  /** Takes no new requests, and resolves once those in flight are answered. */
  close(): Promise<void>;
}

const BACKLOG = 4_096;
const IDLE_SWEEP_MS = 50;
// Time to receive one request, which may be a large upload.
const REQUEST_TIMEOUT_MS = 30 * 60_000;

function createServer(
  { platform, partnerKeys, behindRouter }: InnerOptions,
  teardown: Teardown,
): Server {
  const settings = readGatewaySettings(platform.config.environment);
  const trusts = settings.TRUSTED_PROXIES;
  const http = Fastify({
    http: { IncomingMessage: IncomingRequest },
    genReqId: () => randomUUID(),
    requestIdHeader: behindRouter ? 'x-request-id' : false,
    trustProxy: trusts ?? false,
    requestTimeout: REQUEST_TIMEOUT_MS,
    forceCloseConnections: 'idle',
    // A request that arrives on an open connection during a drain is answered, then closed.
    return503OnClosing: false,
  });
  const shedder = new LoadShedder(settings);
  teardown.add(() => shedder.stop());
  const metrics = new Metrics();
  metrics.gauge(
    'storegraph_requests_in_flight',
    'GraphQL requests being answered.',
    () => shedder.inFlight,
  );
  const requestsPerMinute = behindRouter
    ? Number.POSITIVE_INFINITY
    : settings.RATE_LIMIT_PER_MINUTE;
  return {
    ...{ platform, settings, http, shedder, metrics, teardown },
    access: new Access(platform, requestsPerMinute, partnerKeys),
    addressOf: (request) =>
      (trusts ? proxyAddress(request, trusts) : request.socket.remoteAddress) ?? '',
  };
}

function serveHealth(http: FastifyInstance, isReady: ServerOptions['isReady']): void {
  http.get('/livez', (_, reply) => reply.header('cache-control', 'no-store').send('ok\n'));
  http.get('/readyz', async (_, reply) => {
    const ready = http.server.listening && (await isReady());
    reply.code(ready ? 200 : 503).header('cache-control', 'no-store');
    return ready ? 'ok\n' : 'not ready\n';
  });
}

async function drain({ http, settings }: Server): Promise<void> {
  // A connection stays open after its last answer, so idle ones are closed as they appear.
  const sweep = setInterval(() => http.server.closeIdleConnections(), IDLE_SWEEP_MS);
  const deadline = setTimeout(() => http.server.closeAllConnections(), settings.DRAIN_TIMEOUT_MS);
  await http.close().finally(() => {
    clearInterval(sweep);
    clearTimeout(deadline);
  });
}

export function startServer(
  options: InnerOptions,
  addRoutes: (server: Server) => Promise<void>,
): Promise<Listening> {
  const { host, port } = options;
  return Teardown.build(options.platform.log, async (teardown) => {
    const server = createServer(options, teardown);
    const { http } = server;
    answerFailures(server);
    serveHealth(http, options.isReady);
    serveMetrics(server);
    serveGraphiQLAssets(http);
    await addRoutes(server);
    teardown.add(() => drain(server));
    await http.listen({ host, port, backlog: BACKLOG }).catch((error: NodeJS.ErrnoException) => {
      throw error.code === 'EADDRINUSE'
        ? new UsageError(`Port ${port} is in use. Choose another with --port.`)
        : error;
    });
    const reachable = { '0.0.0.0': '127.0.0.1', '::': '::1' }[host] ?? host;
    const name = reachable.includes(':') ? `[${reachable}]` : reachable;
    return {
      url: `http://${name}:${(http.server.address() as AddressInfo).port}`,
      close: () => teardown.run(),
    };
  });
}
