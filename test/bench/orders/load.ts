import { once } from 'node:events';
import { connect } from 'node:net';

export interface Load {
  url: string;
  connections: number;
  /** The next request, or null to stop. Its body must be ASCII. */
  next(): { token: string; body: string } | null;
  answered(body: string, elapsedMs: number): void;
}

const HEAD_END = '\r\n\r\n';

/**
 * Keeps one request in flight on each connection. It writes HTTP by hand because it shares the
 * machine with the server, and Node's own client would use more of it than the server does.
 */
export async function applyLoad({ url, connections, next, answered }: Load) {
  const { hostname, port, host } = new URL(url);
  const head = `POST /graphql HTTP/1.1\r\nhost: ${host}\r\ncontent-type: application/json\r\n`;

  async function converse() {
    let received = '';
    let sentAt = 0;
    const send = () => {
      const request = next();
      if (!request) return void socket.end();
      const { token, body } = request;
      sentAt = performance.now();
      const headers = `authorization: Bearer ${token}\r\ncontent-length: ${body.length}`;
      socket.write(`${head}${headers}${HEAD_END}${body}`, 'latin1');
    };
    const callback = (size: number, buffer: Buffer) => {
      received += buffer.toString('latin1', 0, size);
      const bodyAt = received.indexOf(HEAD_END) + HEAD_END.length;
      const length = Number(/content-length: (\d+)/i.exec(received)?.[1]);
      if (bodyAt < HEAD_END.length || !(received.length >= bodyAt + length)) return;
      answered(received.slice(bodyAt), performance.now() - sentAt);
      received = '';
      send();
    };
    const onread = { buffer: Buffer.alloc(4096), callback };
    const socket = connect({ host: hostname, port: Number(port), noDelay: true, onread }, send);
    socket.setTimeout(60_000, () => socket.destroy(new Error('The server stopped answering.')));
    await once(socket, 'close');
  }

  await Promise.all(Array.from({ length: connections }, converse));
}
