import { CloseCode, handleProtocols, type Server as ProtocolServer } from 'graphql-ws';
import { WebSocketServer } from 'ws';
import { INTERNAL_MESSAGE, Refusal } from '../errors.js';
import type { Mount } from './mount.js';
import type { Server } from './server.js';
import { type Peer, SocketProtocol } from './socket-protocol.js';

const CHECK_INTERVAL_MS = 15_000;
const CLOSE_TIMEOUT_MS = 1_000;
const MAX_UNSENT_BYTES = 8 * 1024 * 1024;
const GOING_AWAY = 1001;
const TRY_AGAIN_LATER = 1013;

/** Drops a peer that has vanished, and one whose token has expired or whose key was revoked. */
function watch({ access }: Server, peer: Peer): void {
  const { socket } = peer;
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
  socket.once('close', () => clearInterval(check));
}

function open(server: Server, protocol: ProtocolServer<Peer>, peer: Peer): void {
  const { socket } = peer;
  const fail = (error: unknown): void => {
    if (error instanceof Refusal) {
      socket.close(error.status === 429 ? TRY_AGAIN_LATER : CloseCode.Forbidden, error.message);
    } else {
      server.platform.log.error({ err: error }, 'a socket failed');
      socket.close(CloseCode.InternalServerError, INTERNAL_MESSAGE);
    }
  };
  const closed = protocol.opened(
    {
      protocol: socket.protocol,
      send: (text) =>
        socket.bufferedAmount > MAX_UNSENT_BYTES
          ? socket.terminate()
          : new Promise((sent) => socket.send(text, () => sent())),
      close: (code, reason) => socket.close(code, reason),
      onMessage: (handle) => socket.on('message', (data) => handle(String(data)).catch(fail)),
    },
    peer,
  );
  // ws has already closed the socket, with the code for what the peer did wrong.
  socket.on('error', () => {});
  socket.once('close', (code, reason) => closed(code, String(reason)).catch(fail));
  watch(server, peer);
}

export function serveSockets(server: Server, mounts: readonly Mount[]): void {
  const { http, settings } = server;
  const sockets = new WebSocketServer({
    noServer: true,
    handleProtocols,
    maxPayload: settings.MAX_BODY_BYTES,
  });
  const shared = new SocketProtocol(server);
  const protocols = new Map(mounts.map((mount) => [mount.path, shared.at(mount)]));
  http.server.on('upgrade', (request, stream, head) => {
    const protocol = protocols.get(request.url?.split('?')[0] ?? '');
    if (protocol && sockets.clients.size < settings.MAX_SOCKETS) {
      sockets.handleUpgrade(request, stream, head, (socket) =>
        open(server, protocol, { socket, request }),
      );
      return;
    }
    const status = protocol ? '503 Service Unavailable\r\nRetry-After: 5' : '404 Not Found';
    stream.on('error', () => {});
    stream.end(`HTTP/1.1 ${status}\r\nConnection: close\r\n\r\n`, () => stream.destroy());
  });
  http.addHook('preClose', async () => {
    sockets.close();
    for (const socket of sockets.clients) socket.close(GOING_AWAY, 'The server is stopping.');
    setTimeout(() => {
      for (const socket of sockets.clients) socket.terminate();
    }, CLOSE_TIMEOUT_MS).unref();
  });
}
