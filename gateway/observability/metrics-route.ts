import type { FastifyRequest } from 'fastify';
import { requirePermission } from '#platform/identity/actor';
import type { Server } from '../http/server.js';

const LOOPBACK = ['127.0.0.1', '::1', '::ffff:127.0.0.1'];

/** A proxy on the same machine also connects from loopback, but says whom it is forwarding. */
function isFromThisMachine({ socket, headers }: FastifyRequest): boolean {
  const forwarded = headers['x-forwarded-for'] ?? headers.forwarded ?? headers['x-real-ip'];
  return LOOPBACK.includes(socket.remoteAddress ?? '') && !forwarded;
}

export function serveMetrics({ http, metrics, platform }: Server): void {
  http.get('/metrics', async (request, reply) => {
    if (!isFromThisMachine(request)) {
      requirePermission(
        await platform.identity.authenticate(request.headers.authorization),
        'operations',
      );
    }
    // A scrape that is taken during an outage is the one that matters most.
    metrics.setQueues(await platform.events.queues().catch(() => []));
    return reply
      .type(metrics.registry.contentType)
      .header('cache-control', 'no-store')
      .send(await metrics.scrape());
  });
}
