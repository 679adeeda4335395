import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { serveAsset } from './assets.js';
import { HTML_TYPE, preferredMediaType } from './negotiation.js';

const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Storegraph API</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="/graphiql/graphiql.css">
<body style="margin: 0"><div id="root" style="height: 100vh"></div></body>
<script type="module" src="/graphiql/graphiql.js"></script>
</html>
`;

const CONTENT_POLICY =
  "default-src 'self'; style-src 'self' 'unsafe-inline'; font-src data:; img-src data:; frame-ancestors 'none'";

export function wantsGraphiQL({ method, headers }: FastifyRequest): boolean {
  return method === 'GET' && preferredMediaType(headers.accept) === HTML_TYPE;
}

export function sendGraphiQL(reply: FastifyReply): void {
  reply
    .headers({ 'content-security-policy': CONTENT_POLICY, 'cache-control': 'no-store' })
    .type('text/html; charset=utf-8')
    .send(PAGE);
}

export function serveGraphiQLAssets(http: FastifyInstance): void {
  for (const file of ['graphiql/graphiql.js', 'graphiql/graphiql.css']) {
    serveAsset(http, `/${file}`, file, 3_600);
  }
}
