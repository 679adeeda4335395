import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** Stands in front of a service and counts round trips: each time a client speaks after a reply. */
export async function countingProxy(serviceUrl: string) {
  const target = new URL(serviceUrl);
  const sockets = new Set();
  const server = createServer({ noDelay: true }, (client) => {
    const service = connect({ host: target.hostname, port: Number(target.port), noDelay: true });
    let replied = true;
    client.on('data', () => {
      if (replied) proxy.roundTrips++;
      replied = false;
    });
    service.on('data', () => {
      replied = true;
    });
    for (const [from, to] of [
      [client, service],
      [service, client],
    ]) {
      sockets.add(from);
      from.on('error', () => {}).on('close', () => to.destroy());
      from.pipe(to);
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const proxy = {
    url: Object.assign(new URL(serviceUrl), { port: server.address().port }).href,
    roundTrips: 0,
    close() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
  return proxy;
}
