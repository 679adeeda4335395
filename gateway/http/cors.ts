import cors from '@fastify/cors';
import type { Server } from './server.js';

const EXPOSED_HEADERS = 'Retry-After, X-Request-Id, Cache-Status';
const OPTIONS = { methods: ['GET', 'POST'], exposedHeaders: EXPOSED_HEADERS, maxAge: 7_200 };

/** Credentials are bearer tokens, never cookies, so any site may call the public endpoints. */
export function allowCrossOrigin({ http, settings }: Server, publicPaths: readonly string[]): void {
  if (settings.CORS_ORIGINS) {
    http.register(cors, { ...OPTIONS, origin: settings.CORS_ORIGINS });
    return;
  }
  // The plugin answers preflights alone. On every request it would cost a tenth of a small one.
  for (const prefix of publicPaths) {
    http.register(async (scope) => scope.register(cors, { ...OPTIONS, origin: '*' }), { prefix });
  }
  http.addHook('onRequest', ({ url }, reply, done) => {
    if (publicPaths.some((path) => url.startsWith(path))) {
      reply.header('access-control-allow-origin', '*');
      reply.header('access-control-expose-headers', EXPOSED_HEADERS);
    }
    done();
  });
}
