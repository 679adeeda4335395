import { randomUUID } from 'node:crypto';
import type { IncomingHttpHeaders, IncomingMessage } from 'node:http';
import type { ExecutionArgs, ExecutionResult } from 'graphql';
import { GraphQLError } from 'graphql';
import {
  CloseCode,
  type Context,
  handleProtocols,
  makeServer,
  type SubscribePayload,
} from 'graphql-ws';
import { type WebSocket, WebSocketServer } from 'ws';
import type { Admitted } from '../access.js';
import { asExecutionResult, INTERNAL_MESSAGE, overLimit, Refusal } from '../errors.js';
import type { Mount } from './mount.js';
import type { Server } from './server.js';

interface Peer {
  readonly socket: WebSocket;
  readonly request: IncomingMessage;
  visitor?: Admitted;
}

type Connection = Context<Record<string, unknown> | undefined, Peer>;
type Prepared = () => Promise<ExecutionResult | AsyncGenerator<ExecutionResult>>;

const CHECK_INTERVAL_MS = 15_000;
const GOING_AWAY = 1001;
const TRY_AGAIN_LATER = 1013;
const MAX_UNSENT_BYTES = 8 * 1024 * 1024;

/** Browsers cannot set headers on a WebSocket, so clients send them when they connect. */
function headersOf({ connectionParams = {}, extra }: Connection): IncomingHttpHeaders {
  const sent = Object.entries({ ...connectionParams, ...(connectionParams.headers as object) })
    .filter(([, value]) => typeof value === 'string')
    .map(([name, value]) => [name.toLowerCase(), value]);
  return { ...extra.request.headers, ...Object.fromEntries(sent) };
}

/** The graphql-ws protocol at one endpoint. */
function protocolServer(server: Server, mount: Mount, byClient: Map<string, Set<Connection>>) {
  const { access, settings, metrics, platform } = server;
  const limit = settings.MAX_SUBSCRIPTIONS_PER_CLIENT;

  async function onConnect(connection: Connection): Promise<boolean> {
    const { socket, request } = connection.extra;
    const headers = headersOf(connection);
    const visitor = await access.admit({
      endpoint: mount.audience(headers),
      address: server.addressOf(request),
      requestId: randomUUID(),
      authorization: headers.authorization,
    });
    const siblings = byClient.get(visitor.client) ?? new Set();
    if (siblings.size >= limit)
      throw overLimit('sockets', `A client has at most ${limit} sockets.`, 429);
    if (socket.readyState !== socket.OPEN) return false;
    connection.extra.visitor = visitor;
    byClient.set(visitor.client, siblings.add(connection));
    socket.once('close', () => {
      siblings.delete(connection);
      if (siblings.size === 0) byClient.delete(visitor.client);
    });
    return true;
  }

  async function onSubscribe(
    connection: Connection,
    _id: string,
    payload: SubscribePayload,
  ): Promise<ExecutionArgs | readonly GraphQLError[]> {
    const requestId = randomUUID();
    const { endpoint } = mount;
    try {
      server.shedder.check();
      const opened = connection.extra.visitor as Admitted;
      const visitor = await access.admit({ ...opened, requestId });
      if (countSubscriptions(byClient.get(opened.client)) > limit) {
        throw overLimit('subscriptions', `A client has at most ${limit} subscriptions.`, 429);
      }
      const variables = payload.variables ?? {};
      const operation = endpoint.read(payload.query, payload.operationName ?? undefined, variables);
      endpoint.check(operation, variables, visitor);
      const start: Prepared = async () =>
        operation.definition.operation === 'subscription'
          ? endpoint.subscribe(operation, variables, visitor)
          : asExecutionResult((await endpoint.run(operation, variables, visitor)).result);
      return {
        schema: endpoint.options.executor.schema,
        document: operation.document,
        contextValue: start,
      };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      metrics.refusals.inc({ code: error.code });
      return [new GraphQLError(error.message, { extensions: { ...error.extensions, requestId } })];
    }
  }

  const start = ({ contextValue }: ExecutionArgs): ReturnType<Prepared> =>
    (contextValue as Prepared)();
  const protocol = makeServer<Connection['connectionParams'], Peer>({
    onConnect,
    onSubscribe,
    execute: start,
    subscribe: start,
  });

  function fail(socket: WebSocket, error: unknown): void {
    if (error instanceof Refusal) {
      socket.close(error.status === 429 ? TRY_AGAIN_LATER : CloseCode.Forbidden, error.message);
      return;
    }
    platform.log.error({ err: error }, 'a socket failed');
    socket.close(CloseCode.InternalServerError, INTERNAL_MESSAGE);
  }

  return (socket: WebSocket, request: IncomingMessage): void => {
    const peer: Peer = { socket, request };
    const closed = protocol.opened(
      {
        protocol: socket.protocol,
        send: (text) =>
          socket.bufferedAmount > MAX_UNSENT_BYTES
            ? socket.terminate()
            : new Promise((sent) => socket.send(text, () => sent())),
        close: (code, reason) => socket.close(code, reason),
        onMessage: (handle) =>
          socket.on('message', (data) =>
            handle(String(data)).catch((error) => fail(socket, error)),
          ),
      },
      peer,
    );
    // Drops a peer that has vanished, and one whose token has expired or whose key was revoked.
    let heard = true;
    const check = setInterval(async () => {
      if (!heard) return socket.terminate();
      heard = false;
      socket.ping();
      try {
        if (peer.visitor) await access.identify(peer.visitor.authorization);
      } catch {
        socket.close(CloseCode.Forbidden, 'The credential is no longer valid.');
      }
    }, CHECK_INTERVAL_MS);
    socket.on('pong', () => {
      heard = true;
    });
    // ws has already closed the socket, with the code for what the peer did wrong.
    socket.on('error', () => {});
    socket.once('close', (code, reason) => {
      clearInterval(check);
      closed(code, String(reason)).catch((error) => fail(socket, error));
    });
  };
}

function countSubscriptions(connections: Iterable<Connection> = []): number {
  return [...connections].reduce(
    (sum, { subscriptions }) => sum + Object.keys(subscriptions).length,
    0,
  );
}

export function serveSockets(server: Server, mounts: readonly Mount[]): void {
  const { http, settings } = server;
  const byClient = new Map<string, Set<Connection>>();
  const sockets = new WebSocketServer({
    noServer: true,
    handleProtocols,
    maxPayload: settings.MAX_BODY_BYTES,
  });
  const handlers = new Map(
    mounts.map((mount) => [mount.path, protocolServer(server, mount, byClient)]),
  );
  server.metrics.gauge('storegraph_subscriptions', 'Open subscriptions.', () =>
    countSubscriptions([...byClient.values()].flatMap((connections) => [...connections])),
  );
  http.server.on('upgrade', (request, stream, head) => {
    const handle = handlers.get(request.url?.split('?')[0] ?? '');
    if (handle && sockets.clients.size < settings.MAX_SOCKETS) {
      sockets.handleUpgrade(request, stream, head, handle);
      return;
    }
    const status = handle ? '503 Service Unavailable\r\nRetry-After: 5' : '404 Not Found';
    stream
      .on('error', () => {})
      .end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => stream.destroy());
  });
  http.addHook('preClose', async () => {
    sockets.close();
    for (const socket of sockets.clients) socket.close(GOING_AWAY, 'The server is stopping.');
    setTimeout(() => {
      for (const socket of sockets.clients) socket.terminate();
    }, 1_000).unref();
  });
}
