import cors, { type FastifyCorsOptions } from '@fastify/cors';
import type { Server } from './server.js';

/** Credentials are bearer tokens, never cookies, so any site may call the public endpoints. */
export function allowCrossOrigin({ http, settings }: Server, publicPaths: readonly string[]): void {
  const shared: FastifyCorsOptions = {
    methods: ['GET', 'POST'],
    exposedHeaders: 'Retry-After, X-Request-Id, Cache-Status',
    maxAge: 7_200,
  };
  const listed = settings.CORS_ORIGINS && { ...shared, origin: settings.CORS_ORIGINS };
  const anyOrigin = { ...shared, origin: '*' };
  http.register(cors, {
    delegator({ url }, done) {
      const isPublic = publicPaths.some((path) => url.startsWith(path));
      done(null, listed ?? (isPublic ? anyOrigin : { origin: false }));
    },
  });
}
