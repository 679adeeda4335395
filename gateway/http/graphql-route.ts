import type { RouteOptions } from 'fastify';
import { attempt, type MaybePromise } from '#platform/maybe-promise';
import type { Admitted } from '../access.js';
import { type Delivery, sendAnswer } from './answer.js';
import { sendGraphiQL, wantsGraphiQL } from './graphiql.js';
import type { Mount } from './mount.js';
import { respond } from './respond.js';
import type { Server } from './server.js';
import { serveSockets } from './sockets.js';

declare module 'fastify' {
  interface FastifyRequest {
    admitted: Admitted;
  }
}

function graphqlRoute(server: Server, mount: Mount): RouteOptions {
  const { access, shedder, metrics } = server;
  return {
    method: ['GET', 'POST'],
    url: mount.path,
    exposeHeadRoute: false,
    bodyLimit: mount.limits.maxBodyBytes,
    // Before the body is read, so that a refused request costs little.
    onRequest(request, reply, done) {
      if (wantsGraphiQL(request)) return sendGraphiQL(reply);
      const { headers, id: requestId } = request;
      reply.header('x-request-id', requestId);
      const admit = (): MaybePromise<Admitted> => {
        shedder.check();
        return access.admit({
          endpoint: mount.audience(headers),
          address: server.addressOf(request.raw),
          requestId,
          authorization: headers.authorization,
          traceparent: headers.traceparent as string | undefined,
        });
      };
      const proceed = (admitted: Admitted): void => {
        request.admitted = admitted;
        done();
      };
      attempt(admit, proceed, done);
    },
    handler(request, reply) {
      shedder.inFlight++;
      const send = (delivery: Delivery): void => {
        if (delivery.source !== 'bypass') metrics.answers.inc({ result: delivery.source });
        sendAnswer(request, reply, delivery);
        shedder.inFlight--;
      };
      const fail = (error: Error): void => {
        shedder.inFlight--;
        reply.send(error);
      };
      attempt(() => respond(server, mount, request, request.admitted), send, fail);
    },
  };
}

/** Serves each mount over HTTP and WebSocket. */
export function serveGraphQL(server: Server, mounts: readonly Mount[]): void {
  server.http.decorateRequest('admitted');
  for (const mount of mounts) server.http.route(graphqlRoute(server, mount));
  serveSockets(server, mounts);
}
